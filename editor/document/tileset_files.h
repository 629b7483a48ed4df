#pragma once

#include "writing.h"

namespace wallsnap {

/// Keeps a document's tilesets in step with the disk, across its whole undo history: undoing a brush stroke must not
/// bring back the tileset that someone replaced in another program since.
class TilesetFiles {
public:
    /// Gives `level` the newest form of each tileset, and notes the ones it has not seen.
    void bringUpToDate(Level& level);

    /// The external tilesets of `level` that differ from their files.
    [[nodiscard]] std::vector<Shared<Tileset>> unsaved(const Level& level) const;
    /// Whether someone else wrote the tileset's file since it was read or saved.
    [[nodiscard]] bool changedOnDisk(const std::string& path) const;
    /// When the file was read or saved. Setting an older one makes it count as changed.
    [[nodiscard]] FileStamp& stampOf(const std::string& path) { return onDisk_.at(path).stamp; }
    /// Notes that the file now holds `tileset`.
    void markSaved(const Shared<Tileset>& tileset);

    /// Reads a `.tsx` again, unless `level` has unsaved changes to it. Throws `FileError`.
    void reloadTileset(const std::string& path, const Level& level);
    void remeasureImages();

private:
    struct OnDisk {
        Shared<Tileset> tileset;
        FileStamp stamp;
    };
    std::map<std::string, OnDisk> onDisk_;
    std::map<Shared<Tileset>, Shared<Tileset>> newest_; ///< For every tileset seen, what stands for it now.
};

} // namespace wallsnap
