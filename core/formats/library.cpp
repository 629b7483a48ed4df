#include "library.h"

#include "conventions.h"
#include "errors.h"
#include "layer_edits.h"
#include "paths.h"
#include <utility>

namespace wallsnap {

namespace {

template <typename Test>
bool anyImageOf(const Tileset& tileset, const Test& test) {
    return test(tileset.image) ||
           std::ranges::any_of(tileset.tiles, [&test](const auto& entry) { return test(entry.second.image); });
}

/// Its tiles have no pictures here.
std::string automapTiles() {
    std::string text = R"(<tileset name="Automapping" tilewidth="32" tileheight="32" tilecount="5" columns="0">)";
    int id = 0;
    for (const char* type : {"Negate", "Ignore", "NonEmpty", "Empty", "Other"})
        text += "<tile id='" + std::to_string(id++) + "'><properties><property name='MatchType' value='" + type +
                "'/></properties></tile>";
    return text + "</tileset>";
}

bool restsOn(const Template& pattern, const std::set<std::string>& paths);

bool restsOn(const Tileset& tileset, const std::set<std::string>& paths) {
    return paths.contains(tileset.path) ||
           std::ranges::any_of(templatesOf(tileset),
                               [&paths](const Shared<Template>& each) { return restsOn(*each, paths); }) ||
           anyImageOf(tileset, [&paths](const Image& image) { return paths.contains(image.path); });
}

/// A template may be missing for a fault in any other.
bool restsOn(const Template& pattern, const std::set<std::string>& paths) {
    return pattern.missing || paths.contains(pattern.path) ||
           (pattern.object.pattern && restsOn(*pattern.object.pattern, paths)) ||
           std::ranges::any_of(pattern.tilesets,
                               [&paths](const TilesetUse& use) { return restsOn(*use.tileset, paths); });
}

} // namespace

template <typename Read>
void Library::readIfThere(const std::string& path, const Read& read) {
    if (!files_.exists(path))
        return;
    try {
        read(files_.read(path));
    } catch (const FileError&) {
        if (onDamage_ == OnDamage::Refuse)
            throw;
    }
}

ImageMeasure Library::measure() {
    return [this](const std::string& path) {
        const auto found = images_.find(path);
        return found != images_.end() ? found->second : images_[path] = files_.measureImage(path);
    };
}

TemplateSource Library::shapeTemplates() {
    return [this](const std::string& path) -> Shared<Template> {
        if (const auto found = templates_.find(path); found != templates_.end() || templateDepth_ >= limits::kNesting)
            return found != templates_.end() ? found->second : nullptr;
        const OnDamage before = std::exchange(onDamage_, OnDamage::CountAsMissing);
        Shared<Template> read = pattern(path);
        onDamage_ = before;
        return read;
    };
}

Tileset Library::derive(Node element, const std::string& folder) {
    Tileset tileset = tilesetFrom(std::move(element), folder, measure(), shapeTemplates());
    for (const auto& entry : tileset.tiles)
        std::ranges::for_each(entry.second.shapes, requireReadableSize);
    return tileset;
}

Shared<Tileset> Library::parseTileset(std::string bytes, const std::string& path) try {
    XmlDocument document = readRoot(std::move(bytes), "tileset");
    if (document.root.has("source"))
        throw ContentError(document.root.line, "a tileset file cannot refer to another");
    Tileset tileset = derive(std::move(document.root), folderOf(path));
    tileset.path = path;
    tileset.style = std::move(document.style);
    return share(std::move(tileset));
} catch (const ContentError& error) {
    throw FileError(path, error);
}

Shared<Tileset> Library::tileset(const std::string& path) {
    if (const auto found = tilesets_.find(path); found != tilesets_.end())
        return found->second;
    Shared<Tileset> read;
    if (isAutomapTileset(path))
        read = parseTileset(automapTiles(), path);
    else
        readIfThere(path, [&](std::string bytes) { read = parseTileset(std::move(bytes), path); });
    if (!read) {
        Tileset missing;
        missing.path = path;
        missing.name = fileNameOf(path);
        missing.missing = true;
        read = share(std::move(missing));
    }
    return tilesets_[path] = read;
}

TilesetUse Library::use(Node element, const std::string& folder, Key key) {
    const auto firstGid = static_cast<Gid>(element.wide("firstgid", 1, 1, withoutFlags(~Gid{0})));
    if (const std::string source = element.get("source"); !source.empty())
        return {key, firstGid, share(std::move(element)), tileset(resolvePath(folder, source))};
    return {key, firstGid, nullptr, share(derive(std::move(element), folder))};
}

Object Library::object(Node element, const std::string& folder, Key key) {
    const std::string source = element.get("template");
    Shared<Template> own = source.empty() ? nullptr : pattern(resolvePath(folder, source));
    Object read = objectFrom(std::move(element), key, std::move(own));
    requireReadableSize(read);
    return read;
}

Shared<Template> Library::pattern(const std::string& path) {
    if (const auto found = templates_.find(path); found != templates_.end()) {
        if (!found->second)
            throw FileError(path, "the template refers to itself");
        return found->second;
    }
    if (templateDepth_ >= limits::kNesting)
        throw FileError(path, "templates refer to templates more than " + std::to_string(limits::kNesting) + " deep");
    ++templateDepth_;
    templates_[path] = nullptr;
    Template read{path, true, {}, {}};
    readIfThere(path, [&](std::string bytes) { read = parseTemplate(std::move(bytes), path); });
    --templateDepth_;
    return templates_[path] = share(std::move(read));
}

Template Library::parseTemplate(std::string bytes, const std::string& path) try {
    const Node root = readRoot(std::move(bytes), "template").root;
    if (root.child("object") == nullptr)
        throw ContentError(root.line, "the template has no <object>");
    Template read{path, false, object(*root.child("object"), folderOf(path), Key::None), {}};
    for (const Node* element : root.all("tileset"))
        read.tilesets.push_back(use(*element, folderOf(path), Key::None));
    return read;
} catch (const ContentError& error) {
    throw FileError(path, error);
}

void Library::link(Level& level) {
    const ImageMeasure sizeOf = measure();
    const auto isStale = [&sizeOf](const Image& image) {
        return !image.path.empty() && sizeOf(image.path) != image.measured();
    };
    for (TilesetUse& use : level.tilesets) {
        if (use.reference)
            use.tileset = tileset(use.tileset->path);
        else if (anyImageOf(*use.tileset, isStale) ||
                 std::ranges::any_of(templatesOf(*use.tileset),
                                     [this](const Shared<Template>& each) { return each != pattern(each->path); }))
            use.tileset = share(withXml(*use.tileset, use.tileset->xml, sizeOf, shapeTemplates()));
    }
    const auto isOutdated = [this](const Shared<Object>& object) {
        return object->pattern && object->pattern != pattern(object->pattern->path);
    };
    changeLayers(level, [&](const PlacedLayer& placed) -> std::optional<Layer> {
        if (!isStale(placed.layer->image) && std::ranges::none_of(placed.layer->objects, isOutdated))
            return std::nullopt;
        Layer layer = *placed.layer;
        if (layer.kind == LayerKind::Image)
            layer.image = imageFrom(layer.xml->child("image"), level.folder, sizeOf);
        for (Shared<Object>& object : layer.objects)
            if (isOutdated(object))
                object = share(objectFrom(object->xml, object->key, pattern(object->pattern->path)));
        return layer;
    });
}

const Surroundings& Library::surroundings(const std::string& folder) {
    const auto found = surroundings_.find(folder);
    return found != surroundings_.end() ? found->second : surroundings_[folder] = surroundingsOf(folder, files_);
}

void Library::forget(const std::set<std::string>& paths) {
    std::erase_if(surroundings_, [&paths](const auto& entry) {
        return std::ranges::any_of(entry.second.paths,
                                   [&paths](const std::string& path) { return paths.contains(path); });
    });
    std::erase_if(images_, [&paths](const auto& entry) { return paths.contains(entry.first); });
    std::erase_if(tilesets_, [&paths](const auto& entry) { return restsOn(*entry.second, paths); });
    std::erase_if(templates_, [&paths](const auto& entry) { return restsOn(*entry.second, paths); });
}

} // namespace wallsnap
