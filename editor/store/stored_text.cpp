#include "stored_text.h"

#include "disk.h"
#include "errors.h"
#include "game_file.h"
#include "library.h"
#include "version_control.h"

namespace wallsnap {

bool StoredText::look(const std::string& path) {
    const FileVersion now = FileVersion::now(qs(path), version_);
    if (std::exchange(version_, now) == now)
        return false;
    damage_.clear();
    mayReplaceBroken_ = false;
    isBeingMerged_ = false;
    try {
        if (now.exists())
            take(DiskFiles().read(path), path);
    } catch (const std::exception& error) {
        damage_ = qs(error.what());
    }
    return true;
}

void StoredText::take(std::string bytes, const std::string& path) try {
    version_ = FileVersion::of(bytes, version_.stamp); // It may have changed again since the look.
    isBeingMerged_ = lineOfMergeMarker(bytes).has_value();
    const DiskFiles files(BuiltInImage::AlwaysThere);
    Library library(files, OnDamage::CountAsMissing);
    if (role_ == Role::Game) {
        (void)readGame(bytes, path);
    } else if (role_ == Role::Project) {
        // Its faults are a problem of each map under it.
    } else if (!draft_ && readNodes(bytes).root.is("template")) {
        (void)library.parseTemplate(bytes, path);
    } else if (const Shared<Tileset> tileset = library.parseTileset(bytes, path); draft_) {
        draft_->rebase(tileset->xml);
        style_ = tileset->style;
    }
    bytes_ = std::move(bytes);
} catch (const ContentError& error) {
    throw FileError(path, error);
}

std::string StoredText::text() const {
    return isEdited() ? textOf(draft_->live()) : bytes_;
}

std::string StoredText::textOf(const Node& tileset) const {
    return nodesToString(tileset, style_);
}

TilesetDraft& StoredText::edit(const std::string& assumed) {
    if (draft_)
        return *draft_;
    XmlDocument document = readRoot(bytes_.empty() ? assumed : bytes_, "tileset");
    if (bytes_.empty())
        bytes_ = assumed;
    style_ = std::move(document.style);
    return draft_.emplace(std::move(document.root));
}

bool StoredText::hasConflict() const {
    return isEdited() && (!draft_->conflicts().empty() || (isBroken() && !mayReplaceBroken_));
}

void StoredText::keepMine() {
    mayReplaceBroken_ = true;
    if (draft_)
        draft_->keepMine();
}

void StoredText::takeTheirs() {
    if (draft_)
        isBroken() ? draft_->dropUnsaved(std::nullopt) : draft_->takeTheirs();
}

void StoredText::markSaved(const FileVersion& version) {
    bytes_ = text();
    if (std::exchange(version_, version) != version)
        damage_.clear();
    if (draft_)
        draft_->markSaved();
}

} // namespace wallsnap
