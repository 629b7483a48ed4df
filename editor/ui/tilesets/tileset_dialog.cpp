#include "tileset_dialog.h"

#include "art.h"
#include "collision_layer.h"
#include "companions.h"
#include "cut_dialog.h"
#include "dressing.h"
#include "errors.h"
#include "node_saving.h"
#include "paths.h"
#include "prompts.h"
#include "subject.h"
#include "text.h"
#include "tileset_edits.h"
#include "tmx_reader.h"

#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>

namespace wallsnap {

namespace {

QString imagePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns.append("*." + QString::fromLatin1(format));
    return patterns.join(' ');
}

Shared<Tileset> sheetFrom(QWidget* parent, const Level& level, const QString& path) {
    QImageReader reader(path);
    const QImage image = reader.read();
    if (image.isNull())
        throw FileError(path.toStdString(), reader.errorString().toStdString());
    const std::optional<NamedCut> answer =
        askHowToCut(parent, image, {storable(QFileInfo(path).completeBaseName()), {level.tileSize}});
    return answer ? share(sheetTileset(answer->name, path.toStdString(), {image.width(), image.height()},
                                       answer->cut.tileSize, answer->cut.margin, answer->cut.spacing, level.folder))
                  : nullptr;
}

/// Shows the tileset in the palette, with that tile or else its first on the brush.
void chooseTileOf(Workbench& bench, Key tileset, std::optional<int> id = std::nullopt) {
    const TilesetUse* use = bench.level().tileset(tileset);
    const std::vector<int> ids = use != nullptr ? use->tileset->ids() : std::vector<int>();
    bench.chooseTileset(tileset);
    if (!ids.empty())
        bench.toolbox().setStamp(
            {1, 1, {use->firstGid + static_cast<Gid>(id.value_or(ids.front()))}, bench.level().tilesets});
    else
        bench.toolbox().change([](Kit& kit) { kit.stamp = {}; });
}

/// To a new collection if `collection` is none.
void addImagesTo(QWidget* parent, Workbench& bench, Key collection, const QString& folder) {
    const QString title =
        collection == Key::None ? QObject::tr("Images for the New Collection") : QObject::tr("Add Images");
    std::vector<ImageFile> images;
    for (const QString& chosen :
         QFileDialog::getOpenFileNames(parent, title, folder, QObject::tr("Images (%1)").arg(imagePatterns()), nullptr,
                                       QFileDialog::HideNameFilterDetails)) {
        const std::string path = namedPathOf(chosen).toStdString();
        const Measured found = measureImageAt(path, ImageCheck::Pixels);
        if (!found.size) {
            showError(parent, QObject::tr("No image was added."), chosen + ": the file " + qs(found.fault));
            return;
        }
        images.push_back({path, *found.size});
    }
    std::vector<int> ids;
    if (!images.empty() && bench.document().apply(QObject::tr("Add Images"), [&](Level& level) {
            if (collection == Key::None)
                collection =
                    addTileset(level, share(emptyCollection(storable(qs(fileNameOf(folderOf(images.front().path)))),
                                                            level.folder)))
                        .key;
            ids = addImages(level, collection, images);
        }))
        chooseTileOf(bench, collection, ids.front());
}

/// The game file knows tiles by their tileset's name and their ids. Returns whether to go on.
bool mayBreakRules(QWidget* parent, const Level& level, const Tileset& tileset, const NamedCut& wanted) {
    QStringList rules;
    for (const GameRule& rule : level.game ? level.game->rules : std::vector<GameRule>()) {
        const std::string pattern = rule.selector.tileset.value_or("*");
        if (fitsPattern(pattern, tileset.name) &&
            (!fitsPattern(pattern, wanted.name) || (wanted.cut != cutOf(tileset) && !rule.selector.ids.empty())))
            rules.append(qs(rule.selector.text() + ": " + rule.is));
    }
    return rules.isEmpty() ||
           ask(parent, QObject::tr("Some rules of the game file may no longer fit the same tiles."),
               QObject::tr("Mend these afterwards, under Map > Set Up This Game:\n%1").arg(rules.mid(0, 8).join('\n')),
               {{QObject::tr("Change Anyway"), QMessageBox::DestructiveRole},
                {QObject::tr("Cancel"), QMessageBox::RejectRole}}) == 0;
}

} // namespace

void addTilesetFrom(QWidget* parent, Workbench& bench, const QString& path) try {
    const QString real = namedPathOf(path);
    const DiskFiles files(BuiltInImage::AlwaysThere);
    const Shared<Tileset> tileset =
        QStringList{"tsx", "tsj", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)
            ? Library(files).parseTileset(files.read(real.toStdString()), real.toStdString())
            : sheetFrom(parent, bench.level(), real);
    Key key = Key::None;
    if (!tileset)
        return;
    bench.document().apply(QObject::tr("Add Tileset"), [&](Level& level) { key = adoptTileset(level, tileset).key; });
    chooseTileOf(bench, key);
} catch (const FileError& error) {
    showError(parent, QObject::tr("The tileset could not be added."), qs(error.what()));
}

void chooseAndAddTileset(QWidget* parent, Workbench& bench, const QString& folder) {
    const QString path =
        QFileDialog::getOpenFileName(parent, QObject::tr("Add Tileset"), folder,
                                     QObject::tr("Images and tilesets (*.tsx *.tsj *.json %1)").arg(imagePatterns()),
                                     nullptr, QFileDialog::HideNameFilterDetails);
    if (!path.isEmpty())
        addTilesetFrom(parent, bench, path);
}

void makeCollection(QWidget* parent, Workbench& bench, const QString& folder) {
    addImagesTo(parent, bench, Key::None, folder);
}

void addToCollection(QWidget* parent, Workbench& bench, const QString& folder) {
    addImagesTo(parent, bench, bench.currentTileset()->key, folder);
}

void editTilesetSettings(QWidget* parent, Workbench& bench) {
    const Key key = bench.currentTileset()->key;
    const Shared<Tileset> tileset = bench.currentTileset()->tileset;
    const QImage image =
        tileset->image.path.empty() ? QImage() : Art(picturesOf(bench.document().store())).image(tileset->image);
    std::optional<NamedCut> answer = NamedCut{tileset->name, cutOf(*tileset)};
    bool accepted = true;
    if (image.isNull())
        answer->name = storable(QInputDialog::getText(parent, QObject::tr("Tileset Settings"), QObject::tr("Name"),
                                                      QLineEdit::Normal, qs(tileset->name), &accepted));
    else
        answer = askHowToCut(parent, image, *answer, tileset.get());
    if (!accepted || !answer || !mayBreakRules(parent, bench.level(), *tileset, *answer))
        return;
    bench.applyLarge(QObject::tr("Change Tileset"), [key, wanted = *answer](Level& level, Progress*) {
        std::optional<Dressing> dressing = dressingOf(level);
        const bool dresses = dressing && dressing->wall.tileset == level.tileset(key)->tileset;
        editTileset(level, key, [&wanted](Node& xml) { xml.set("name", wanted.name); });
        recutSheet(level, key, wanted.cut);
        if (dressing && dresses) {
            dressing->wall.tileset = level.tileset(key)->tileset;
            setDressing(level, dressing);
        }
    });
    if (answer->cut != cutOf(*tileset))
        chooseTileOf(bench, key);
}

void saveTilesetAs(QWidget* parent, Workbench& bench, const Guard& guard, const QString& folder) try {
    const Key key = bench.currentTileset()->key;
    const Shared<Tileset> tileset = bench.currentTileset()->tileset;
    const QString suffix = bench.level().style->isJson() ? "tsj" : "tsx";
    const QString chosen = chooseSavePath(parent, QObject::tr("Save Tileset As"),
                                          folder + "/" + qs(tileset->name).replace('/', '-') + "." + suffix,
                                          QObject::tr("Tiled tilesets (*.tsx *.tsj)"), suffix);
    if (chosen.isEmpty())
        return;
    const std::string path = namedPathOf(chosen).toStdString();
    guard.require(qs(path));
    Level alone = emptyLevel(1, 1, {1, 1}, tileset->folder); // An example's art has no file yet.
    addTileset(alone, tileset);
    const std::optional<std::string> wanted = textToSave(
        parent,
        tilesetFileFor(*tileset, folderOf(path), writeCompanions(alone, folderOf(path), Companions::Needed).copies),
        path);
    if (!wanted)
        return;
    const std::string& text = *wanted;
    const DiskFiles files;
    const Shared<Tileset> saved = Library(files, OnDamage::CountAsMissing).parseTileset(text, path);
    guard.write(qs(path), [&text](const Sink& sink) { sink(text); });
    bench.document().store().look();
    bench.document().apply(QObject::tr("Use Tileset File"), [&](Level& level) { useTilesetFile(level, key, saved); });
} catch (const FileError& error) {
    showError(parent, QObject::tr("The tileset could not be saved."), qs(error.what()));
}

void editProbability(QWidget* parent, Workbench& bench) {
    constexpr double kLikeliest = 1000;
    const Owners owners = subjectOf(bench, SubjectKind::Tiles).owners;
    if (owners.tiles.empty())
        return;
    const Tile* first =
        bench.level().tileset(owners.tiles.begin()->first)->tileset->tile(owners.tiles.begin()->second.front());
    bool accepted = false;
    const double weight =
        QInputDialog::getDouble(parent, QObject::tr("Probability"),
                                QObject::tr("How often random mode and terrains pick these tiles, beside one of 1"),
                                first != nullptr ? first->probability : 1, 0, kLikeliest, 3, &accepted, {}, 0.1);
    if (accepted)
        bench.document().apply(QObject::tr("Change Probability"),
                               [&](Level& level) { setTrait(level, owners, Trait::Probability, weight); });
}

void removeChosenImages(QWidget* parent, Workbench& bench) {
    const Key key = bench.currentTileset()->key;
    if (const std::string file = bench.currentTileset()->tileset->path;
        !file.empty() && ask(parent, QObject::tr("Remove them from %1?").arg(qs(fileNameOf(file))),
                             QObject::tr("Other maps that have these images will have unknown tiles."),
                             {{QObject::tr("Remove"), QMessageBox::DestructiveRole},
                              {QObject::tr("Cancel"), QMessageBox::RejectRole}}) != 0)
        return;
    const std::vector<int> ids = subjectOf(bench, SubjectKind::Tiles).owners.tiles[key];
    if (bench.document().apply(QObject::tr("Remove Images"), [&](Level& level) {
            removeImages(level, key, {ids.begin(), ids.end()});
        }))
        chooseTileOf(bench, key);
}

} // namespace wallsnap
