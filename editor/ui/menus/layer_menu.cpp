#include "collision_layer.h"
#include "dressing.h"
#include "menus.h"
#include "owner_edits.h"

#include <QInputDialog>

namespace wallsnap {
namespace {

/// Makes one undo step, and the layer that `edit` returns the current one.
void editLayers(Workbench& bench, const QString& text, const std::function<Key(Level&, Key)>& edit) {
    Key chosen = Key::None;
    if (bench.document().apply(text, [&](Level& level) { chosen = edit(level, bench.currentLayer()); }) &&
        chosen != Key::None)
        bench.setCurrentLayer(chosen);
}

/// One place up or down in the tree: into a neighbouring group, and out of its own at the end.
Key shiftLayer(Level& level, Key key, bool up) {
    const LayerPlace place = placeOfLayer(level, key);
    const std::vector<Shared<Layer>>& siblings =
        place.parent == Key::None ? level.layers : level.layer(place.parent)->layers;
    if (up ? place.index + 1 < siblings.size() : place.index > 0) {
        const Layer& next = *siblings[up ? place.index + 1 : place.index - 1];
        moveLayer(level, key,
                  next.kind == LayerKind::Group ? LayerPlace{next.key, up ? 0 : SIZE_MAX}
                                                : LayerPlace{place.parent, up ? place.index + 2 : place.index - 1});
    } else if (place.parent != Key::None) {
        const LayerPlace outer = placeOfLayer(level, place.parent);
        moveLayer(level, key, {outer.parent, outer.index + (up ? 1 : 0)});
    }
    return key;
}

} // namespace

void fillLayerMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    Workspace& workspace = context.workspace;
    const auto current = [&workspace] { return workspace.level().layer(workspace.bench().currentLayer()); };
    const Condition hasLayer = [current] { return current() != nullptr; };
    const auto add = [&](const QString& id, const QString& text, const QStringList& keys, const QString& iconName,
                         const std::function<Key(Level&, Key)>& edit, const Condition& enabled,
                         Shelf shelf = Shelf::Layers) {
        actions.add(menu,
                    {id, text, keys, iconName,
                     [&workspace, text, edit] { editLayers(workspace.bench(), QString(text).remove('&'), edit); },
                     enabled},
                    shelf);
    };
    const auto adding = [](LayerKind kind, const std::string& name) {
        return [kind, name](Level& level, Key above) {
            if (kind == LayerKind::Tiles &&
                (level.layer(above) == nullptr || (above == findCollisionLayer(level) && canBeDressed(level))))
                return addLayer(level, kind, freeLayerName(level, name), placeForArt(level));
            const LayerPlace place = placeOfLayer(level, above);
            return addLayer(level, kind, freeLayerName(level, name),
                            {place.parent, place.index == SIZE_MAX ? SIZE_MAX : place.index + 1});
        };
    };
    add("addTileLayer", QMenu::tr("Add &Tile Layer"), {"Ctrl+Shift+N"}, "tiles", adding(LayerKind::Tiles, "Tiles"), {});
    add("addObjectLayer", QMenu::tr("Add &Object Layer"), {}, "object-rectangle", adding(LayerKind::Objects, "Objects"),
        {});
    add("groupLayer", QMenu::tr("&Group Layer"), {}, "open", groupLayer, hasLayer);
    add("duplicateLayer", QMenu::tr("&Duplicate Layer"), {"Ctrl+Shift+D"}, "duplicate", duplicateLayer, hasLayer);
    actions.add(menu, {"renameLayer",
                       QMenu::tr("Re&name Layer…"),
                       {},
                       {},
                       [&workspace, current] {
                           bool accepted = false;
                           const QString name =
                               QInputDialog::getText(&workspace, QMenu::tr("Rename Layer"), QMenu::tr("Name"),
                                                     QLineEdit::Normal, qs(current()->name), &accepted);
                           if (accepted)
                               editLayers(workspace.bench(), QMenu::tr("Rename Layer"), [&](Level& level, Key key) {
                                   setTrait(level, {.layers = {key}}, Trait::Name, storable(name));
                                   return key;
                               });
                       },
                       hasLayer});
    menu->addSeparator();
    add(
        "raiseLayer", QMenu::tr("&Raise Layer"), {"Ctrl+Shift+Up"}, "up",
        [](Level& level, Key key) { return shiftLayer(level, key, true); }, hasLayer);
    add(
        "lowerLayer", QMenu::tr("&Lower Layer"), {"Ctrl+Shift+Down"}, "down",
        [](Level& level, Key key) { return shiftLayer(level, key, false); }, hasLayer);
    menu->addSeparator();
    add(
        "hideLayer", QMenu::tr("Show or &Hide Layer"), {"Ctrl+H"}, "eye",
        [](Level& level, Key key) {
            setLayerVisible(level, key, !level.layer(key)->visible);
            return key;
        },
        hasLayer, Shelf::None);
    add(
        "lockLayer", QMenu::tr("Loc&k or Unlock Layer"), {"Ctrl+Shift+L"}, "lock",
        [](Level& level, Key key) {
            setLayerLocked(level, key, !level.layer(key)->locked);
            return key;
        },
        hasLayer, Shelf::None);
    menu->addSeparator();
    add(
        "deleteLayer", QMenu::tr("D&elete Layer"), {}, "delete",
        [&workspace](Level& level, Key) {
            removeLayers(level, workspace.bench().selectedLayers());
            return Key::None;
        },
        hasLayer);
    actions.shelve({"renameLayer", "duplicateLayer", "groupLayer", "", "raiseLayer", "lowerLayer", "hideLayer",
                    "lockLayer", "", "addTileLayer", "addObjectLayer", "", "deleteLayer"},
                   Shelf::LayerMenu);
}

} // namespace wallsnap
