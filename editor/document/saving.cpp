#include "saving.h"

#include "companions.h"

namespace wallsnap {

Save::Save(Document& document, QString path)
    : level_(document.committed()), path_(std::move(path)), tilesets_(document.tilesetFiles().unsaved(level_)) {
    if (path_ == document.path() && document.changedOnDisk())
        conflicts_.append(path_);
    for (const Shared<Tileset>& tileset : tilesets_)
        if (document.tilesetFiles().changedOnDisk(tileset->path))
            conflicts_.append(qs(tileset->path));
}

void Save::write(Progress* progress) {
    WriteOptions options = writeCompanions(level_, realFolderOf(path_), Companions::Collision);
    options.progress = progress;
    writeFile(path_, [&](const Sink& sink) { writeTmx(level_, options, sink); });
    mapWritten_ = true;
    for (; tilesetsWritten_ < tilesets_.size(); ++tilesetsWritten_)
        writeFile(qs(tilesets_[tilesetsWritten_]->path), tsxToString(*tilesets_[tilesetsWritten_]));
}

void Save::finish(Document& document) const {
    for (std::size_t i = 0; i < tilesetsWritten_; ++i)
        document.tilesetFiles().markSaved(tilesets_[i]);
    if (mapWritten_)
        document.markSaved(path_);
    if (mapWritten_ && tilesetsWritten_ < tilesets_.size())
        document.history().resetClean();
}

} // namespace wallsnap
