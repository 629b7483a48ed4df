#include "saving.h"

#include "companions.h"
#include "errors.h"
#include "readable_map.h"

namespace wallsnap {

Save::Save(Document& document, const QString& path, Guard guard)
    : hold_(document.store().hold()),
      level_(document.committed()), place_{realPathOf(path),
                                           realFolderOf(path),
                                           {},
                                           {},
                                           realPathOf(path),
                                           syntaxNamedBy(path.toStdString()).value_or(syntaxOf(level_))},
      guard_(std::move(guard)), tilesets_(document.store().unsaved(document.author())) {
    if (document.livesAt(path)) {
        place_ = document.place();
        expected_ = document.onDisk();
        guard_ = {}; // Another map may show this one as an image.
    } else {
        guard_.protectFilesOf(level_, "the map needs this file");
        note_ = lossesIn(level_, place_.syntax);
    }
    for (const Trouble& trouble : document.troubles())
        std::erase_if(tilesets_, [&trouble](const UnsavedTileset& tileset) {
            return trouble.kind == Trouble::Kind::Conflict && tileset.path == trouble.path;
        });
}

void Save::write(Progress* progress) try {
    guard_.require(place_.file); // Before any image is written.
    if (expected_)
        restoreFolderOf(place_.file);
    WriteOptions options = writeCompanions(level_, place_.folder, Companions::Collision);
    options.progress = progress;
    note_ += (note_.empty() ? "" : " ") +
             writeReadableMap(level_, place_.syntax, options, Compressing::Allowed, [this](const Producer& produce) {
                 place_.version = guard_.replace(place_.file, expected_, produce);
             });
    place_.copies = std::move(options.copies);
    mapWritten_ = true;
    for (UnsavedTileset& tileset : tilesets_) {
        if (tileset.differs) {
            restoreFolderOf(qs(tileset.path));
            tileset.onDisk =
                Guard().replace(qs(tileset.path), tileset.onDisk, [&tileset](const Sink& sink) { sink(tileset.text); });
        }
        ++tilesetsWritten_;
    }
} catch (const ContentError& error) {
    throw FileError(place_.file.toStdString(), std::string("not written: ") + error.what());
}

void Save::finish(Document& document) const {
    for (const UnsavedTileset& tileset : std::span(tilesets_).first(tilesetsWritten_))
        document.store().markSaved(tileset.path, tileset.onDisk);
    if (mapWritten_)
        document.markSaved(level_, place_);
}

} // namespace wallsnap
