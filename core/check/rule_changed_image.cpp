#include "rules.h"

#include "paths.h"
#include "resized_sheet.h"

#include <set>

namespace wallsnap {

namespace {

std::vector<Fix> fixesFor(const TilesetUse& use) {
    const auto adopting = [key = use.key](TilesetFile file) {
        return [key, file](Level& level) { adoptNewSize(level, key, file); };
    };
    if (!hasShiftedTiles(*use.tileset) && !(use.reference && describesCutOffTiles(*use.tileset)))
        return {{"Take the new size", adopting(TilesetFile::Changed)}};
    if (!use.reference)
        return {{"Keep every tile's picture", adopting(TilesetFile::Changed)}};
    return {{"Keep pictures, in a copy", adopting(TilesetFile::LeftAlone)},
            {"Change it; break other maps", adopting(TilesetFile::Changed)}};
}

} // namespace

void findChangedImages(const Evidence& evidence, Problems& problems) {
    const auto sizeText = [](PixelSize size) {
        return std::to_string(size.width) + " by " + std::to_string(size.height);
    };
    std::set<const Tileset*> shown; // Not that of a template whose objects all wear tiles of their own.
    for (const TilesetUse& use : evidence.level.tilesets)
        shown.insert(use.tileset.get());
    for (const PlacedObject& placed : allObjects(evidence.level))
        shown.insert(evidence.level.tileOf(*placed.object).tileset);
    for (const Shared<Tileset>& tileset : allTilesets(evidence.level)) {
        if (!isResized(*tileset) || !shown.contains(tileset.get()))
            continue;
        const Image& image = tileset->image;
        const auto use = std::ranges::find(evidence.level.tilesets, tileset, &TilesetUse::tileset);
        const bool isOwn = use != evidence.level.tilesets.end();
        const bool cutOff = isOwn && placesCutOffTiles(evidence.level, *use);
        std::string message = "The image " + fileNameOf(image.path) + " is " + sizeText(image.size) +
                              " px, but the tileset " + inQuotes(tileset->name) + " says " +
                              sizeText(image.statedSize) + ".";
        if (cutOff)
            message += " Some placed tiles are no longer in it. Restore the image.";
        else if (hasShiftedTiles(*tileset))
            message += " Tiles below its first row now show other pictures.";
        problems.push_back({.code = Code::ChangedImage,
                            .message = std::move(message),
                            .fixes = isOwn && !cutOff ? fixesFor(*use) : std::vector<Fix>()});
    }
}

} // namespace wallsnap
