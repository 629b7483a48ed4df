#include "canvas.h"

#include "collision_layer.h"
#include "dressing.h"
#include "keyboard_pointer.h"
#include "painted_surfaces.h"
#include "picking.h"
#include "selection_commands.h"

#include <QApplication>
#include <QMouseEvent>

// What a canvas makes of the mouse and the keys.
namespace wallsnap {
namespace {

bool takesAPointBack(const QKeyEvent& key) {
    return key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete || key.matches(QKeySequence::Undo);
}

/// Whether the painted walls show, as their own tiles or as their art.
bool paintedWallsAreSeen(const Level& level, Ink ink) {
    const Key shown =
        dressingOf(level) && ink == &kindNamed("wall") ? findDressingLayer(level) : findCollisionLayer(level);
    bool isSeen = false;
    for (const PlacedLayer& placed : flatten(level.layers)) {
        if (placed.layer->key == shown)
            isSeen = placed.visible;
        else if (placed.visible && shown != findDressingLayer(level) && !placed.layer->cells.chunks().empty())
            isSeen = false; // It may cover them.
    }
    return isSeen;
}

/// Walls that players will not see, or art that becomes a wall.
bool strokeMayHideWalls(const Workbench& bench) {
    const Kit& kit = bench.kit();
    if (drawsShapes(kit.tool))
        return kit.drawsWalls && bench.awaitingPath.empty();
    if (!usesInk(kit.tool))
        return false;
    if (kit.ink == kArt)
        return bench.meaning().isSolid(bench.currentLayer());
    const Material material = bench.materialFor(*kit.ink).value_or(Material{.form = Material::Form::Objects});
    if (material.model && paintsOnSurfacesLayer(material, bench.level()))
        return false;
    return material.isBuiltIn() ? !paintedWallsAreSeen(bench.level(), kit.ink) : material.form != Material::Form::Art;
}

} // namespace

bool Canvas::event(QEvent* event) {
    // Between two clicks, these keys are about the points and not about the map.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && awaitsClick() && (takesAPointBack(*key) || isEnter(*key))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool Canvas::pressInPlay(PlaySession& play, Qt::MouseButton button) {
    if (play.mouseSteers()) {
        play.point(pointer().position);
        play.click();
        return true;
    }
    const Frame& frame = play.run().frame();
    for (std::size_t i = 0; button == Qt::LeftButton && i < frame.state.bodies.size(); ++i) {
        if (frame.cast->scene.characters[i].role == sim::Role::Goal ||
            !toRect(frame.state.bodies[i].box).grown(pointer().grabRadius() / 2).contains(pointer().position))
            continue;
        const Key key = frame.cast->keys[i];
        if (key != Key::None)
            map_->bench().selectObjects({key});
        play.watch(key);
        return true;
    }
    // Objects are not drawn where the level has them, so there is nothing to drag.
    return map_->bench().kit().tool == ToolId::Select;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    notePointer(*event);
    Workbench& bench = map_->bench();
    const Qt::MouseButton button = event->button();
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && spaceHeld_)) {
        panButton_ = button;
    } else if (awaitsClick()) {
        dragButton_ = button;
    } else if (!drag_ && button == Qt::RightButton && bench.kit().tool == ToolId::Select && map_->play() == nullptr &&
               handleAt(bench, pointer().position, pointer().screenPx).value_or(Handle{}).role != Handle::Role::Point) {
        if (const Key key = objectAt(map_->document(), pointer().position, pointer().grabRadius());
            std::ranges::count(bench.selectedObjects(), key) == 0 &&
            !handleAt(bench, pointer().position, pointer().screenPx))
            bench.selectObjects(key != Key::None ? std::vector{key} : std::vector<Key>());
        bench.selectCells({});
        emit menuWanted(event->globalPosition().toPoint());
    } else if (drag_) {
        cancelDrag(); // The other button takes back what the first began.
    } else if (button == Qt::LeftButton && jumpAids_.hasKnobAt(pointer())) {
        dragButton_ = button;
        drag_ = jumpAids_.pullKnob(pointer());
    } else if ((button == Qt::LeftButton || button == Qt::RightButton) &&
               (map_->play() == nullptr || !pressInPlay(*map_->play(), button))) {
        if (strokeMayHideWalls(bench))
            map_->setShowsWalls(true);
        dragButton_ = button;
        dragTool_ = bench.kit().tool;
        drag_ = toolFor(bench.kit().tool).press(bench, pointer());
        if (!drag_)
            dragButton_ = Qt::NoButton;
    }
    refreshHint();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    notePointer(*event);
    Workbench& bench = map_->bench();
    const bool mayFollow = event->button() == Qt::LeftButton && bench.kit().tool == ToolId::Select &&
                           map_->play() == nullptr && bench.selectedObjects().size() == 1;
    const Thing* thing = mayFollow ? map_->document().cast().thing(bench.selectedObjects().front()) : nullptr;
    if (thing != nullptr && thing->role == sim::ThingRole::Warp && toRect(thing->box).contains(pointer().position))
        emit bench.commandWanted(thing->leadsOn ? "followWarp" : "pickDestination");
    else
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = mouse_.value_or(event->position());
    notePointer(*event);
    if (panButton_ != Qt::NoButton) {
        camera_.panBy(event->position() - before);
        cameraMoved();
        return;
    }
    if (PlaySession* play = map_->play())
        play->point(pointer().position);
    refreshHint();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    notePointer(*event);
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
    } else if (event->button() == dragButton_ && drag_) {
        drag_->move(pointer());
        if (drag_ && !drag_->goesOn(pointer()))
            finishDrag();
        dragButton_ = Qt::NoButton;
    }
    refreshHint();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr int kNotch = 120;
    notePointer(*event);
    const int turn = event->angleDelta().y();
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPoint travel = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
        camera_.panBy(event->modifiers().testFlag(Qt::ShiftModifier) && travel.x() == 0 ? travel.transposed() : travel);
    } else if (turn != 0) {
        // A wheel steps through the usual zooms; a touchpad glides.
        camera_.zoomAbout(event->position(), turn % kNotch == 0 ? camera_.nextZoom(turn / kNotch)
                                                                : camera_.zoom() * std::exp2(0.5 * turn / kNotch));
    }
    cameraMoved();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    modifiers_ = event->modifiers();
    const int key = event->key();
    const CellPos arrow = arrowOf(key);
    Workbench& bench = map_->bench();
    if (awaitsClick() && takesAPointBack(*event)) {
        if (!drag_->stepBack())
            cancelDrag();
    } else if (awaitsClick() && isEnter(*event)) {
        finishDrag();
    } else if (key == Qt::Key_J) {
        jumpAids_.isKeyHeld = true;
        brushHidden_ = false;
    } else if (PlaySession* play = map_->play()) {
        // Repeats count too: on a busy machine, Qt may take the release before one for a real release.
        if (play->pressKey(key) && !event->isAutoRepeat())
            brushHidden_ = true;
    } else if (key == Qt::Key_Space) {
        spaceHeld_ = true;
    } else if (key == Qt::Key_Escape && drag_) {
        cancelDrag();
    } else if (key == Qt::Key_Escape && bench.kit().tool == ToolId::PickObject) {
        bench.toolbox().setTool(ToolId::Select);
    } else if (key == Qt::Key_Menu) {
        emit menuWanted(mapToGlobal(mouse_.value_or(rect().center()).toPoint()));
    } else if (key == Qt::Key_Escape) {
        event->setAccepted(!bench.selectedCells().empty() || !bench.selectedObjects().empty()); // Else a dialog closes.
        selectNone(bench);
    } else if (arrow != CellPos{} && !drag_) {
        if (!bench.selectedCells().empty() ||
            (bench.kit().tool == ToolId::Select && !bench.selectedObjects().empty())) {
            nudgeSelection(bench, arrow, modifiers_.testFlag(Qt::ShiftModifier));
        } else {
            camera_.panBy(QPointF(arrow.col, arrow.row) * -48);
            cameraMoved();
        }
    }
    refreshHint();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    modifiers_ = event->modifiers();
    spaceHeld_ = spaceHeld_ && event->key() != Qt::Key_Space;
    jumpAids_.isKeyHeld = jumpAids_.isKeyHeld && event->key() != Qt::Key_J;
    if (PlaySession* play = map_->play())
        play->releaseKey(event->key());
    refreshHint();
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    // The releases will go to someone else.
    spaceHeld_ = jumpAids_.isKeyHeld = false;
    panButton_ = Qt::NoButton;
    modifiers_ = {};
    if (PlaySession* play = map_->play())
        play->releaseKeys();
    if (!awaitsClick())
        cancelDrag();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    if (!drag_ && QApplication::activePopupWidget() == nullptr) // A menu acts where it was opened.
        mouse_.reset();
    refreshHint();
}

} // namespace wallsnap
