#include "tileset_draft.h"

#include "conventions.h"

#include <algorithm>

namespace wallsnap {

const PartValue& TilesetDraft::History::value() const {
    const auto last = std::find_if(writes.rbegin(), writes.rend(), [](const Write& write) { return write.applied; });
    return last != writes.rend() ? last->value : first;
}

const TilesetDraft::Write* TilesetDraft::History::unsavedWrite(std::optional<Author> author) const {
    const auto found = std::ranges::find_if(writes, [author](const Write& write) {
        return write.applied != write.saved && write.author == author.value_or(write.author);
    });
    return found != writes.end() ? &*found : nullptr;
}

bool TilesetDraft::record(EditId edit, Author author, const Parts& changes) {
    bool any = false;
    for (const auto& [key, value] : changes) {
        History& history = histories_.try_emplace(key, History{valueIn(diskParts_, key)}).first->second;
        if (!isSame(history.value(), value)) {
            history.writes.push_back({edit, author, value});
            any = true;
        }
    }
    return any;
}

bool TilesetDraft::setApplied(EditId edit, bool applied) {
    bool known = false;
    for (auto& entry : histories_) {
        for (Write& write : entry.second.writes) {
            if (write.edit == edit) {
                write.applied = applied;
                known = true;
            }
        }
    }
    yieldWhereNothingIsAtStake();
    return known;
}

void TilesetDraft::dropUnsaved(std::optional<Author> author) {
    for (auto& entry : histories_)
        for (Write& write : entry.second.writes)
            if (write.author == author.value_or(write.author))
                write.applied = write.saved;
    yieldWhereNothingIsAtStake();
}

void TilesetDraft::rebase(Node onDisk) {
    Parts theirs = partsOf(onDisk);
    for (const auto& change : changesBetween(diskParts_, theirs)) {
        const auto found = histories_.find(change.first);
        if (found == histories_.end())
            continue;
        History& history = found->second;
        if (history.standing == Standing::Agreed)
            history.agreed = valueIn(diskParts_, change.first);
        if (isSame(history.value(), valueIn(diskParts_, change.first)))
            histories_.erase(found); // No undo reaches under another program's change.
        else                         // A checkout of another branch and back leaves nothing to decide.
            history.standing =
                history.agreed && isSame(*history.agreed, change.second) ? Standing::Agreed : Standing::Contested;
    }
    contestRemovedTiles(theirs);
    contestOppositeMarks(theirs);
    onDisk_ = std::move(onDisk);
    diskParts_ = std::move(theirs);
    yieldWhereNothingIsAtStake();
}

void TilesetDraft::contestRemovedTiles(const Parts& theirs) {
    // In a collection, a tile goes with its image. An edit of such a tile stands or falls with all of it.
    std::set<int> done;
    for (const auto& entry : unsaved()) {
        const int tile = entry.first.tile;
        const PartKey image{tile, PartKey::Form::Element, "image"};
        const Write* found = histories_.at(entry.first).unsavedWrite();
        if (tile == PartKey::kWholeTileset || found == nullptr || !diskParts_.contains(image) || theirs.contains(image))
            continue;
        Write write = *found;
        histories_.at(entry.first).standing = Standing::Contested;
        if (!done.insert(tile).second)
            continue;
        for (auto part = diskParts_.lower_bound({tile, {}, {}}); part != diskParts_.end() && part->first.tile == tile;
             ++part) {
            write.value = part->second;
            histories_.try_emplace(part->first, History{part->second, {write}, Standing::Contested});
        }
    }
}

void TilesetDraft::contestOppositeMarks(const Parts& theirs) {
    // Several properties can say whether a tile blocks, so two edits can contradict each other without meeting.
    const auto markIn = [](const PartKey& key, const PartValue& value) {
        return key.form == PartKey::Form::Property && value ? standardRules()->markOf(propertyFrom(*value))
                                                            : Mark::None;
    };
    std::map<int, std::pair<PartKey, Mark>> mine;
    for (const auto& [key, value] : unsaved())
        if (markIn(key, value) != Mark::None)
            mine[key.tile] = {key, markIn(key, value)};
    for (const auto& [key, value] : changesBetween(diskParts_, theirs)) {
        const auto own = mine.find(key.tile);
        if (own == mine.end() || histories_.contains(key) || markIn(key, value) == Mark::None ||
            markIn(key, value) == own->second.second)
            continue;
        History& history = histories_.at(own->second.first);
        history.standing = Standing::Contested;
        Write write = *history.unsavedWrite();
        write.value = valueIn(diskParts_, key);
        histories_.try_emplace(key, History{write.value, {write}, Standing::Contested});
    }
}

void TilesetDraft::yieldWhereNothingIsAtStake() {
    std::erase_if(histories_, [this](const auto& entry) {
        const History& history = entry.second;
        return history.standing != Standing::Agreed &&
               (history.unsavedWrite() == nullptr || isSame(history.value(), valueIn(diskParts_, entry.first)));
    });
}

void TilesetDraft::contest(Author author, const std::optional<std::set<int>>& tiles) {
    for (const auto& entry : unsaved(author))
        if (!tiles || tiles->contains(entry.first.tile))
            histories_.at(entry.first).standing = Standing::Contested;
}

std::set<int> TilesetDraft::conflicts() const {
    std::set<int> tiles;
    for (const auto& [key, history] : histories_)
        if (history.standing == Standing::Contested)
            tiles.insert(key.tile);
    return tiles;
}

void TilesetDraft::keepMine() {
    for (auto& entry : histories_)
        if (entry.second.standing == Standing::Contested)
            entry.second.standing = Standing::Overruled;
}

void TilesetDraft::takeTheirs() {
    std::erase_if(histories_, [](const auto& entry) { return entry.second.standing == Standing::Contested; });
}

void TilesetDraft::markSaved() {
    onDisk_ = live();
    diskParts_ = partsOf(onDisk_);
    for (auto& entry : histories_) {
        entry.second.standing = Standing::Agreed;
        for (Write& write : entry.second.writes)
            write.saved = write.applied;
    }
}

bool TilesetDraft::hasUnsavedEdits(Author author) const {
    return std::ranges::any_of(histories_,
                               [author](const auto& entry) { return entry.second.unsavedWrite(author) != nullptr; });
}

Parts TilesetDraft::unsaved(std::optional<Author> author) const {
    Parts changes;
    for (const auto& [key, history] : histories_)
        if (history.unsavedWrite(author) != nullptr && !isSame(history.value(), valueIn(diskParts_, key)))
            changes[key] = history.value();
    return changes;
}

} // namespace wallsnap
