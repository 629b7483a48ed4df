#include "status_bar.h"

#include "picking.h"
#include "ruling.h"

namespace wallsnap {
namespace {

QString wallVerdictAt(const Document& document, Point at) {
    const CellPos cell = cellAt(at, document.level().tileSize);
    if (!document.level().extent.contains(cell))
        return QObject::tr("Outside the map");
    const bool isOpen = document.terrain().at(cell) == sim::Cell::Walkable;
    if (const sim::Shape* shape =
            isOpen ? document.terrain().walls().shapeIn({toSubpixels(at.x), toSubpixels(at.y), 1, 1}) : nullptr)
        return QObject::tr("Blocked by %1").arg(qs(document.meaning().nameOfWall(shape, cell)));
    const std::optional<CollisionSource> source = document.meaning().sourceAt(cell);
    if (!source || (isOpen && source->rule != CollisionRule::WalkableTile))
        return QObject::tr("Walkable");
    const QString layer = qs(source->layer->name);
    const QString what = qs(kindOf(document.terrain().at(cell)).tile()->verdict);
    switch (source->rule) {
    case CollisionRule::Tile: return QObject::tr("%1: the tile on \"%2\" is marked so").arg(what, layer);
    case CollisionRule::CollisionLayer:
        if (const Meanings& meanings = document.meaning().meanings();
            meanings.guessesLayers && meanings.namedAsWalls.contains(source->layer->key))
            return QObject::tr("%1: \"%2\" is taken for walls by its name").arg(what, layer);
        return QObject::tr("%1: a tile on the collision layer \"%2\"").arg(what, layer);
    case CollisionRule::TileShape: return QObject::tr("%1 by the collision shape of a tile on \"%2\"").arg(what, layer);
    case CollisionRule::Object:
        return QObject::tr("%1 by %2 on \"%3\"").arg(what, qs(describe(*source->object)), layer);
    case CollisionRule::GameFile: return QObject::tr("%1 by the game file").arg(what);
    case CollisionRule::WalkableTile: break;
    }
    return QObject::tr("Walkable: opened on the collision layer \"%1\"").arg(layer);
}

QString textOfRuling(const Ruling& ruling) {
    QString what = ruling.kind != nullptr ? qs(ruling.kind->name) : QObject::tr("nothing");
    what[0] = what[0].toUpper();
    if (ruling.rule != nullptr)
        return QObject::tr("%1 by rule %2 of %3: %4")
            .arg(what, QString::number(ruling.rule->number), qs(kGameFileName), qs(ruling.rule->selector.text()));
    return (ruling.object != nullptr ? QObject::tr("%1 by the usual names, on \"%2\"")
                                     : QObject::tr("%1: a tile on \"%2\", by the usual names"))
        .arg(what, qs(ruling.layer->name));
}

/// What decided the wall at a point; or, where there is none, the topmost thing that means something else.
QString verdictAt(const Document& document, Point at) {
    const bool isBlocked = !document.terrain().walls().isClear({toSubpixels(at.x), toSubpixels(at.y), 1, 1});
    std::vector<Ruling> rulings =
        document.level().pixelBounds().contains(at) ? rulingsAt(document.meaning(), at) : std::vector<Ruling>();
    std::erase_if(rulings, [&](const Ruling& each) {
        const bool blocks = each.kind != nullptr && each.kind->tile() != nullptr;
        return blocks != isBlocked || (each.rule == nullptr && (blocks || each.kind->object() != nullptr));
    });
    std::stable_partition(rulings.begin(), rulings.end(), [](const Ruling& each) { return each.kind != nullptr; });
    return rulings.empty() ? wallVerdictAt(document, at) : textOfRuling(rulings.front());
}

QString describePlace(const Document& document, Point at) {
    const Level& level = document.level();
    const CellPos cell = cellAt(at, level.tileSize);
    QStringList parts{QObject::tr("Cell %1, %2").arg(cell.col).arg(cell.row),
                      QObject::tr("Pixel %1, %2").arg(floorToInt(at.x)).arg(floorToInt(at.y)), verdictAt(document, at)};
    TileRef top;
    for (const PlacedLayer& placed : flatten(level.layers))
        if (const Gid gid = placed.layer->cells.at(cell);
            gid != 0 && placed.visible && !document.meaning().isSolid(placed.layer->key))
            top = level.tile(gid);
    if (const std::optional<PlacedObject> object = findObject(level, objectAt(document, at, 0));
        object && !parts.last().contains(qs(describe(*object->object))))
        parts.append(qs(describe(*object->object)));
    else if (top.tileset != nullptr)
        parts.append(QObject::tr("Tile %1 of %2").arg(top.id).arg(qs(top.tileset->name)));
    return parts.join("   ·   ");
}

} // namespace

StatusBar::StatusBar(CurrentMap& current, const Actions& actions)
    : current_(current), actions_(actions), refreshing_([this] { refresh(); }) {
    place_->setObjectName("place");
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    place_->setIndent(6);
    addWidget(place_, 1);
    addPermanentWidget(zoom_);
    const auto request = [this] { refreshing_.request(); };
    connect(&current, &CurrentMap::pointerMoved, this, request);
    connect(&current, &CurrentMap::viewChanged, this, request);
    connect(&current, &CurrentMap::stateChanged, this, request);
}

void StatusBar::refresh() {
    QString text;
    for (const Shelf shelf : {Shelf::Painting, Shelf::Shapes, Shelf::Selecting, Shelf::Placing})
        for (const QAction* tool : actions_.on(shelf))
            if (tool->isChecked())
                text = tool->iconText() + ": " + tool->statusTip();
    const std::optional<Point> at = current_.canvas().pointerPosition();
    place_->setText(at && !current_.canvas().awaitsClick() ? describePlace(current_.document(), *at) : text);
    const Level& level = current_.level();
    zoom_->setText(tr("%1 × %2 tiles   ·   %3%  ")
                       .arg(level.extent.cols)
                       .arg(level.extent.rows)
                       .arg(current_.canvas().camera().zoom() * 100, 0, 'g', 4));
}

} // namespace wallsnap
