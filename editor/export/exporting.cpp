#include "exporting.h"

#include "companions.h"
#include "errors.h"
#include "packing.h"
#include "readable_tmx.h"
#include "self_contained.h"
#include "text.h"
#include "tiled_exports.h"
#include "wall_painter.h"

#include <QDir>

namespace wallsnap {
namespace {

bool reads(const Preset& engine, Encoding encoding) {
    return std::ranges::count(engine.encodings, encoding) > 0;
}

/// Csv, if some layer has an encoding that the engine does not read.
std::optional<Encoding> encodingFor(const Level& level, const ExportOptions& options) {
    if (options.encoding || !options.preset)
        return options.encoding;
    const bool readable = std::ranges::all_of(flatten(level.layers), [&](const PlacedLayer& placed) {
        const Shared<TileData>& data = placed.layer->data;
        return !data || reads(*options.preset, data->encoding);
    });
    return readable ? std::nullopt : std::optional(Encoding::Csv);
}

void writeMap(Level level, const ExportOptions& options, FileFormat format, std::vector<std::string>& notes,
              Progress* progress) {
    if (options.preset)
        level = baked(std::move(level), options.rules, *options.preset, notes, progress);
    if (options.bundle) {
        detachTemplates(level);
        embedTilesets(level);
        if (const std::size_t count = countFileProperties(level); count > 0)
            notes.push_back(std::to_string(count) + " properties name files, which are not copied into the bundle.");
        QFileInfo(options.path).dir().mkpath(".");
    }
    for (const TilesetUse& use : level.tilesets)
        if (format == FileFormat::Lua && !options.preset && use.tileset->image.base64)
            notes.push_back("The tileset " + inQuotes(use.tileset->name) +
                            " has its image inside it, which Lua cannot carry.");
    WriteOptions write = writeCompanions(level, options.inPlace ? level.folder : realFolderOf(options.path),
                                         options.bundle ? Companions::All : Companions::Needed);
    write.encoding = encodingFor(level, options);
    write.progress = progress;
    write.forwardSlashes = options.bundle || options.preset != nullptr;
    const auto store = [&options](const Producer& produce) { options.guard.write(options.path, produce); };
    if (format != FileFormat::Tmx)
        store([&](const Sink& sink) { (format == FileFormat::Json ? writeJson : writeLua)(level, write, sink); });
    else if (std::string note = writeReadableTmx(
                 level, write, options.encoding ? Compressing::Forbidden : Compressing::Allowed, store);
             !note.empty())
        notes.push_back(std::move(note));
}

} // namespace

std::optional<FileFormat> formatOf(const QString& path) {
    const std::map<QString, FileFormat> formats{{"tmx", FileFormat::Tmx},
                                                {"tmj", FileFormat::Json},
                                                {"json", FileFormat::Json},
                                                {"lua", FileFormat::Lua},
                                                {"png", FileFormat::Png}};
    const auto found = formats.find(QFileInfo(path).suffix().toLower());
    return found != formats.end() ? std::optional(found->second) : std::nullopt;
}

QString whyNotExportable(const ExportOptions& options) {
    const std::optional<FileFormat> format = formatOf(options.path);
    if (!format)
        return QObject::tr("The file's name must end in .tmx, .tmj, .json, .lua or .png.");
    if (format == FileFormat::Png && (options.encoding || options.preset || options.bundle))
        return QObject::tr("A picture has no encoding, preset or bundle.");
    if (format != FileFormat::Png && options.collision)
        return QObject::tr("The collision overlay is only for .png.");
    if (!options.preset)
        return {};
    const Preset& engine = *options.preset;
    if (std::ranges::count(engine.formats, *format) == 0)
        return QObject::tr("The %1 preset needs a .%2 file.").arg(qs(engine.name), qs(engine.suffix));
    if (options.encoding && !reads(engine, *options.encoding))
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
    std::vector<std::string> notes;
    for (const Dependency& file : dependenciesOf(level)) {
        if (file.missing && options.bundle)
            throw ContentError(0, "the bundle needs " + file.path + ", which " + file.whyMissing());
        if (file.missing)
            notes.push_back(file.path + " " + file.whyMissing() + ".");
        else if (file.kind == Dependency::Kind::Image && isMapAsImage(file.path) && format != FileFormat::Png &&
                 (options.bundle || options.preset))
            throw ContentError(0, file.path + " is a map used as an image, which only Tiled and Wallsnap can show; "
                                              "export it to .png and use that");
    }
    if (format == FileFormat::Png)
        options.guard.write(options.path,
                            pngOf(pictureOf(level, options.collision ? options.rules : nullptr, progress)));
    else
        writeMap(level, options, format, notes, progress);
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
