#pragma once

#include "library.h"
#include "stored_image.h"
#include "stored_text.h"
#include "watcher.h"

namespace wallsnap {

/// Something about a tileset, template or image that the user has to know or decide.
struct Trouble {
    enum class Kind : std::uint8_t {
        Conflict, ///< Saving the edits made here would undo what another program did.
        Damaged,  ///< The file cannot be read, so its last good version is shown.
        Deleted   ///< The store holds the last copy.
    };
    Kind kind = Kind::Conflict;
    std::string path;
    QString text;         ///< What happened, in a sentence.
    bool isWhole = false; ///< A conflict with a deleted or damaged file, so that nothing can be merged.
};

/// A tileset with edits that are not saved.
struct UnsavedTileset {
    std::string path;
    std::string text;
    FileVersion onDisk;
    bool differs = false; ///< If not, the edits cancel out and there is nothing to write.
};

/// One map's unsaved edits to a tileset, for keeping through a crash.
struct TilesetWork {
    std::string path;
    std::optional<std::string> before; ///< Without, the file as it is now.
    std::string after;
    std::optional<std::set<int>> contested; ///< The tiles with a conflict. Without, all that were edited.
};

/// The one live version of each tileset, template, image, game file and project, for all open maps. It watches their
/// files, and the maps'.
class Store : public QObject, private Files {
    Q_OBJECT

public:
    Store();

    /// A map uses the store from `join` until `leave`, which drops its unsaved edits.
    [[nodiscard]] Author join();
    void leave(Author author);
    /// Gives `level` the live version of all that it names and, if it has a file, of its game file and project. Watches
    /// those files and `mapFile`.
    void link(Level& level, Author author, const QString& mapFile);
    /// Takes those that it does not have, which spares it the decoding.
    void offer(StoredImages images) { images_.merge(images); }
    /// Whether a map rests on any of these files, as of its last `link`.
    [[nodiscard]] bool restsOn(Author author, const std::set<std::string>& paths) const;
    [[nodiscard]] ImageMeasure measure() { return library_.measure(); }
    /// Premultiplied. Null if it cannot be read.
    [[nodiscard]] QImage picture(const Image& image);

    /// Takes the edits that were made to the external tilesets of `level`, if any. They count once they are applied.
    [[nodiscard]] std::optional<EditId> record(const Level& level, Author author);
    void setApplied(const std::vector<EditId>& edits, bool applied);
    [[nodiscard]] bool hasUnsavedEdits(Author author) const;
    /// Those that a map shows or has edited.
    [[nodiscard]] std::vector<UnsavedTileset> unsaved(Author author) const;
    void markSaved(const std::string& path, const FileVersion& version);
    [[nodiscard]] std::vector<TilesetWork> workOf(Author author) const;
    /// Throws `FileError`.
    void recover(const TilesetWork& work, Author author);

    /// With the files that a map shows or has edited. Conflicts come first.
    [[nodiscard]] std::vector<Trouble> troublesOf(Author author) const;
    /// Its deleted and spoilt files, of which only the store has a good version.
    [[nodiscard]] std::set<std::string> lastCopiesOf(Author author) const;
    /// The real paths of all that the other maps show or have edited.
    [[nodiscard]] std::set<std::string> filesBesides(Author author) const;
    void keepMine(const std::string& path);
    void takeTheirs(const std::string& path);
    /// Writes a last copy, without unsaved edits. A spoilt file in its place is kept, with `.damaged` after its name.
    /// Throws `FileError`.
    void putBack(const std::string& path);

    /// Takes in what other programs have written, without waiting to be told of it.
    void look();
    /// Puts off every look for as long as the result lives, so that a save sees the files stand still.
    [[nodiscard]] std::shared_ptr<void> hold();

signals:
    /// These files have another live version, other edits or other troubles. Each is there under all its names.
    void changed(const std::set<std::string>& paths);
    void imagesChanged();
    /// The maps' own files are worth a look too.
    void looked();

private:
    struct User {
        QString mapFile;
        std::set<std::string> paths; ///< As its level names them.
    };

    [[nodiscard]] bool exists(const std::string& path) const override { return textAt(path).isThere(); }
    [[nodiscard]] std::string read(const std::string& path) const override { return textAt(path).text(); }
    [[nodiscard]] bool hasObjectTypes(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> projectsIn(const std::string& folder) const override;
    [[nodiscard]] Measured measureImage(const std::string& path) const override;

    /// These read a file when it is first asked for.
    [[nodiscard]] const std::string& realOf(const std::string& path) const;
    [[nodiscard]] StoredText& textAt(const std::string& path) const;
    [[nodiscard]] StoredImage& imageAt(const std::string& path) const;
    /// Real paths.
    [[nodiscard]] std::set<std::string> filesOf(Author author) const;
    [[nodiscard]] bool holdsLastCopy(const std::string& real) const;
    /// `files` are real paths, or names that now lead to another file.
    void announce(std::set<std::string> files);
    void watchFiles();

    mutable std::map<std::string, std::string> reals_; ///< The real path for each name.
    mutable std::map<std::string, StoredText> texts_;  ///< By real path, as are the images.
    mutable StoredImages images_;
    mutable std::map<std::string, std::vector<std::string>> projects_; ///< By folder.
    Library library_;
    std::map<Author, User> users_;
    std::uint32_t lastAuthor_ = 0;
    std::uint64_t lastEdit_ = 0;
    std::weak_ptr<void> hold_;
    Watcher watcher_;
};

} // namespace wallsnap
