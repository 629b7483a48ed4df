#include "canvas.h"

#include "keyboard_pointer.h"
#include "marks.h"
#include "motion_preview.h"
#include "theme.h"

#include <QMouseEvent>

namespace wallsnap {
namespace {

/// A paddle's arena, or heroes in several places.
bool needsWholeMap(const Cast& cast) {
    return cast.first(sim::Role::Paddle) || cast.count(sim::Role::Hero) > 1;
}

} // namespace

Canvas::Canvas(std::unique_ptr<OpenMap> map, const ViewOptions& options)
    : map_(std::move(map)), painter_(*map_, options, camera_), jumpAids_(*map_, options), preparing_([this] {
          if (isVisible() && !painter_.prepare(isDark(palette())))
              preparing_.request();
      }) {
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 150);
    new KeyboardPointer(*this);
    new MotionPreview(
        map_->bench(),
        [this](const std::vector<Key>& moving, std::optional<int> clock) {
            painter_.showMotion(moving, clock);
            update();
        },
        this);
    messageTimer_.setSingleShot(true);
    connect(&messageTimer_, &QTimer::timeout, this, [this] { tell({}); });
    connect(&map_->document(), &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&map_->document(), &Document::edited, this, [this] { hint_.band.reset(); });
    connect(&map_->document().store(), &Store::imagesChanged, this, qOverload<>(&QWidget::update));
    connect(&map_->document(), &Document::refused, this, &Canvas::tell);
    connect(&map_->bench(), &Workbench::told, this, &Canvas::tell);
    connect(map_.get(), &OpenMap::stateChanged, this, qOverload<>(&QWidget::update));
    connect(map_.get(), &OpenMap::playStartedOrStopped, this, &Canvas::enterOrLeavePlay);
    connect(map_.get(), &OpenMap::ticked, this, &Canvas::followPlay);
    connect(&map_->bench().toolbox(), &Toolbox::changed, this, [this] {
        if (!awaitsClick())
            cancelDrag();
        else if (map_->bench().kit().tool != dragTool_)
            finishDrag();
    });
}

std::optional<Point> Canvas::pointerPosition() const {
    return mouse_ ? std::optional(camera_.toMap(*mouse_)) : std::nullopt;
}

void Canvas::fit(int marginPx) {
    const int margin = std::min(marginPx, width() / 2);
    camera_.setViewport(size() - QSize(margin, 0), devicePixelRatio());
    camera_.fit(subject_.value_or(map_->document().level().pixelBounds()),
                subject_ ? Camera::kLargestZoom : Camera::kLargestFit);
    camera_.setViewport(size(), devicePixelRatio());
    camera_.centreOn(camera_.centre() + Point{margin / 2.0 / camera_.zoom(), 0});
    cameraMoved();
    fitted_ = true;
}

void Canvas::keepCloseTo(const Rect& subject) {
    subject_ = subject;
    fit();
}

void Canvas::zoomTo(double zoom) {
    camera_.zoomAbout(QRectF(rect()).center(), zoom);
    cameraMoved();
}

void Canvas::centreOn(Point point) {
    camera_.centreOn(point);
    cameraMoved();
}

void Canvas::reveal(const Rect& place) {
    constexpr double kLegibleCellPx = 16;
    const double legible = kLegibleCellPx / map_->document().level().tileSize.width;
    if (camera_.zoom() < legible || !camera_.visible().contains(place.centre())) {
        zoomTo(std::max(camera_.zoom(), legible));
        centreOn(place.centre());
    }
    hint_ = {.tone = Hint::Tone::Blocked, .band = place.grown(4 / camera_.zoom())};
    update();
}

void Canvas::tell(const QString& message) {
    message_ = message;
    messageColour_ = colours::kSnap;
    if (!message.isEmpty())
        messageTimer_.start(3000 + 40 * static_cast<int>(std::min<qsizetype>(message.size(), 300)));
    update();
}

void Canvas::confirm(const QString& message) {
    tell(message);
    messageColour_ = colours::kWalkable;
}

void Canvas::cameraMoved() {
    fitted_ = false;
    refreshHint();
    emit viewChanged();
}

void Canvas::enterOrLeavePlay() {
    cancelDrag();
    if (map_->play() == nullptr) {
        const bool wasFitted = fitted_;
        camera_ = std::exchange(editingCamera_, std::nullopt).value_or(camera_);
        camera_.setViewport(size(), devicePixelRatio());
        cameraMoved();
        if (wasFitted)
            fit();
        return;
    }
    editingCamera_ = camera_;
    spaceHeld_ = false;
    hint_ = {};
    // Probes need room. A map that was zoomed out to fit comes close, unless the player must see all of it.
    constexpr double kRoomyCellPx = 44;
    const PixelSize cell = map_->document().level().tileSize;
    const int side = std::min(cell.width, cell.height);
    if (const Cast& cast = map_->play()->run().cast();
        cast.isPlatformer()) { // A jump must be seen whole, with where it lands.
        constexpr double kCellPxFromTheSide = 32;
        const double zoom = kCellPxFromTheSide / side;
        if (camera_.zoom() < zoom)
            camera_.zoomAbout({}, zoom < 1 ? zoom : std::ceil(zoom));
    } else if (camera_.zoom() * side < kRoomyCellPx && !needsWholeMap(cast)) {
        camera_.zoomAbout({}, side <= 2 * kRoomyCellPx ? std::ceil(kRoomyCellPx / side) : 1);
    }
    brushHidden_ = true;
    followPlay();
    setFocus();
}

void Canvas::followPlay() {
    const PlaySession* play = map_->play();
    const std::optional<std::size_t> body = play != nullptr && !play->isAway() ? play->watchedBody() : std::nullopt;
    // The view holds still under a brush or a hand.
    if (body && !drag_ && panButton_ == Qt::NoButton) {
        const Point before = camera_.centre();
        camera_.follow(toRect(play->run().frame().state.bodies[*body].box).centre(),
                       map_->document().level().pixelBounds());
        if (camera_.centre() != before) {
            refreshHint();
            emit viewChanged();
        }
    }
    update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    camera_.setViewport(size(), devicePixelRatio());
    QPainter painter(this);
    if (painter_.paint(painter, isDark(palette())))
        preparing_.request();
    else
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    jumpAids_.paint(painter, camera_, pointerPosition(), map_->play() == nullptr || !brushHidden_);
    painter_.paintHint(painter, hint_, mouse_.value_or(QPointF()));
    if (!message_.isEmpty())
        paintLabel(painter, {width() / 2.0, 34}, message_, Qt::AlignBottom, messageColour_);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    camera_.setViewport(size(), devicePixelRatio());
    if (fitted_ && (map_->play() == nullptr || needsWholeMap(map_->play()->run().cast())))
        fit();
    followPlay();
    emit viewChanged();
}

Pointer Canvas::pointer() const {
    const Button held = dragButton_ == Qt::RightButton ? Button::Right : Button::Left;
    return {pointerPosition().value_or(Point{}), dragButton_ == Qt::NoButton ? Button::None : held,
            modifiers_.testFlag(Qt::ShiftModifier), modifiers_.testFlag(Qt::ControlModifier), 1 / camera_.zoom()};
}

void Canvas::notePointer(const QSinglePointEvent& event) {
    brushHidden_ = false;
    mouse_ = event.position();
    modifiers_ = event.modifiers();
}

void Canvas::refreshHint() {
    const PlaySession* play = map_->play();
    if (drag_)
        hint_ = drag_->move(pointer());
    else if (panButton_ != Qt::NoButton || spaceHeld_)
        hint_ = {.cursor = panButton_ != Qt::NoButton ? Qt::ClosedHandCursor : Qt::OpenHandCursor};
    else if (mouse_ && jumpAids_.hasKnobAt(pointer()) && !brushHidden_)
        hint_ = {.cursor = Qt::SizeAllCursor, .text = tr("Drag to set the jump's height and time")};
    else if (mouse_ && (play == nullptr || (!play->mouseSteers() && !brushHidden_)))
        hint_ = toolFor(map_->bench().kit().tool).hover(map_->bench(), pointer());
    else
        hint_ = {.cursor = Qt::ArrowCursor};
    if (cursor().shape() != hint_.cursor)
        setCursor(hint_.cursor);
    update();
    emit pointerMoved();
}

void Canvas::cancelDrag() {
    drag_.reset();
    dragButton_ = Qt::NoButton;
    refreshHint();
}

void Canvas::finishDrag() {
    const std::unique_ptr<Drag> drag = std::move(drag_);
    dragButton_ = Qt::NoButton;
    if (drag)
        drag->finish();
    refreshHint();
}

} // namespace wallsnap
