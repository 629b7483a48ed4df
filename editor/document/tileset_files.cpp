#include "tileset_files.h"

#include "errors.h"
#include "tmx_reader.h"

namespace wallsnap {

void TilesetFiles::bringUpToDate(Level& level) {
    for (TilesetUse& use : level.tilesets) {
        Shared<Tileset>& newest = newest_.try_emplace(use.tileset, use.tileset).first->second;
        if (const std::string path = newest->path; !path.empty() && !onDisk_.contains(path)) {
            // It may come with a stamp from another map, in a state that its file never had or no longer has.
            try {
                if (const Shared<Tileset> fresh = Library(DiskFiles(BuiltInImage::AlwaysThere)).tileset(path);
                    !fresh->missing)
                    newest = fresh;
                markSaved(newest);
            } catch (const FileError&) {
                onDisk_[path] = {newest, {}}; // With no stamp, saving over it asks first.
            }
        }
        use.tileset = newest;
    }
}

std::vector<Shared<Tileset>> TilesetFiles::unsaved(const Level& level) const {
    std::vector<Shared<Tileset>> changed;
    for (const TilesetUse& use : level.tilesets) {
        const auto saved = onDisk_.find(use.tileset->path);
        if (saved != onDisk_.end() && !use.tileset->missing && saved->second.tileset != use.tileset &&
            saved->second.tileset->xml != use.tileset->xml)
            changed.push_back(use.tileset);
    }
    return changed;
}

bool TilesetFiles::changedOnDisk(const std::string& path) const {
    const auto saved = onDisk_.find(path);
    return saved != onDisk_.end() && saved->second.stamp != FileStamp::of(qs(path));
}

void TilesetFiles::markSaved(const Shared<Tileset>& tileset) {
    onDisk_[tileset->path] = {tileset, FileStamp::of(qs(tileset->path))};
}

void TilesetFiles::reloadTileset(const std::string& path, const Level& level) {
    const std::vector<Shared<Tileset>> edited = unsaved(level);
    if (!changedOnDisk(path) || std::ranges::find(edited, path, &Tileset::path) != edited.end())
        return;
    const Shared<Tileset> fresh = Library(DiskFiles(BuiltInImage::AlwaysThere)).tileset(path);
    markSaved(fresh);
    for (auto& entry : newest_)
        if (entry.second->path == path)
            entry.second = fresh;
}

void TilesetFiles::remeasureImages() {
    const DiskFiles files(BuiltInImage::AlwaysThere);
    std::map<Shared<Tileset>, Shared<Tileset>> measured;
    for (auto& entry : newest_) {
        Shared<Tileset>& fresh = measured[entry.second];
        if (!fresh)
            fresh = entry.second->missing ? entry.second
                                          : share(withXml(*entry.second, entry.second->xml, files.measure()));
        entry.second = fresh;
    }
}

} // namespace wallsnap
