#include "rules.h"

namespace wallsnap {

void findMissingFiles(const Evidence& evidence, Problems& problems) {
    constexpr std::array kKinds{"tileset", "template", "image"};
    for (const Dependency& file : dependenciesOf(evidence.level))
        if (file.missing)
            problems.push_back(
                {.code = Code::MissingFile,
                 .message =
                     std::string("The ") + kKinds[static_cast<std::size_t>(file.kind)] + " " + file.path +
                     (file.fault.empty() ? " is missing or cannot be read. Put it there, or locate it in the editor."
                                         : " " + file.fault + "."),
                 .missingFile = file.path,
                 .whyMissing = file.whyMissing(),
                 .hidesMeaning = file.kind != Dependency::Kind::Image});
    const auto lookInside = [&problems](const Image& image, const char* owner, const std::string& name) {
        if (image.base64 && !image.fault.empty())
            problems.push_back({Code::MissingFile, std::string("An image inside the ") + owner + " " + inQuotes(name) +
                                                       " " + image.fault + "."});
    };
    for (const Shared<Tileset>& tileset : allTilesets(evidence.level)) {
        lookInside(tileset->image, "tileset", tileset->name);
        for (const auto& entry : tileset->tiles)
            lookInside(entry.second.image, "tileset", tileset->name);
    }
    for (const PlacedLayer& placed : flatten(evidence.level.layers))
        lookInside(placed.layer->image, "layer", placed.layer->name);
}

} // namespace wallsnap
