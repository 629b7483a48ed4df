#include "captions.h"

#include "object_edits.h"

namespace wallsnap {

namespace {

void editCaptions(Level& level, const std::vector<Key>& keys, const NodeEdit& edit) {
    editObjects(level, keys, [&edit](const PlacedObject& placed, Node& xml) {
        if (placed.object->shape == Shape::Text) // An instance overrides all of its template's text, or none.
            edit(xml.child("text") != nullptr ? *xml.child("text") : xml.append(*placed.object->shapeElement()));
    });
}

} // namespace

Key addCaption(Level& level, Key layer, const Rect& frame, const std::string& text) {
    const Key key = addObject(level, layer, frame);
    const int sizePx = std::max(1, floorToInt(std::min<double>(frame.height, level.tileSize.height) * 0.75));
    editObject(level, key, [&](Node& xml) {
        xml.append(Node::element("text", {{"pixelsize", std::to_string(sizePx)}, {"wrap", "1"}, {"color", "#ffffff"}}))
            .setText(text);
    });
    return key;
}

void setCaptionText(Level& level, const std::vector<Key>& keys, const std::string& text) {
    editCaptions(level, keys, [&text](Node& element) { element.setText(text); });
}

void setCaptionStyle(Level& level, const std::vector<Key>& keys, const std::string& attribute,
                     const std::string& value) {
    editCaptions(level, keys, [&](Node& element) { element.set(attribute, value); });
}

} // namespace wallsnap
