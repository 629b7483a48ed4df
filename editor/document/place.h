#pragma once

#include "file_version.h"
#include "interpretation.h"
#include "library.h"
#include "references.h"
#include "stored_image.h"
#include "tmx_writer.h"

#include <future>

namespace wallsnap {

/// Where a level lives.
struct Place {
    QString file;             ///< Its real path. Empty for a level that has no file yet.
    std::string folder = {};  ///< Where the paths in that file start, and where what belongs to its game is looked for.
    FileVersion version = {}; ///< What the file held when it was last read or saved.
    Copies copies = {};       ///< Images that saving has put beside it.
    QString openedAs = {};    ///< The name that finds `folder` again, which may be a link.
    MapSyntax syntax = MapSyntax::Tmx; ///< Of what the file holds, whatever its name.
};

struct Opened {
    Interpretation meaning;
    Place place;
    StoredImages images = {}; ///< Decoded already, by an `EarlyRead`.
};

/// All that is slow about opening a map, for any thread. An example gets no place. Throws `FileError`.
[[nodiscard]] Opened openLevel(const QString& path, Progress* progress = nullptr, OnDamage onDamage = OnDamage::Refuse);

/// The first map of a new process, which is read with its images while the window is still being made.
class EarlyRead {
public:
    explicit EarlyRead(const QString& path);
    EarlyRead(const EarlyRead&) = delete;
    EarlyRead& operator=(const EarlyRead&) = delete;
    ~EarlyRead() { progress_.cancel(); }

    /// Nothing for another path, or a second time. Throws as `openLevel`.
    [[nodiscard]] std::optional<Opened> take(const QString& path, Progress* progress);

private:
    QString path_;
    Progress progress_;
    std::future<Opened> result_;
};

} // namespace wallsnap
