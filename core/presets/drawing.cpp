#include "drawing.h"

#include "paths.h"

namespace wallsnap {

Node Drawings::add(std::string_view stem, Drawing drawing) {
    constexpr std::size_t kLongestStem = 80;
    const std::string width = std::to_string(drawing.size.width);
    const std::string height = std::to_string(drawing.size.height);
    const auto [entry, isNew] = pathsByRecipe_.try_emplace(width + " " + height + " " + recipeOf(drawing, "/"));
    if (isNew) {
        std::string name(stem.empty() || stem.size() > kLongestStem ? "image" : stem);
        std::ranges::replace_if(
            name,
            [](unsigned char c) {
                return c < ' ' ||
                       std::string_view("/\\:*?\"<>|#%").find(static_cast<char>(c)) != std::string_view::npos;
            },
            '_');
        entry->second = "/wallsnap-drawings/" + std::to_string(all_.size()) + "/" + name + ".png";
        all_.emplace(entry->second, std::move(drawing));
    }
    return Node::element("image", {{"source", entry->second}, {"width", width}, {"height", height}});
}

ImageMeasure Drawings::measureWith(const Tileset& tileset) const {
    return [this, known = lastMeasureOf(tileset)](const std::string& path) {
        const auto found = all_.find(path);
        return found != all_.end() ? Measured{found->second.size} : known(path);
    };
}

std::string stemOf(const Image& image, const std::string& fallback) {
    const std::string file = fileNameOf(image.path);
    return file.empty() ? fallback : file.substr(0, file.rfind('.'));
}

std::string recipeOf(const Drawing& drawing, const std::string& folder) {
    std::string text;
    for (const auto& [source, part, x, y] : drawing.pieces) {
        const bool isWhole = PixelSize{part.width, part.height} == source.size;
        text += (source.base64 ? *source.base64 : relativePath(folder, source.path)) + '\n' + source.transparent;
        for (const int number : {x, y, part.x, part.y, isWhole ? 0 : part.width, isWhole ? 0 : part.height})
            text += ' ' + std::to_string(number);
        text += '\n';
    }
    if (drawing.pieces.size() == 1) // What it is padded by.
        text += std::to_string(drawing.size.width - drawing.pieces[0].part.width) + ' ' +
                std::to_string(drawing.size.height - drawing.pieces[0].part.height);
    return text;
}

} // namespace wallsnap
