#include "caption.h"

#include "text.h"

namespace wallsnap {

std::optional<Caption> captionOf(const Object& object) {
    const Node* element = object.shape == Shape::Text ? object.shapeElement() : nullptr;
    if (element == nullptr)
        return std::nullopt;
    const auto isOn = [element](const char* name, bool fallback) {
        return parseBool(element->get(name)).value_or(fallback);
    };
    return Caption{.text = element->text(),
                   .fontFamily = element->get("fontfamily", "sans-serif"),
                   .sizePx = parseNumber(element->get("pixelsize")).value_or(16),
                   .colour = element->get("color"),
                   .across = element->get("halign", "left"),
                   .down = element->get("valign", "top"),
                   .bold = isOn("bold", false),
                   .italic = isOn("italic", false),
                   .underline = isOn("underline", false),
                   .strikeOut = isOn("strikeout", false),
                   .kerning = isOn("kerning", true),
                   .wraps = isOn("wrap", false)};
}

} // namespace wallsnap
