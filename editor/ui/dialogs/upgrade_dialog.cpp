#include "upgrade_dialog.h"

#include "area.h"
#include "backdrop.h"
#include "camera.h"
#include "layer_edits.h"
#include "marks.h"
#include "prompts.h"

namespace wallsnap {
namespace {

std::vector<CellPos> cellsThatChange(const sim::Space& before, const sim::Space& after, Progress* progress) {
    std::vector<CellPos> cells;
    const sim::Walls walls = after.walls();
    forEachCell(extentOf(after.shape()), [&](CellPos cell) {
        if (cell.col == after.shape().origin.col)
            report(progress, 1);
        if (before.at(cell) != after.at(cell) ||
            (after.at(cell) == sim::Cell::Walkable && walls.shapeIn(grownBy(walls.grid().boxOf(cell), 1)) != nullptr))
            cells.push_back(cell);
    });
    return cells;
}

QLabel* pictureOfChange(const Interpretation& meaning, const std::vector<CellPos>& changed, LevelPainter& art) {
    constexpr double kLongestPx = 420;
    const Level& level = meaning.level();
    CellRect cells;
    for (const CellPos cell : changed)
        cells = cells.united({cell.col, cell.row, 1, 1});
    const Rect shown = pixelsOf(cells.grown(2).intersected(level.extent), level.tileSize);
    const double scale = std::min(4.0, kLongestPx / std::max(shown.width, shown.height));
    const QRect area = toDevice(shown, scale);
    QPixmap picture(area.size().expandedTo({1, 1}));
    QPainter painter(&picture);
    painter.translate(-area.topLeft());
    Backdrop{&meaning, &meaning.terrain(), true}.paint(painter, art, scale, area);
    for (const CellPos cell : changed)
        painter.fillRect(toDevice(pixelsOf({cell.col, cell.row, 1, 1}, level.tileSize), scale),
                         faded(colours::kSnap, 0.3));
    painter.end();
    auto* label = new QLabel;
    label->setPixmap(picture);
    return label;
}

} // namespace

void upgradeDialog(QWidget* parent, Workbench& bench) {
    const Interpretation before =
        bench.meaning(); // NOLINT(performance-unnecessary-copy-initialization): for another thread
    std::optional<Interpretation> after;
    std::vector<CellPos> changed;
    const bool isKnown = runWithProgress(parent, QObject::tr("Comparing the walls"), [&](Progress* progress) {
        Level level = before.level();
        upgradeFormat(level);
        changed = cellsThatChange(before.terrain(), after.emplace(interpret(level, before.rules(), progress)).terrain(),
                                  progress);
    });
    if (!isKnown || !after)
        return;
    FormDialog dialog(parent, QObject::tr("Upgrade to Exact Walls"), QObject::tr("Upgrade"));
    QLabel* text = plainLabel(
        QObject::tr("This map rounds its walls to whole cells. Upgraded, it has them exactly where they are drawn.") +
            ' ' +
            (changed.empty() ? QObject::tr("None of its present walls changes.")
                             : QObject::tr("The amber cells change, %1 in all, so saved replays may end differently.")
                                   .arg(changed.size())),
        true);
    text->setObjectName("change");
    dialog.form().addRow(text);
    if (!changed.empty()) {
        LevelPainter art(picturesOf(bench.document().store()));
        dialog.form().addRow(sideBySide({plainLabel(QObject::tr("Now")), plainLabel(QObject::tr("Upgraded"))}));
        dialog.form().addRow(
            sideBySide({pictureOfChange(before, changed, art), pictureOfChange(*after, changed, art)}));
    }
    if (dialog.exec() == QDialog::Accepted)
        bench.applyLarge(QObject::tr("Upgrade to Exact Walls"), [](Level& level, Progress*) { upgradeFormat(level); });
}

} // namespace wallsnap
