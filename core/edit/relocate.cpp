#include "relocate.h"

#include <utility>

namespace wallsnap {

namespace {

struct Relocator {
    const std::string& from;
    const std::string& to;
    const Copies& copies;
    const ImageMeasure& measure;

    [[nodiscard]] Node moved(Node xml) const {
        rewritePaths(xml,
                     [this](const std::string& path, const Node&) { return movedReference(path, from, to, copies); });
        return xml;
    }

    void move(std::vector<Shared<Layer>>& layers) const {
        for (Shared<Layer>& shared : layers) {
            Layer layer = *shared;
            layer.assign(moved(*layer.xml));
            if (layer.kind == LayerKind::Image)
                layer.image = imageFrom(layer.xml->child("image"), to, measure);
            for (Shared<Object>& object : layer.objects)
                if (Node xml = moved(object->xml); xml != object->xml)
                    object = share(objectFrom(std::move(xml), object->key, object->pattern));
            move(layer.layers);
            shared = share(std::move(layer));
        }
    }
};

} // namespace

void relocate(Level& level, const std::string& folder, const Copies& copies, const ImageMeasure& measure) {
    const auto isCopied = [&copies](const Dependency& file) {
        const auto copy = copies.find(file.path);
        return copy != copies.end() && copy->second != file.path;
    };
    if (level.folder == folder && (copies.empty() || std::ranges::none_of(dependenciesOf(level), isCopied)))
        return;
    const std::string from = std::exchange(level.folder, folder);
    const Relocator mover{from, folder, copies, measure};
    for (TilesetUse& use : level.tilesets) {
        if (use.reference) {
            use.reference = share(mover.moved(*use.reference));
        } else {
            Tileset tileset = *use.tileset;
            tileset.folder = folder;
            use.tileset = share(withXml(tileset, mover.moved(tileset.xml), measure));
        }
    }
    mover.move(level.layers);
    level.assign(mover.moved(*level.xml));
}

} // namespace wallsnap
