#include "material_button.h"

#include "collision_layer.h"
#include "dressing.h"
#include "painted_surfaces.h"
#include "theme.h"

#include <QMenu>

namespace wallsnap {

namespace {

QString nameOfMaterial(const Level& level, const Material& material) {
    if (material.isBuiltIn())
        return QObject::tr("Invisible");
    if (!material.model)
        return qs(level.layer(material.layer)->name);
    const std::string& label = material.model->type.empty() ? material.model->name : material.model->type;
    return label.empty() ? qs(level.layer(material.layer)->name) : qs(inQuotes(label));
}

QString describeMaterial(const Level& level, const Material& material) {
    if (material.isBuiltIn())
        return dressingOf(level) ? QObject::tr("Dressed walls, as the Terrains panel says")
                                 : QObject::tr("Invisible walls, on a layer of Wallsnap's that a preset exports");
    const QString layer = qs(level.layer(material.layer)->name);
    if (material.model)
        return QObject::tr("%1 rectangles on \"%2\"")
            .arg(material.model->type.empty() && material.model->name.empty() ? QObject::tr("Plain")
                                                                              : nameOfMaterial(level, material),
                 layer);
    const TileRef tile = level.tile(material.gid);
    return QObject::tr("Tile %1 of %2 on \"%3\"").arg(QString::number(tile.id), qs(tile.tileset->name), layer);
}

} // namespace

MaterialButton::MaterialButton(CurrentMap& current) : current_(current), refreshing_([this] { refresh(); }) {
    setObjectName("material");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(QToolButton::InstantPopup);
    setIconSize({20, 20});
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &MaterialButton::fillMenu);
    connect(&current, &CurrentMap::stateChanged, this, [this] { refreshing_.request(); });
    hide();
}

QIcon MaterialButton::iconOf(const Material& material) const {
    if (material.gid == 0)
        return wallsnap::icon(material.isBuiltIn() ? "eye-off" : "object-rectangle");
    return iconOf(current_.level().tile(material.gid));
}

QIcon MaterialButton::iconOf(const TileRef& tile) const {
    return QPixmap::fromImage(
        current_.canvas().art().tile(tile, current_.level().tileSize).scaled(40, 40, Qt::KeepAspectRatio));
}

void MaterialButton::refresh() {
    constexpr int kWidestPx = 96;
    const Workbench& bench = current_.bench();
    const Level& level = bench.level();
    const Ink ink = bench.kit().ink;
    // A map of nothing but painted walls has no choice to offer.
    const bool isPlain = level.tilesets.size() <= 1 && bench.meaning().wallObjects().empty() &&
                         !hasSurfacesElsewhere(bench.meaning()) && keepsToBuiltInTiles(level, *bench.meaning().rules());
    const std::optional<Material> material = ink != kArt ? bench.materialFor(*ink) : std::nullopt;
    const bool isNew = material && material->model && material->layer == Key::None;
    setVisible(ink != kArt && !isPlain && !isNew);
    if (ink == kArt || isPlain || isNew)
        return;
    setIcon(material ? iconOf(*material) : wallsnap::icon("warning"));
    const bool isUnseen = material && material->isBuiltIn();
    if (const std::optional<Dressing> dressing =
            isUnseen && ink == &kindNamed("wall") ? dressingOf(level) : std::nullopt) {
        setIcon(iconOf(TileRef{dressing->wall.tileset.get(), dressing->wall.pictureId()}));
        setText(withoutMnemonics(fontMetrics().elidedText(qs(dressing->wall.name()), Qt::ElideRight, kWidestPx)));
        setToolTip(asToolTip(tr("The brushes paint walls that are dressed with this terrain")));
        return;
    }
    const QString name =
        material
            ? (isUnseen && findCollisionLayer(level) != Key::None ? tr("Collision") : nameOfMaterial(level, *material))
            : tr("None here");
    setText(withoutMnemonics(
        fontMetrics().elidedText(ink->tile() != nullptr ? name : qs(ink->name), Qt::ElideRight, kWidestPx)));
    setToolTip(asToolTip(material ? tr("The brushes paint: %1").arg(describeMaterial(level, *material))
                                  : tr("This map has no %1 to paint with.").arg(qs(ink->name))));
}

void MaterialButton::fillMenu() {
    menu()->clear();
    Workbench& bench = current_.bench();
    const std::optional<Material> present =
        bench.kit().ink != kArt ? bench.materialFor(*bench.kit().ink) : std::nullopt;
    for (const Material& material : bench.materials()) {
        const QString text = describeMaterial(bench.level(), material);
        QAction* item = menu()->addAction(
            iconOf(material), withoutMnemonics(material.isBuiltIn() ? text : qs(material.kind->name) + ": " + text),
            &bench, [&bench, material] { bench.chooseMaterial(material); });
        item->setCheckable(true);
        item->setChecked(present && present->isLike(material));
    }
}

} // namespace wallsnap
