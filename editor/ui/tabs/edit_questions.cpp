#include "edit_questions.h"

#include "layer_edits.h"
#include "layer_guess.h"
#include "paths.h"
#include "prompts.h"

namespace wallsnap {

namespace {

bool liesIn(const std::string& folder, const std::string& root) {
    return folder == root || folder.starts_with(root.ends_with('/') ? root : root + '/');
}

/// Without a game file or a project, the folders that a map uses are all that is known of its game.
bool isOfAnotherGame(const Tileset& tileset, const Level& level) {
    const bool hasArt =
        !std::ranges::all_of(level.tilesets, [](const TilesetUse& use) { return isCollisionTileset(*use.tileset); });
    const std::string root = rootOfGame(level);
    return (hasArt || !root.empty()) && !liesIn(tileset.folder, root.empty() ? level.folder : root) &&
           std::ranges::none_of(level.tilesets,
                                [&tileset](const TilesetUse& use) { return use.tileset->folder == tileset.folder; });
}

bool askAboutTilesets(QWidget* parent, const Workbench& bench, const Level& before, const Level& after) {
    std::vector<TilesetUse> carried = bench.kit().stamp.tilesets;
    if (const std::optional<Clip>& clip = bench.toolbox().clip)
        carried.insert(carried.end(), clip->source.tilesets.begin(), clip->source.tilesets.end());
    std::set<std::string> names;
    std::string folder;
    for (const TilesetUse& use : after.tilesets) {
        const auto source = std::ranges::find(carried, use.tileset->lineage,
                                              [](const TilesetUse& each) { return each.tileset->lineage; });
        if (before.tileset(use.key) == nullptr && source != carried.end() && !isCollisionTileset(*use.tileset) &&
            isOfAnotherGame(*source->tileset, before)) {
            names.insert(use.tileset->name);
            folder = source->tileset->folder;
        }
    }
    return names.empty() ||
           ask(parent, QObject::tr("Add %1 to this map?").arg(qs(listOf(names))),
               QObject::tr("These tiles seem to be another game's, from %1. This map would need those files.")
                   .arg(qs(folder)),
               {{QObject::tr("&Add the Tileset")}, {QObject::tr("Cancel"), QMessageBox::RejectRole}}) == 0;
}

bool askAboutGuessedLayers(QWidget* parent, const Interpretation& shown, const Level& before, Level& after) {
    const Rules& rules = *shown.rules();
    if (std::ranges::none_of(flatten(after.layers),
                             [&rules](const PlacedLayer& placed) { return rules.mayNameWalls(*placed.layer); }))
        return true;
    // What is shown is one of the two, and spares a search of the whole map.
    const auto meaningsFor = [&](const Level& level) {
        const Difference change = diff(shown.level(), level);
        return layerMeaningsOf({level, rules},
                               change.objects
                                   ? std::nullopt
                                   : std::optional(guessesLayersAfter(shown.reading(), shown.meanings().guessesLayers,
                                                                      {level, rules}, change.tiles)));
    };
    const Meanings was = meaningsFor(before);
    const Meanings now = meaningsFor(after);
    std::map<Key, CollisionChoice> kept;
    std::set<std::string> names;
    for (const Key key : now.namedAsWalls) {
        if (was.namedAsWalls.contains(key) && was.guessesLayers != now.guessesLayers) {
            kept[key] = was.guessesLayers ? CollisionChoice::Solid : CollisionChoice::None;
            names.insert(after.layer(key)->name);
        }
    }
    if (kept.empty())
        return true;
    enum Answer : std::uint8_t { kKeep, kChange, kCancel };
    const int answer = ask(
        parent,
        (was.guessesLayers ? QObject::tr("Keep %1 solid?") : QObject::tr("Keep %1 walkable?")).arg(qs(listOf(names))),
        was.guessesLayers
            ? QObject::tr("Such a layer is taken for walls by its name only while nothing else blocks, and after this "
                          "edit something does.")
            : QObject::tr("After this edit nothing else blocks, and then such a layer is taken for walls by its name."),
        {{QObject::tr("&Keep It So")},
         {QObject::tr("&Let It Change")},
         {QObject::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == kKeep)
        setCollisionChoices(after, kept);
    return answer != kCancel;
}

} // namespace

bool askAboutEdit(QWidget* parent, const Workbench& bench, const Level& before, Level& after) {
    return askAboutTilesets(parent, bench, before, after) &&
           askAboutGuessedLayers(parent, bench.meaning(), before, after);
}

} // namespace wallsnap
