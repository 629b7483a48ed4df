#include "command.h"
#include "errors.h"
#include "exporting.h"
#include "map_files.h"
#include "packing.h"
#include "tmx_reader.h"
#include "tmx_writer.h"

#include <QDir>
#include <QGuiApplication>

namespace wallsnap {
namespace {

/// Naming a map twice, the same way, changes its encoding and loses nothing. Any other way to it is a mistake.
bool rewritesInPlace(const QString& source, const ExportOptions& options) {
    const auto stepsTo = [](const QString& path) {
        QStringList steps = QDir::current().filePath(path).split('/', Qt::SkipEmptyParts);
        steps.removeAll(".");
        return steps;
    };
    return options.preset == nullptr && !options.bundle && syntaxNamedBy(options.path.toStdString()) &&
           stepsTo(source) == stepsTo(options.path);
}

ExportOptions optionsFrom(const QCommandLineParser& parser) {
    ExportOptions options{parser.positionalArguments().last(), encodingFromName(parser.value("encoding").toStdString()),
                          presetFromName(parser.value("preset").toStdString()), parser.isSet("bundle"),
                          parser.isSet("collision")};
    if (parser.isSet("encoding") && options.encoding.value_or(Encoding::Xml) == Encoding::Xml)
        throw UsageError("--encoding is csv, base64, zlib, gzip or zstd, not \"" + parser.value("encoding") + "\"");
    if (parser.isSet("preset") && !options.preset)
        throw UsageError("--preset is phaser, love, libgdx, godot, unity or rects, not \"" + parser.value("preset") +
                         "\"");
    if (const QString fault = whyNotExportable(options); !fault.isEmpty())
        throw UsageError(options.path + ": " + fault);
    const QString source = parser.positionalArguments().first();
    options.inPlace = rewritesInPlace(source, options);
    if (!options.inPlace)
        options.guard.protect(source, "this is the level's own file");
    if ((options.preset != nullptr || options.bundle) && !options.guard.objectionTo(options.path).empty())
        throw UsageError(options.path + ": A preset or a bundle never changes the source level. Name another file.");
    return options;
}

bool mayHaveText(const Level& level) {
    return std::ranges::any_of(allObjects(level),
                               [](const PlacedObject& placed) { return placed.object->shape == Shape::Text; }) ||
           std::ranges::any_of(dependenciesOf(level),
                               [](const Dependency& file) { return isSvg(file.path) || isMapAsImage(file.path); });
}

Exit runExport(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().first();
    ExportOptions options = optionsFrom(parser);
    const DiskFiles files;
    options.file = realFileAt(path.toStdString());
    options.maps = savedMaps(files);
    const bool usesArt = formatOf(options.path) == FileFormat::Png || options.bundle || options.preset != nullptr;
    const Level level =
        loadLevel(path, DiskFiles(BuiltInImage::FromDisk, usesArt ? ImageCheck::Pixels : ImageCheck::Header));
    const bool staysJson = formatOf(options.path) == FileFormat::Json && level.style->isJson();
    if (options.inPlace && syntaxNamedBy(path.toStdString()) != syntaxOf(level))
        throw FileError(path.toStdString(), "not written: it holds another format than its ending names, and rewriting "
                                            "it could lose parts; choose another name");
    if ((formatOf(options.path) != FileFormat::Tmx && !staysJson) || options.preset)
        requireOrthogonal(level, path.toStdString());

    // Fonts need a GUI application, which takes long to start, so only a picture with text gets one. It needs no
    // display.
    std::string program = "wallsnap";
    std::array<char*, 2> arguments{program.data(), nullptr};
    int count = 1;
    std::optional<QGuiApplication> application;
    if ((formatOf(options.path) == FileFormat::Png || options.preset != nullptr) && mayHaveText(level)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application.emplace(count, arguments.data());
    }
    for (const QString& note : exportLevel(level, options))
        printMessage(path.toStdString() + ": note: " + note.toStdString());
    return Exit::Fine;
}

} // namespace

Subcommand exportCommand() {
    return {"export",
            "MAP OUT",
            "Write a map as .tmx, .tmj, .json, .lua or .png, or as .sim for Wallsnap::sim.",
            {{"encoding", "csv, base64, zlib, gzip or zstd.", "NAME"},
             {"preset", "Bake the walls for phaser, love, libgdx, godot, unity or rects.", "NAME"},
             {"bundle", "Embed the tilesets and copy the images beside OUT."},
             {"collision", "Draw the walls over a .png."}},
            2,
            2,
            runExport};
}

} // namespace wallsnap
