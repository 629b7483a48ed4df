#include "map_dialogs.h"

#include "errors.h"
#include "level_limits.h"
#include "map_edits.h"
#include "paths.h"
#include "prompts.h"
#include "tmx_reader.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QRadioButton>
#include <QSettings>

namespace wallsnap {
namespace {

struct SpinPair {
    QSpinBox* x;
    QSpinBox* y;
};

SpinPair addPair(FormDialog& dialog, const QString& label, const QString& name, QPoint value, int low, int high,
                 const QString& unit) {
    const SpinPair pair{spinBox(name + "X", value.x(), low, high), spinBox(name + "Y", value.y(), low, high)};
    dialog.form().addRow(label, sideBySide({pair.x, plainLabel(low < 0 ? "," : "×"), pair.y, plainLabel(unit)}));
    return pair;
}

void locateOne(Level& level, const Dependency& file, const std::string& path) {
    const DiskFiles files(BuiltInImage::AlwaysThere);
    if (const Measured found = measureImageAt(path, ImageCheck::Pixels);
        file.kind == Dependency::Kind::Image && !found.size)
        throw FileError(path, "the file " + found.fault);
    Shared<Template> pattern;
    const auto tileset = [&] { return Library(files).tileset(path); };
    if (!repointFile(level, file.path, path, files.measure(), tileset,
                     [&] { return pattern ? pattern : pattern = Library(files).pattern(path); }))
        throw FileError(file.path, "a template names this file, and Wallsnap does not change templates");
}

} // namespace

QComboBox* viewBox(Movement chosen) {
    auto* box = new QComboBox;
    box->setObjectName("view");
    box->addItems({QObject::tr("Top-down"), QObject::tr("Side view (a platformer)")});
    box->setCurrentIndex(static_cast<int>(chosen));
    return box;
}

std::optional<NewMap> askForNewMap(QWidget* parent, const std::vector<Shared<Tileset>>& shared) {
    constexpr int kLargestTilePx = 1024;
    QSettings settings;
    FormDialog dialog(parent, QObject::tr("New Map"), QObject::tr("Create"));
    const SpinPair size =
        addPair(dialog, QObject::tr("&Map size"), "size", settings.value("new/size", QPoint(30, 20)).toPoint(), 3,
                limits::kCellsPerSide, QObject::tr("tiles"));
    const SpinPair tile =
        addPair(dialog, QObject::tr("&Tile size"), "tile", settings.value("new/tile", QPoint(16, 16)).toPoint(), 2,
                kLargestTilePx, QObject::tr("pixels"));
    QComboBox* view =
        viewBox(fromName<Movement>(settings.value("new/view").toString().toStdString()).value_or(Movement::TopDown));
    dialog.form().addRow(QObject::tr("&View"), view);
    auto* takes = new QCheckBox(shared.size() == 1
                                    ? QObject::tr("&Use %1").arg(withoutMnemonics(qs(fileNameOf(shared.front()->path))))
                                    : QObject::tr("&Use the %1 tileset files of this map").arg(shared.size()),
                                &dialog);
    takes->setObjectName("takesTilesets");
    takes->setChecked(!shared.empty());
    takes->setVisible(!shared.empty());
    if (!shared.empty())
        dialog.form().addRow(QString(), takes);
    QLabel* promise = plainLabel();
    const auto describe = [promise](int index) {
        promise->setText(index == 0 ? QObject::tr("You get a walled room with a hero in it, ready to play.")
                                    : QObject::tr("You get a floor with a hero on it, ready to play."));
    };
    describe(view->currentIndex());
    QObject::connect(view, &QComboBox::currentIndexChanged, promise, describe);
    dialog.form().addRow(promise);
    size.x->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    settings.setValue("new/size", QPoint(size.x->value(), size.y->value()));
    settings.setValue("new/tile", QPoint(tile.x->value(), tile.y->value()));
    const auto movement = static_cast<Movement>(view->currentIndex());
    settings.setValue("new/view", qs(nameOf(movement)));
    return NewMap{size.x->value(), size.y->value(), {tile.x->value(), tile.y->value()}, takes->isChecked(), movement};
}

void resizeMapDialog(QWidget* parent, Workbench& bench) {
    const CellRect old = bench.level().extent;
    FormDialog dialog(parent, QObject::tr("Resize Map"), QObject::tr("Resize"));
    const SpinPair size = addPair(dialog, QObject::tr("&New size"), "size", {old.cols, old.rows}, 1,
                                  limits::kCellsPerSide, QObject::tr("tiles"));
    auto* grid = new QGridLayout;
    QButtonGroup anchors;
    for (int i = 0; i < 9; ++i) {
        auto* anchor = new QRadioButton;
        anchor->setObjectName(QString("anchor%1").arg(i));
        anchor->setChecked(i == 0);
        anchors.addButton(anchor, i);
        grid->addWidget(anchor, i / 3, i % 3);
    }
    grid->setColumnStretch(3, 1);
    dialog.form().addRow(QObject::tr("Anchor"), grid);
    dialog.form().addRow(plainLabel(QObject::tr("Tiles outside the new size are removed. Objects are kept.")));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const CellRect area{(old.cols - size.x->value()) * (anchors.checkedId() % 3) / 2,
                        (old.rows - size.y->value()) * (anchors.checkedId() / 3) / 2, size.x->value(), size.y->value()};
    bench.selectCells({});
    bench.applyLarge(QObject::tr("Resize Map"), [area](Level& level, Progress*) { cropMap(level, area); });
}

void offsetMapDialog(QWidget* parent, Workbench& bench) {
    FormDialog dialog(parent, QObject::tr("Offset Map"), QObject::tr("Offset"));
    const SpinPair by = addPair(dialog, QObject::tr("&Right and down"), "by", {}, -limits::kCellsPerSide,
                                limits::kCellsPerSide, QObject::tr("tiles"));
    auto* wrap = new QCheckBox(QObject::tr("&Wrap round the edges"));
    wrap->setEnabled(!bench.level().infinite);
    dialog.form().addRow(QString(), wrap);
    if (dialog.exec() == QDialog::Accepted)
        bench.applyLarge(QObject::tr("Offset Map"),
                         [cols = by.x->value(), rows = by.y->value(),
                          wraps = wrap->isChecked()](Level& level, Progress*) { offsetMap(level, cols, rows, wraps); });
}

void solidLayersDialog(QWidget* parent, Workbench& bench) {
    FormDialog dialog(parent, QObject::tr("Solid Layers"), QObject::tr("OK"));
    dialog.form().addRow(plainLabel(QObject::tr("Everything on a ticked layer is a wall.")));
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it outlives the edit
    const Interpretation before = bench.meaning();
    std::vector<PlacedLayer> layers = flatten(before.level().layers);
    std::erase_if(layers, [](const PlacedLayer& each) {
        return each.layer->kind == LayerKind::Image || each.layer->kind == LayerKind::Group;
    });
    std::ranges::reverse(layers);
    auto* list = new QListWidget;
    for (const PlacedLayer& placed : layers)
        (new QListWidgetItem(qs(placed.layer->name), list))
            ->setCheckState(before.isSolid(placed.layer->key) ? Qt::Checked : Qt::Unchecked);
    dialog.form().addRow(list);
    if (dialog.exec() != QDialog::Accepted)
        return;
    bench.document().apply(QObject::tr("Choose Solid Layers"), [&](Level& level) {
        std::map<Key, CollisionChoice> choices;
        for (int row = 0; row < list->count(); ++row) {
            const PlacedLayer& placed = layers[static_cast<std::size_t>(row)];
            const bool solid = list->item(row)->checkState() == Qt::Checked;
            const CollisionChoice off = collisionChoiceOf(*placed.layer) == CollisionChoice::Solid
                                            ? CollisionChoice::Auto
                                            : CollisionChoice::None;
            if (solid != before.isSolid(placed.layer->key))
                choices[placed.layer->key] = solid ? CollisionChoice::Solid : off;
        }
        setCollisionChoices(level, choices);
    });
}

void locateFileDialog(QWidget* parent, Workbench& bench, const std::string& missing) {
    const QString name = qs(fileNameOf(missing));
    const QString chosen =
        QFileDialog::getOpenFileName(parent, QObject::tr("Locate %1").arg(name), qs(bench.level().folder));
    if (chosen.isEmpty())
        return;
    bench.document().apply(QObject::tr("Locate %1").arg(name), [&](Level& level) {
        const std::string path = namedPathOf(chosen).toStdString();
        for (const Dependency& file : dependenciesOf(level)) {
            const std::string beside = resolvePath(folderOf(path), fileNameOf(file.path));
            if (realPathOf(qs(file.path)) == realPathOf(qs(missing)))
                locateOne(level, file, path);
            else if (file.missing && folderOf(file.path) == folderOf(missing) && DiskFiles().exists(beside))
                locateOne(level, file, beside);
        }
    });
}

} // namespace wallsnap
