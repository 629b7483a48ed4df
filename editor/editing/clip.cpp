#include "clip.h"

#include "background.h"
#include "collision_layer.h"
#include "disk.h"
#include "layer_edits.h"
#include "object_copies.h"
#include "text.h"
#include "tmx_reader.h"
#include "tmx_writer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace wallsnap {

namespace {

constexpr const char* kClipFormat = "application/x-wallsnap-clip";

/// The text is made only if another program asks for it, since a selection may be huge.
class ClipData : public QMimeData {
public:
    explicit ClipData(Clip own) : clip(std::move(own)) {}
    [[nodiscard]] QStringList formats() const override { return {kClipFormat}; }

    const Clip clip;

protected:
    [[nodiscard]] QVariant retrieveData(const QString& format, QMetaType /*type*/) const override {
        QByteArray bytes;
        const bool isMade =
            format == kClipFormat && failureOf([&] { bytes = QByteArray::fromStdString(textOfClip(clip)); }).isEmpty();
        return isMade ? bytes : QVariant();
    }
};

} // namespace

std::string textOfClip(const Clip& clip) {
    const Stamp& tiles = clip.tiles;
    Level level = emptyLevel(std::max(tiles.cols, 1), std::max(tiles.rows, 1),
                             clip.objects.empty() ? PixelSize{1, 1} : clip.source.tileSize, "/");
    if (!tiles.empty()) {
        const Stamp own = adoptStamp(level, tiles);
        CellWriter writer;
        forEachCell(level.extent, [&](CellPos cell) { writer.set(cell, own.at(cell.col, cell.row)); });
        setCells(level, addLayer(level, LayerKind::Tiles, "Tiles"), writer.result());
    }
    if (!clip.objects.empty())
        pasteObjects(level, addLayer(level, LayerKind::Objects, "Objects"), clip.source, clip.objects,
                     Copier::Ids::KeptWhereFree);
    editMap(level, [&](Node& map) {
        for (const Property& property : {Property{"col", "int", std::to_string(clip.origin.col)},
                                         {"row", "int", std::to_string(clip.origin.row)},
                                         {"walls", "bool", tiles.isWalls ? "true" : "false"},
                                         {"from", "string", storable(clip.file)}})
            setProperty(map, property);
    });
    return tmxToString(level, {"/", Encoding::Zlib});
}

Clip clipFrom(std::string text, const std::string& name) {
    Clip clip{.tiles = {}, .source = readTmx(std::move(text), name, "/", DiskFiles(BuiltInImage::AlwaysThere))};
    const Level& level = clip.source;
    const auto valueOf = [&level](const char* property) {
        const Property* found = findProperty(*level.properties, property);
        return found != nullptr ? found->value : std::string();
    };
    for (const PlacedLayer& placed : flatten(level.layers)) {
        if (placed.layer->kind == LayerKind::Tiles)
            clip.tiles = capture(level, placed.layer->cells, {level.extent});
        clip.objects.insert(clip.objects.end(), placed.layer->objects.begin(), placed.layer->objects.end());
    }
    clip.tiles.isWalls = valueOf("walls") == "true";
    clip.origin = {floorToInt(parseNumber(valueOf("col")).value_or(0)),
                   floorToInt(parseNumber(valueOf("row")).value_or(0))};
    clip.file = qs(valueOf("from"));
    return clip;
}

void offerToClipboard(Clip clip) {
    QGuiApplication::clipboard()->setMimeData(new ClipData(std::move(clip)));
}

std::optional<Clip> clipOnClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipData*>(data))
        return own->clip;
    if (data == nullptr || !data->hasFormat(kClipFormat))
        return std::nullopt;
    return clipFrom(data->data(kClipFormat).toStdString(), "the clipboard");
}

} // namespace wallsnap
