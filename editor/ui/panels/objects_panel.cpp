#include "objects_panel.h"

#include "caption.h"
#include "object_looks.h"
#include "picking.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace wallsnap {

/// Rows are worked out as they are shown, since a map may have a hundred thousand objects.
class ObjectRows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Each word must be in an object's name, type, id, layer, text or properties.
    void show(const Interpretation& meaning, const QStringList& words) {
        beginResetModel();
        level_ = meaning.level();
        looks_.emplace(meaning);
        objects_ = allObjects(level_);
        std::erase_if(objects_, [&](const PlacedObject& placed) {
            const QString text = words.isEmpty() ? QString() : wordsOf(placed);
            return !std::ranges::all_of(
                words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        });
        endResetModel();
    }
    [[nodiscard]] Key keyAt(int row) const { return objects_[static_cast<std::size_t>(row)].object->key; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(objects_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const PlacedObject& placed = objects_[static_cast<std::size_t>(index.row())];
        const bool isId = index.column() == 1;
        if (role == Qt::DisplayRole)
            return isId ? QString::number(placed.object->id) : titleOf(*placed.object);
        if (role == Qt::DecorationRole && !isId && looks_)
            return QColor(looks_->colourOf(placed));
        if (role == Qt::ToolTipRole)
            return asToolTip(tr("%1 on \"%2\"").arg(qs(describe(*placed.object)), qs(placed.layer->name)));
        return role == Qt::TextAlignmentRole && isId ? QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter)
                                                     : QVariant();
    }

private:
    [[nodiscard]] QString titleOf(const Object& object) const {
        const std::map<Shape, QString> shapes{{Shape::Rectangle, tr("rectangle")}, {Shape::Ellipse, tr("ellipse")},
                                              {Shape::Capsule, tr("capsule")},     {Shape::Point, tr("point")},
                                              {Shape::Polygon, tr("polygon")},     {Shape::Polyline, tr("polyline")}};
        QStringList parts{qs(object.name), qs(classOf(level_, object))};
        parts.removeAll(QString());
        if (!parts.isEmpty())
            return parts.join(" · ").simplified();
        if (const std::optional<Caption> caption = captionOf(object))
            return "“" + qs(caption->text).simplified() + "”";
        return object.gid != 0 ? tr("tile %1").arg(level_.tileOf(object).id) : shapes.at(object.shape);
    }
    [[nodiscard]] QString wordsOf(const PlacedObject& placed) const {
        QStringList parts{titleOf(*placed.object), QString::number(placed.object->id), qs(placed.layer->name)};
        for (const Property& property : placed.object->properties)
            parts << qs(property.name) << qs(property.value);
        return parts.join('\n');
    }

    Level level_;
    std::optional<ObjectLooks> looks_;
    std::vector<PlacedObject> objects_;
};

ObjectsPanel::ObjectsPanel(CurrentMap& current, const Actions& actions)
    : current_(current), rows_(new ObjectRows(this)), rebuilding_([this] { rebuild(); }) {
    search_->setObjectName("objectSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("objectList");
    list_->setAccessibleName(tr("Objects"));
    list_->setModel(rows_);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({10, 10});
    list_->setMinimumHeight(40);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->resizeSection(1, fontMetrics().horizontalAdvance("000000"));
    setFocusProxy(search_);
    QWidget* templates = actions.buttons(Shelf::Templates);
    templates->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    templates->findChild<QToolButton*>()->setPopupMode(QToolButton::InstantPopup);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(3);
    layout->addWidget(sideBySide({search_, templates}));
    layout->addWidget(list_, 1);

    connect(search_, &QLineEdit::textChanged, this, &ObjectsPanel::rebuild);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        list_->setFocus();
        list_->setCurrentIndex(rows_->index(0, 0));
    });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectsPanel::chooseFromList);
    connect(list_, &QTreeView::activated, this, &ObjectsPanel::chooseFromList);
    connect(list_, &QWidget::customContextMenuRequested, this, [this, &actions](QPoint at) {
        chooseFromList();
        actions.popUp(Shelf::ObjectMenu, list_->viewport()->mapToGlobal(at));
    });
    connect(&current, &CurrentMap::levelChanged, this,
            [this](const Change& change) { isStale_ = isStale_ || change.objects; });
    connect(&current, &CurrentMap::stateChanged, this, [this] { rebuilding_.request(); });
}

void ObjectsPanel::setWanted(bool wanted) {
    isWanted_ = wanted;
    rebuilding_.request();
}

void ObjectsPanel::rebuild() {
    if (!isWanted_)
        return;
    const QScopedValueRollback following(isFollowing_, true);
    const int scroll = list_->verticalScrollBar()->value();
    if (std::exchange(isStale_, false) || shownSearch_ != search_->text()) {
        shownSearch_ = search_->text();
        rows_->show(current_.document().meaning(), shownSearch_.split(' ', Qt::SkipEmptyParts));
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scroll);
    }
    showSelection();
}

void ObjectsPanel::showSelection() {
    const std::set<Key> selected(current_.bench().selectedObjects().begin(), current_.bench().selectedObjects().end());
    QItemSelection selection;
    for (int row = 0, first = 0; row < rows_->rowCount({}); ++row) {
        if (!selected.contains(rows_->keyAt(row)))
            first = row + 1;
        else if (row + 1 == rows_->rowCount({}) || !selected.contains(rows_->keyAt(row + 1)))
            selection.select(rows_->index(first, 0), rows_->index(row, 1));
    }
    if (selection == list_->selectionModel()->selection())
        return;
    list_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selected.size() == 1 && !selection.isEmpty())
        list_->scrollTo(selection.first().topLeft());
}

void ObjectsPanel::chooseFromList() {
    if (isFollowing_ || isStale_)
        return;
    Workbench& bench = current_.bench();
    std::vector<Key> keys;
    for (const QModelIndex& index : list_->selectionModel()->selectedRows())
        keys.push_back(rows_->keyAt(index.row()));
    const std::optional<PlacedObject> only = keys.size() == 1 ? findObject(bench.level(), keys.front()) : std::nullopt;
    const bool isPicking = bench.kit().tool == ToolId::PickObject;
    bench.toolbox().setTool(ToolId::Select);
    if (const auto picked = std::exchange(bench.whenPicked, {}); only && picked && isPicking) {
        picked(Object(*only->object));
        return;
    }
    bench.selectCells({});
    bench.selectObjects(keys);
    if (only)
        current_.canvas().reveal(gripOf(bench.level(), bench.document().cast(), *only).rect);
}

} // namespace wallsnap
