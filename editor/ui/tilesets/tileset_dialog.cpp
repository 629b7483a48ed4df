#include "tileset_dialog.h"

#include "errors.h"
#include "marks.h"
#include "prompts.h"
#include "tileset_edits.h"
#include "tmx_reader.h"

#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>

namespace wallsnap {
namespace {

QPixmap previewOf(const QImage& image, const Tileset& tileset, QSize size, double ratio) {
    constexpr int kMostOutlines = 20'000;
    QPixmap preview(size * ratio);
    preview.setDevicePixelRatio(ratio);
    preview.fill(QColor(0x6b7280));
    const double fitting = std::min(1.0 * size.width() / image.width(), 1.0 * size.height() / image.height());
    const double scale = fitting >= 1 ? std::floor(fitting) : fitting;
    QPainter painter(&preview);
    painter.translate((size.width() - image.width() * scale) / 2, (size.height() - image.height() * scale) / 2);
    painter.scale(scale, scale);
    painter.drawImage(0, 0, image);
    painter.setPen(QPen(QColor(colours::kSnap), 0));
    for (int id = 0; id < std::min(tileset.sheetTiles, kMostOutlines); ++id) {
        const ImageRect part = tileset.partOf(id);
        painter.drawRect(part.x, part.y, part.width, part.height);
    }
    return preview;
}

Shared<Tileset> askHowToCut(QWidget* parent, const Level& level, const QString& path) {
    QImageReader reader(path);
    const QImage image = reader.read();
    if (image.isNull())
        throw FileError(path.toStdString(), reader.errorString().toStdString());
    FormDialog dialog(parent, QObject::tr("Add Tileset"), QObject::tr("Add"));
    auto* name = new QLineEdit(QFileInfo(path).completeBaseName());
    QSpinBox* width = spinBox("tileWidth", level.tileSize.width, 1, image.width(), " px");
    QSpinBox* height = spinBox("tileHeight", level.tileSize.height, 1, image.height(), " px");
    QSpinBox* margin = spinBox("margin", 0, 0, image.width(), " px");
    QSpinBox* spacing = spinBox("spacing", 0, 0, image.width(), " px");
    QLabel* preview = plainLabel();
    QLabel* count = plainLabel();
    dialog.form().addRow(QObject::tr("&Name"), name);
    dialog.form().addRow(QObject::tr("&Tile size"), sideBySide({width, plainLabel("×"), height}));
    dialog.form().addRow(QObject::tr("&Margin"), sideBySide({margin, plainLabel(QObject::tr("Spacing")), spacing}));
    dialog.form().addRow(preview);
    dialog.form().addRow(count);
    const auto cut = [&] {
        return sheetTileset(name->text().toStdString(), path.toStdString(), {image.width(), image.height()},
                            {width->value(), height->value()}, margin->value(), spacing->value(), level.folder);
    };
    const auto show = [&] {
        const Tileset tileset = cut();
        preview->setPixmap(previewOf(image, tileset, {480, 300}, dialog.devicePixelRatio()));
        count->setText(QObject::tr("%1 tiles in %2 columns").arg(tileset.sheetTiles).arg(tileset.columns));
        dialog.allowOk(tileset.sheetTiles > 0);
    };
    for (const QSpinBox* box : {width, height, margin, spacing})
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, show);
    show();
    return dialog.exec() == QDialog::Accepted ? share(cut()) : nullptr;
}

} // namespace

void addTilesetFrom(QWidget* parent, Workbench& bench, const QString& path) try {
    const QString real = namedPathOf(path);
    const DiskFiles files(BuiltInImage::AlwaysThere);
    const Shared<Tileset> tileset =
        QStringList{"tsx", "tsj", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)
            ? Library(files).parseTileset(files.read(real.toStdString()), real.toStdString())
            : askHowToCut(parent, bench.level(), real);
    if (!tileset)
        return;
    TilesetUse use;
    bench.document().apply(QObject::tr("Add Tileset"), [&](Level& level) { use = adoptTileset(level, tileset); });
    if (const std::vector<int> ids = tileset->ids(); use.tileset && !ids.empty())
        bench.toolbox().setStamp({1, 1, {use.firstGid + static_cast<Gid>(ids.front())}, bench.level().tilesets});
} catch (const FileError& error) {
    showError(parent, QObject::tr("The tileset could not be added."), qs(error.what()));
}

void chooseAndAddTileset(QWidget* parent, Workbench& bench, const QString& folder) {
    QString patterns = "*.tsx *.tsj *.json";
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns += " *." + QString::fromLatin1(format);
    const QString path = QFileDialog::getOpenFileName(parent, QObject::tr("Add Tileset"), folder,
                                                      QObject::tr("Images and tilesets (%1)").arg(patterns), nullptr,
                                                      QFileDialog::HideNameFilterDetails);
    if (!path.isEmpty())
        addTilesetFrom(parent, bench, path);
}

} // namespace wallsnap
