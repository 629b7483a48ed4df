#pragma once

#include "files.h"
#include "level.h"
#include "node_files.h"
#include "surroundings.h"

#include <set>

namespace wallsnap {

enum class OnDamage : std::uint8_t {
    Refuse, ///< Throw `FileError`.
    CountAsMissing
};

/// Reads the tilesets and templates that maps name, and measures their images, each once.
class Library {
public:
    explicit Library(const Files& files, OnDamage onDamage = OnDamage::Refuse) : files_(files), onDamage_(onDamage) {}

    [[nodiscard]] ImageMeasure measure();
    [[nodiscard]] Shared<Tileset> tileset(const std::string& path);
    [[nodiscard]] Shared<Template> pattern(const std::string& path);

    /// For an element of a file in `folder`. These throw `ContentError`.
    [[nodiscard]] TilesetUse use(Node element, const std::string& folder, Key key);
    [[nodiscard]] Object object(Node element, const std::string& folder, Key key);

    /// For a file that is not, or not in this state, at `path`. These throw `FileError`.
    [[nodiscard]] Shared<Tileset> parseTileset(std::string bytes, const std::string& path);
    [[nodiscard]] Template parseTemplate(std::string bytes, const std::string& path);

    /// Gives `level` this library's version of every file that it names. What it has already stays shared.
    void link(Level& level);
    /// Of a map in `folder`.  Throws `FileError` for a damaged game file.
    [[nodiscard]] const Surroundings& surroundings(const std::string& folder);

    /// These files, and all that names them, are read again when next asked for.
    void forget(const std::set<std::string>& paths);

private:
    [[nodiscard]] Tileset derive(Node element, const std::string& folder);
    /// For tiles' shapes. A damaged template counts as missing, since rules 1 open such a map.
    [[nodiscard]] TemplateSource shapeTemplates();
    template <typename Read>
    void readIfThere(const std::string& path, const Read& read);

    const Files& files_;
    OnDamage onDamage_;
    std::map<std::string, Shared<Tileset>> tilesets_;
    std::map<std::string, Shared<Template>> templates_; ///< Null while it is being read.
    std::map<std::string, Measured> images_;
    std::map<std::string, Surroundings> surroundings_;
    int templateDepth_ = 0;
};

} // namespace wallsnap
