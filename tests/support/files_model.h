#pragma once

#include "shared_files.h"

namespace wallsnap::test {

/// What three tabs over the files of `shared_files.h` should show, ask and write, in the plainest terms.
struct FilesModel {
    /// A tileset's file holds its marks or one of these.
    static constexpr const char* kGone = "gone";
    static constexpr const char* kDamaged = "damaged";

    struct MarkEdit {
        int tab = 0;
        int tile = 0;
        QChar value;
        bool applied = true;
        bool saved = false;
        bool outdated = false; ///< Another program's value has taken the place of all edits of its tile.
    };
    struct Step {
        QString before;
        QString after;
        std::optional<std::size_t> mark = std::nullopt;
    };
    struct Tab {
        QString file = "...."; ///< What is really there.
        QString seen = file;   ///< At the last look.
        QString read = file;   ///< When last read or saved.
        QString saved = file;  ///< Empty once the file's version was turned down.
        QString declined = {};
        QString shown = file;
        std::vector<Step> steps = {};
        std::size_t done = 0;

        [[nodiscard]] bool changedOnDisk() const { return seen != kGone && seen != read; }
        void push(const QString& after, std::optional<std::size_t> mark = std::nullopt) {
            steps.resize(done++);
            steps.push_back({shown, after, mark});
            shown = steps.back().after;
        }
        void reload() {
            if (file != shown)
                push(file);
            seen = read = saved = file;
            declined.clear();
        }
        void keepMine() {
            declined = seen;
            saved.clear();
        }
    };

    std::array<Tab, 3> tabs;
    QString tilesetFile = "----";
    QString tilesetSeen = tilesetFile;
    QString lastGood = tilesetFile;
    QString beforeEdits = tilesetFile;
    QString standing = "    "; ///< For each tile, `?` while it has a conflict, and `!` once that was decided for mine.
    QString agreed = tilesetFile; ///< What the file had when each conflict began.
    bool mayReplaceBroken = false;
    std::vector<MarkEdit> edits;
    bool templateIsWall = false;
    bool templateSeen = false;

    [[nodiscard]] QString marks() const {
        QString marks = beforeEdits;
        for (const MarkEdit& edit : edits)
            if (edit.applied && !edit.outdated)
                marks[edit.tile] = edit.value;
        return marks;
    }
    [[nodiscard]] bool isEdited() const { return marks() != lastGood; }
    [[nodiscard]] bool isBroken() const { return tilesetSeen == kGone || tilesetSeen == kDamaged; }
    [[nodiscard]] QString shownMarks() const { return tilesetSeen == kGone && !isEdited() ? "missing" : marks(); }
    [[nodiscard]] bool hasConflict() const {
        return isEdited() && (standing.contains('?') || (isBroken() && !mayReplaceBroken));
    }
    [[nodiscard]] bool hasUnsaved(int MarkEdit::*field, int value) const {
        return std::ranges::any_of(edits, [&](const MarkEdit& edit) {
            return !edit.outdated && edit.applied != edit.saved && edit.*field == value;
        });
    }
    [[nodiscard]] bool isModified(int index) const {
        const Tab& tab = tabs.at(static_cast<std::size_t>(index));
        return tab.shown != tab.saved || tab.seen == kGone || hasUnsaved(&MarkEdit::tab, index);
    }

    void yieldTile(int tile) {
        for (MarkEdit& edit : edits)
            edit.outdated = edit.outdated || edit.tile == tile;
        beforeEdits[tile] = lastGood[tile];
        standing[tile] = ' ';
    }
    void endEmptyConflicts() {
        for (int tile = 0; tile < kSharedTiles; ++tile)
            if (standing[tile] != ' ' && (!hasUnsaved(&MarkEdit::tile, tile) || marks()[tile] == lastGood[tile]))
                yieldTile(tile);
    }
    void discardEdits(std::optional<int> tab) {
        for (MarkEdit& edit : edits)
            if (edit.tab == tab.value_or(edit.tab))
                edit.applied = edit.saved;
        endEmptyConflicts();
    }
    void takeTheirs() {
        for (int tile = 0; tile < kSharedTiles && !isBroken(); ++tile)
            if (standing[tile] == '?')
                yieldTile(tile);
        if (isBroken())
            discardEdits(std::nullopt);
    }
    void saveTileset() {
        if (isEdited())
            tilesetFile = tilesetSeen = lastGood = marks();
        standing.fill(' ');
        for (MarkEdit& edit : edits)
            edit.saved = edit.applied;
    }
    void look() {
        for (Tab& tab : tabs) {
            tab.seen = tab.file;
            if (!tab.changedOnDisk())
                tab.declined.clear();
        }
        templateSeen = templateIsWall;
        if (std::exchange(tilesetSeen, tilesetFile) != tilesetFile)
            mayReplaceBroken = false;
        for (int tile = 0; tile < kSharedTiles && !isBroken(); ++tile) {
            const bool wasEdited = marks()[tile] != lastGood[tile];
            if (standing[tile] == ' ')
                agreed[tile] = lastGood[tile];
            if (std::exchange(lastGood[tile], tilesetFile[tile]) == tilesetFile[tile])
                continue;
            standing[tile] = lastGood[tile] == agreed[tile] ? ' ' : '?';
            if (!wasEdited)
                yieldTile(tile);
        }
        endEmptyConflicts();
    }
};

} // namespace wallsnap::test
