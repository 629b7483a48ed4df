#include "exporting.h"

#include "class_defaults.h"
#include "errors.h"
#include "export_images.h"
#include "packing.h"
#include "paths.h"
#include "readable_map.h"
#include "self_contained.h"
#include "shipping.h"
#include "stated_facts.h"
#include "text.h"
#include "tiled_exports.h"
#include "tileset_edits.h"
#include "wall_painter.h"

#include <wallsnap/sim/inner.h>

#include <QDir>

namespace wallsnap {
namespace {

bool isOneOf(Encoding encoding, const std::vector<Encoding>& encodings) {
    return std::ranges::count(encodings, encoding) > 0;
}

/// Csv, if some layer has an encoding that the engine does not read. Few read one element for each cell.
std::optional<Encoding> encodingFor(const Level& level, const ExportOptions& options) {
    if (options.encoding || (!options.preset && !options.bundle))
        return options.encoding;
    const bool readable = std::ranges::all_of(flatten(level.layers), [&](const PlacedLayer& placed) {
        const Shared<TileData>& data = placed.layer->data;
        return !data ||
               (options.preset ? isOneOf(data->encoding, options.preset->encodings) : data->encoding != Encoding::Xml);
    });
    return readable ? std::nullopt : std::optional(Encoding::Csv);
}

void noteLinkedMaps(const Level& level, const ExportOptions& options, Notes& notes, Progress* progress) {
    std::set<std::string> maps;
    const Interpretation meaning = interpret(level, options.rules, progress);
    for (const Thing& thing : meaning.cast().things)
        if (!thing.destination.map.empty())
            maps.insert(thing.destination.map);
    if (!maps.empty())
        notes.push_back("Export the maps that its warps name too, into the same folder: " + listOf(maps) + ".");
}

Baked prepared(Level level, const ExportOptions& options, Notes& notes, Progress* progress) {
    if (options.bundle && level.isOrthogonal() && !allObjects(level).empty())
        noteLinkedMaps(level, options, notes, progress);
    if (options.preset && options.encoding && isOneOf(*options.encoding, options.preset->encodingsOnRequest))
        notes.emplace_back("melonJS reads no compressed tile data, and Flame no zstd.");
    if (options.preset)
        return baked(std::move(level), options.rules, *options.preset, notes, progress);
    if (options.bundle) {
        detachTemplates(level);
        embedTilesets(level);
        separateTilesets(level);
        stateFacts(level, notes);
        if (editionOf(level, *options.rules) != Edition::One) // Under rules 1, written defaults would begin to count.
            stateClassDefaults(level);
        if (level.game)
            notes.push_back("The bundle leaves out " + level.game->path +
                            ", so Wallsnap may find other walls in it. A preset writes the walls in.");
    }
    return {std::move(level), {}};
}

void writeMap(const Baked& map, const ExportOptions& options, FileFormat format, Notes& notes, Progress* progress) {
    const Level& level = map.level;
    if (options.bundle) {
        if (const std::set<std::string> files = filesNamedByProperties(level); !files.empty())
            notes.push_back("Files that only a property names are not copied into the bundle: " + listOf(files) + ".");
        QFileInfo(options.path).dir().mkpath(".");
    }
    for (const TilesetUse& use : level.tilesets)
        if (format == FileFormat::Lua && use.tileset->image.base64)
            notes.push_back("The tileset " + inQuotes(use.tileset->name) +
                            " has its image inside it, which Lua cannot carry.");
    WriteOptions write = writeImages(map, options, notes, progress);
    const auto liesElsewhere = [&write](const Dependency& file) {
        return write.pathFor(relativePath(write.folder, file.path), write.folder).starts_with("../");
    };
    if (options.preset && format == FileFormat::Lua && std::ranges::any_of(dependenciesOf(level), liesElsewhere))
        notes.emplace_back(
            "Some images lie outside the map's folder, and LÖVE reads only inside the game's. A bundle copies them.");
    write.encoding = encodingFor(level, options);
    write.progress = progress;
    write.forwardSlashes = options.bundle || options.preset != nullptr;
    const auto store = [&options](const Producer& produce) { options.guard.write(options.path, produce); };
    // From TMX, or for an engine, JSON says all that Tiled would work out and add.
    if (format == FileFormat::Lua || (format == FileFormat::Json && (!level.style->isJson() || options.preset))) {
        store([&](const Sink& sink) { (format == FileFormat::Json ? writeJson : writeLua)(level, write, sink); });
        if (!lossesIn(level, MapSyntax::Tmx).empty())
            notes.emplace_back("Keys of the JSON that are not Tiled's are left out.");
        return;
    }
    const MapSyntax syntax = format == FileFormat::Json ? MapSyntax::Json : MapSyntax::Tmx;
    for (std::string note : {writeReadableMap(level, syntax, write,
                                              options.encoding ? Compressing::Forbidden : Compressing::Allowed, store),
                             lossesIn(level, syntax)})
        if (!note.empty())
            notes.push_back(std::move(note));
}

void writeSim(const Level& level, ExportOptions& options, Notes& notes, Progress* progress) {
    Atlas atlas(options.maps);
    const MapId first = atlas.add(options.file, interpret(level, options.rules, progress));
    std::vector<sim::Level> levels = levelsToShip(atlas, first, notes);
    for (MapId map = first + 1; map < atlas.size(); ++map) {
        options.guard.protect(qs(atlas[map].file), "a warp leads to this map");
        if (atlas[map].meaning)
            options.guard.protectFilesOf(atlas.meaning(map).level(), "a map that a warp leads to needs this file");
    }
    std::string text;
    try {
        text = sim::formatLevels(std::move(levels));
    } catch (const std::runtime_error& error) {
        throw ContentError(0, error.what());
    }
    options.guard.write(options.path, [&text](const Sink& sink) { sink(text); });
}

} // namespace

std::optional<FileFormat> formatOf(const QString& path) {
    const std::map<QString, FileFormat> formats{{"tmx", FileFormat::Tmx},   {"tmj", FileFormat::Json},
                                                {"json", FileFormat::Json}, {"lua", FileFormat::Lua},
                                                {"png", FileFormat::Png},   {"sim", FileFormat::Sim}};
    const auto found = formats.find(QFileInfo(path).suffix().toLower());
    return found != formats.end() ? std::optional(found->second) : std::nullopt;
}

QString whyNotExportable(const ExportOptions& options) {
    const std::optional<FileFormat> format = formatOf(options.path);
    if (!format)
        return QObject::tr("The file's name must end in .tmx, .tmj, .json, .lua, .png or .sim.");
    if (format == FileFormat::Png && (options.encoding || options.preset || options.bundle))
        return QObject::tr("A picture has no encoding, preset or bundle.");
    if (format == FileFormat::Sim && (options.encoding || options.preset || options.bundle))
        return QObject::tr("A .sim file has no encoding, preset or bundle.");
    if (format != FileFormat::Png && options.collision)
        return QObject::tr("The collision overlay is only for .png.");
    if (!options.preset)
        return {};
    const Preset& engine = *options.preset;
    if (std::ranges::count(engine.formats, *format) == 0)
        return QObject::tr("The %1 preset needs a .%2 file.").arg(qs(engine.name), qs(engine.suffix));
    if (options.encoding && !isOneOf(*options.encoding, engine.encodings) &&
        !isOneOf(*options.encoding, engine.encodingsOnRequest))
        return QObject::tr("%1 does not read %2 data. Use csv.")
            .arg(qs(engine.title), qs(encodingName(*options.encoding)));
    return {};
}

QStringList exportLevel(const Level& level, ExportOptions options, Progress* progress) try {
    if (const QString fault = whyNotExportable(options); !fault.isEmpty())
        throw ContentError(0, fault.toStdString());
    const FileFormat format = formatOf(options.path).value_or(FileFormat::Tmx);
    options.guard.protectFilesOf(level, "the map needs this file");
    options.guard.require(options.path); // Before any folder or image is made.
    Notes notes;
    for (const Dependency& file : dependenciesOf(level)) {
        if (file.missing && options.bundle)
            throw ContentError(0, "the bundle needs " + file.path + ", which " + file.whyMissing());
        if (file.missing)
            notes.push_back(file.path + " " + file.whyMissing() + ".");
        else if (file.kind == Dependency::Kind::Image && isMapAsImage(file.path) && format != FileFormat::Png &&
                 options.bundle && !options.preset)
            throw ContentError(0, file.path + " is a map used as an image, which only Tiled and Wallsnap can show; "
                                              "export it to .png and use that");
    }
    for (const std::string& fault : faultsOfEmbeddedImages(level)) {
        if (options.bundle)
            throw ContentError(0, "the bundle needs every image, and an image " + fault);
        notes.push_back("An image " + fault + ".");
    }
    if (format == FileFormat::Png)
        options.guard.write(options.path,
                            pngOf(pictureOf(level, options.collision ? options.rules : nullptr, progress)));
    else if (format == FileFormat::Sim)
        writeSim(level, options, notes, progress);
    else
        writeMap(prepared(level, options, notes, progress), options, format, notes, progress);
    QStringList texts;
    for (const std::string& note : notes)
        texts.append(qs(note));
    return texts;
} catch (const ContentError& error) {
    throw FileError(options.path.toStdString(), std::string("not written: ") + error.what());
}

QImage pictureOf(const Level& level, const Shared<Rules>& rules, Progress* progress) {
    constexpr int kLongestPx = 32'767; // QPainter's limit
    constexpr std::int64_t kMostPixels = std::int64_t{1} << 29;
    constexpr int kBandPx = 256;
    const QRect area = toDevice(level.pixelBounds(), 1);
    if (std::max(area.width(), area.height()) > kLongestPx || std::int64_t{area.width()} * area.height() > kMostPixels)
        throw ContentError(0, "the picture would be " + std::to_string(area.width()) + " by " +
                                  std::to_string(area.height()) + " px; the limit is 32767 a side and 2^29 in all");
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    const QColor background = colourFrom(level.background);
    image.fill(background.isValid() ? background : Qt::transparent);
    const std::optional<Interpretation> meaning =
        rules ? std::optional(interpret(level, rules, progress)) : std::nullopt;
    LevelPainter art;
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    for (int y = 0; y < area.height(); y += kBandPx) {
        report(progress, 1.0 * y / area.height());
        const Pass band{1, area & QRect(area.x(), area.y() + y, area.width(), kBandPx)};
        painter.setClipRect(band.area);
        art.paint(painter, level, band);
        if (meaning)
            paintWalls(painter, meaning->terrain(), band);
    }
    return image;
}

} // namespace wallsnap
