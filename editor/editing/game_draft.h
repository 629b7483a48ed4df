#pragma once

#include "census.h"
#include "document.h"

namespace wallsnap {

/// A game file while it is being set up for a map. The map shows what it would mean, and no file changes until `save`.
class GameDraft {
public:
    /// Starts from the map's game file, if it has one. Throws `FileError`.
    explicit GameDraft(Document& document);

    [[nodiscard]] bool isNew() const { return !onDisk_.exists(); }
    [[nodiscard]] const Game& game() const { return *game_; }
    /// Where a new file could go: the map's folder and those above it, the likeliest first.
    [[nodiscard]] QStringList folders() const;
    /// With the meanings that they have under the draft.
    [[nodiscard]] std::vector<Topic> topics() const { return topicsOf(document_.meaning(), tiles_); }
    /// What the rule for just this selector says; empty if there is none.
    [[nodiscard]] std::string meaningGivenTo(const Selector& selector) const;
    /// What the game says, or else the map.
    [[nodiscard]] Movement movement() const;
    /// The map's hero, or the one that would stand in.
    [[nodiscard]] const sim::Character& hero() const;

    void setMeaning(const Selector& selector, const std::string& is);
    void setHero(const std::string& setting, double value);
    void setMovement(Movement movement);
    void setConventions(bool apply);
    /// `folder` is for a new file. If another program has changed the file, the choices are made again in that version.
    /// Throws `FileError`.
    void save(const QString& folder);

private:
    using Choice = std::function<std::string(const std::string& text)>;

    void startFrom(const std::string& path);
    void choose(Choice choice);
    void take(std::string text);

    Document& document_;
    std::string path_;
    FileVersion onDisk_;
    std::string text_;
    std::vector<Choice> choices_;
    Shared<Game> game_;
    std::map<Key, TileCounts> tiles_;
    std::shared_ptr<void> hold_;
    Transaction preview_;
};

} // namespace wallsnap
