#include "cut_dialog.h"

#include "disk.h"
#include "marks.h"
#include "paths.h"
#include "prompts.h"
#include "tileset_edits.h"

#include <QGraphicsPixmapItem>
#include <QGraphicsView>
#include <QLineEdit>
#include <QWheelEvent>

namespace wallsnap {

namespace {

/// An image with a frame round each tile. The wheel zooms, and a drag pans.
class CutPreview : public QGraphicsView {
public:
    explicit CutPreview(const QImage& image) {
        setObjectName("preview");
        setScene(new QGraphicsScene(this));
        scene()->addPixmap(QPixmap::fromImage(image));
        setBackgroundBrush(QColor(0x6b7280));
        setDragMode(ScrollHandDrag);
        setTransformationAnchor(AnchorUnderMouse);
    }

    void showCut(Tileset tileset) {
        tileset_ = std::move(tileset);
        viewport()->update();
    }
    void zoomBy(int steps) {
        const double now = std::clamp(transform().m11() * std::exp2(steps), 1.0 / 32, 32.0);
        setTransform(QTransform::fromScale(now, now));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        // Near enough to see whether a line falls between two tiles.
        const double fitting =
            std::min(viewport()->width() / sceneRect().width(), viewport()->height() / sceneRect().height());
        const double zoom =
            std::exp2(std::floor(std::log2(std::max(fitting, 16.0 / std::max(1, tileset_.tileSize.width)))));
        setTransform(QTransform::fromScale(zoom, zoom));
        centerOn(0, 0);
    }
    void wheelEvent(QWheelEvent* event) override {
        if (event->angleDelta().y() != 0)
            zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
    }
    void drawForeground(QPainter* painter, const QRectF& seen) override {
        constexpr double kSmallestFramePx = 4;
        if (tileset_.sheetTiles == 0 ||
            std::min(tileset_.tileSize.width, tileset_.tileSize.height) * transform().m11() < kSmallestFramePx)
            return;
        const Rect inside{seen.x() - tileset_.margin, seen.y() - tileset_.margin, seen.width(), seen.height()};
        const CellRect sheet{0, 0, tileset_.columns, tileset_.sheetTiles / tileset_.columns};
        painter->setPen(QPen(QColor(colours::kSnap), 0));
        forEachCell(cellsAround(inside, {tileset_.tileSize.width + tileset_.spacing,
                                         tileset_.tileSize.height + tileset_.spacing})
                        .intersected(sheet),
                    [&](CellPos place) {
                        const ImageRect part = tileset_.partOf(static_cast<int>(sheet.indexOf(place)));
                        painter->drawRect(QRectF(part.x, part.y, part.width, part.height));
                    });
    }

private:
    Tileset tileset_;
};

QString consequencesOf(const Tileset& present, const Tileset& cut) {
    QStringList notes;
    if (cut.columns < present.columns ||
        cut.sheetTiles * std::int64_t{present.columns} < present.sheetTiles * std::int64_t{cut.columns})
        notes.append(QObject::tr("Tiles beyond the new last column or row lose their marks, shapes and terrains, and "
                                 "show wrong pictures where they are placed."));
    if (cut.columns != present.columns && !present.path.empty())
        notes.append(QObject::tr("This map's tiles keep their places in the sheet, but other maps and templates that "
                                 "use %1 will show wrong tiles.")
                         .arg(qs(fileNameOf(present.path))));
    return notes.join(' ');
}

} // namespace

std::optional<NamedCut> askHowToCut(QWidget* parent, const QImage& image, const NamedCut& start,
                                    const Tileset* present) {
    FormDialog dialog(parent, present != nullptr ? QObject::tr("Tileset Settings") : QObject::tr("Add Tileset"),
                      present != nullptr ? QObject::tr("OK") : QObject::tr("Add"));
    auto* name = new QLineEdit(qs(start.name));
    QSpinBox* width = spinBox("tileWidth", start.cut.tileSize.width, 1, image.width(), " px");
    QSpinBox* height = spinBox("tileHeight", start.cut.tileSize.height, 1, image.height(), " px");
    QSpinBox* margin = spinBox("margin", start.cut.margin, 0, image.width(), " px");
    QSpinBox* spacing = spinBox("spacing", start.cut.spacing, 0, image.width(), " px");
    auto* preview = new CutPreview(image);
    preview->setMinimumSize(QSize(640, 400).boundedTo(parent->window()->size() * 0.55));
    QLabel* count = plainLabel();
    QLabel* note = plainLabel({}, true);
    note->setObjectName("note");
    QToolButton* smaller = iconButton("previewOut", "zoom-out", QObject::tr("Zoom out"));
    QToolButton* larger = iconButton("previewIn", "zoom-in", QObject::tr("Zoom in"));
    QObject::connect(smaller, &QToolButton::clicked, preview, [preview] { preview->zoomBy(-1); });
    QObject::connect(larger, &QToolButton::clicked, preview, [preview] { preview->zoomBy(1); });
    dialog.form().addRow(QObject::tr("&Name"), name);
    dialog.form().addRow(QObject::tr("&Tile size"),
                         sideBySide({width, plainLabel("×"), height, plainLabel(QObject::tr("  Margin")), margin,
                                     plainLabel(QObject::tr("  Spacing")), spacing}));
    dialog.form().addRow(preview);
    dialog.form().addRow(sideBySide({count, new QWidget, smaller, larger}));
    dialog.form().addRow(note);
    const auto cut = [&] { return SheetCut{{width->value(), height->value()}, margin->value(), spacing->value()}; };
    const auto show = [&] {
        const Tileset tileset = sheetTileset({}, "/sheet", {image.width(), image.height()}, cut().tileSize,
                                             cut().margin, cut().spacing, "/");
        preview->showCut(tileset);
        count->setText(QObject::tr("%1 tiles in %2 columns").arg(tileset.sheetTiles).arg(tileset.columns));
        note->setText(present != nullptr ? consequencesOf(*present, tileset) : QString());
        dialog.allowOk(tileset.sheetTiles > 0);
    };
    for (const QSpinBox* box : {width, height, margin, spacing})
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, show);
    show();
    return dialog.exec() == QDialog::Accepted ? std::optional(NamedCut{storable(name->text()), cut()}) : std::nullopt;
}

} // namespace wallsnap
