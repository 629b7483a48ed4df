#include "property_editor.h"

#include "art.h"
#include "ids.h"
#include "text.h"
#include "theme.h"
#include "wheelless.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QToolButton>

namespace wallsnap {
namespace {

enum PropertyColumn : std::uint8_t { kPropertyName, kPropertyValue, kPickColumn };
constexpr int kTypeRole = Qt::UserRole;

PropertyPath pathOf(const QTreeWidgetItem* item) {
    PropertyPath path;
    for (; item != nullptr; item = item->parent())
        path.insert(path.begin(), item->data(kPropertyName, Qt::UserRole).toString().toStdString());
    return path;
}

void storeValue(Level& level, const Subject& subject, const PropertyPath& path, const std::string& type,
                const std::string& value) {
    for (const PropertyTree& tree : std::span(subject.properties).first(subject.project ? 1 : 0))
        materialise(level, subject.owners, tree, path);
    setPropertyAt(level, subject.owners, path, type, value);
}

/// `text` as TMX writes a value of `type`; nothing if it is not one.
std::optional<std::string> valueFor(const std::string& type, const QString& text) {
    const std::string plain = storable(text);
    if (type == "int" || type == "object")
        return parseWhole(plain) ? std::optional(std::to_string(parseWhole(plain).value_or(0))) : std::nullopt;
    if (type == "float")
        return parseNumber(plain) ? std::optional(std::string(trimmed(plain))) : std::nullopt;
    if (type == "bool")
        return parseBool(plain) ? std::optional<std::string>(parseBool(plain) == true ? "true" : "false")
                                : std::nullopt;
    if (type == "color" && !plain.empty())
        return colourFrom(plain).isValid() ? std::optional(colourFrom(plain).name(QColor::HexArgb).toStdString())
                                           : std::nullopt;
    return type == "class" || type == "list" ? std::nullopt : std::optional(plain);
}

} // namespace

PropertyEditor::PropertyEditor(CurrentBench& current) : current_(current), rebuilding_([this] { rebuild(); }) {
    tree_->setObjectName("properties");
    tree_->setColumnCount(3);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(22);
    tree_->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(kPickColumn, QHeaderView::Fixed);
    tree_->header()->resizeSection(kPickColumn, 22);
    tree_->setIndentation(12);
    tree_->setMinimumHeight(3 * fontMetrics().height());
    tree_->setHeaderHidden(true);
    tree_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tree_->setSelectionBehavior(QAbstractItemView::SelectItems);
    const auto button = [this](const QString& name, const QString& text, void (PropertyEditor::*run)()) {
        QToolButton* made = iconButton(name + "Property", name, text);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(sideBySide({plainLabel(tr("Custom properties")), new QWidget,
                                  button("add", tr("Add a property"), &PropertyEditor::addProperty),
                                  button("delete", tr("Remove the property"), &PropertyEditor::removeCurrent)}));
    layout->addWidget(tree_, 1);
    connect(tree_, &QTreeWidget::itemChanged, this, &PropertyEditor::commit);
    connect(tree_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item, int column) {
        if (column != kPropertyValue || !item->text(column).contains('\n'))
            return;
        // One line would flatten it. Later, since the dialog may outlive the item.
        QTimer::singleShot(0, this,
                           [this, path = pathOf(item), old = item->text(column),
                            type = item->data(column, kTypeRole).toString().toStdString()] {
                               bool accepted = false;
                               const QString text =
                                   QInputDialog::getMultiLineText(this, tr("Edit Text"), {}, old, &accepted);
                               if (accepted)
                                   setValue(path, type, storable(text));
                           });
    });
}

void PropertyEditor::setSubject(Subject subject) {
    const bool same = subject.inherited == subject_.inherited && subject.properties == subject_.properties &&
                      subject.project == subject_.project;
    subject_ = std::move(subject);
    if (!same)
        rebuild();
}

QTreeWidgetItem* PropertyEditor::addRow(QTreeWidgetItem* parent, const PropertyEntry& entry) {
    const auto& [name, property, members, customType, isDefault] = entry;
    auto* item = new QTreeWidgetItem(parent, {qs(name), qs(property.value)});
    item->setData(kPropertyName, Qt::UserRole, qs(name));
    item->setData(kPropertyValue, kTypeRole, qs(property.type));
    item->setToolTip(kPropertyName, asToolTip(qs(name + ": " + (customType.empty() ? property.type : customType))));
    item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, property.value.find('\n') == std::string::npos));
    if (property.type == "bool")
        item->setCheckState(kPropertyValue, parseBool(property.value) == true ? Qt::Checked : Qt::Unchecked);
    if (const QColor colour = colourFrom(property.value); property.type == "color" && colour.isValid())
        item->setData(kPropertyValue, Qt::DecorationRole, colour);
    if (isDefault)
        for (const int column : {kPropertyName, kPropertyValue})
            item->setForeground(column, palette().placeholderText());
    if (const CustomType* type = subject_.project ? subject_.project->type(customType) : nullptr;
        type != nullptr && type->form != CustomType::Form::Class && !customType.empty())
        addChoices(item, *type, property.value);
    else if (property.type == "object")
        addPicker(item, property.value);
    else if (property.type == "class")
        item->setText(kPropertyValue, qs(customType));
    for (const PropertyEntry& member : members)
        addRow(item, member);
    return item;
}

void PropertyEditor::addChoices(QTreeWidgetItem* item, const CustomType& type, const std::string& value) {
    const std::set<std::size_t> chosen = type.chosenIn(value);
    const auto choose = [this, path = pathOf(item), type](const std::set<std::size_t>& now) {
        setValue(path, type.isNumber ? "int" : "string", type.textFor(now));
    };
    if (type.form == CustomType::Form::Enum) {
        auto* list = new Wheelless<QComboBox>;
        for (const std::string& each : type.values)
            list->addItem(qs(each));
        list->setPlaceholderText(qs(value));
        list->setCurrentIndex(chosen.empty() ? -1 : static_cast<int>(*chosen.begin()));
        connect(list, &QComboBox::activated, this, [choose](int index) { choose({static_cast<std::size_t>(index)}); });
        tree_->setItemWidget(item, kPropertyValue, list);
        return;
    }
    for (std::size_t i = 0; i < type.values.size(); ++i) {
        auto* row = new QTreeWidgetItem(item, {qs(type.values[i])});
        row->setFlags(Qt::ItemIsEnabled);
        auto* box = new QCheckBox;
        box->setAccessibleName(qs(type.values[i]));
        box->setChecked(chosen.contains(i));
        connect(box, &QCheckBox::toggled, this, [choose, now = chosen, i](bool on) mutable {
            on ? static_cast<void>(now.insert(i)) : static_cast<void>(now.erase(i));
            choose(now);
        });
        tree_->setItemWidget(row, kPropertyValue, box);
    }
}

void PropertyEditor::addPicker(QTreeWidgetItem* item, const std::string& value) {
    QToolButton* button = iconButton("pickObject", "pick", tr("Pick the object on the map, or in the Objects panel"));
    button->setIconSize({14, 14});
    connect(button, &QToolButton::clicked, this, [this, path = pathOf(item)] { pick(path); });
    tree_->setItemWidget(item, kPickColumn, button);
    tree_->setColumnHidden(kPickColumn, false);
    for (const PlacedObject& placed : allObjects(current_.level()))
        if (placed.object->id != 0 && placed.object->id == parseWhole(value))
            item->setToolTip(kPropertyValue, asToolTip(qs(describe(*placed.object))));
}

void PropertyEditor::pick(const PropertyPath& path) {
    current_.bench().pickObject([&document = current_.document(), subject = subject_, path](const Object& target) {
        document.apply(tr("Change Property"), [&](Level& level) {
            if (target.id == 0)
                addMissingIds(level);
            const std::optional<PlacedObject> now = findObject(level, target.key);
            const int id = now ? now->object->id : 0;
            storeValue(level, subject, path, "object", std::to_string(id));
        });
    });
    emit picking();
}

void PropertyEditor::setValue(const PropertyPath& path, const std::string& type, const std::string& value) {
    edit(tr("Change Property"), [&](Level& level, const Owners&) { storeValue(level, subject_, path, type, value); });
}

void PropertyEditor::rebuild() {
    const QSignalBlocker quiet(tree_);
    const PropertyPath chosen = pathOf(tree_->currentItem());
    tree_->clear();
    tree_->setColumnHidden(kPickColumn, true);
    std::map<std::string, std::vector<const PropertyEntry*>> byName;
    for (const PropertyTree& tree : subject_.properties)
        for (const PropertyEntry& entry : tree)
            byName[entry.name].push_back(&entry);
    for (const auto& [name, entries] : byName) {
        const PropertyEntry& first = *entries.front();
        QTreeWidgetItem* item = addRow(tree_->invisibleRootItem(), first);
        if (entries.size() < subject_.properties.size() ||
            !std::ranges::all_of(entries,
                                 [&first](const PropertyEntry* other) { return other->property == first.property; }))
            item->setText(kPropertyValue, tr("(differs)"));
        if (!chosen.empty() && chosen.front() == name)
            tree_->setCurrentItem(item, kPropertyValue);
    }
    for (const Property& property : subject_.inherited)
        if (!byName.contains(property.name))
            addRow(tree_->invisibleRootItem(), {property.name, property})
                ->setForeground(kPropertyName, palette().placeholderText());
    tree_->setRootIsDecorated(std::ranges::any_of(tree_->findItems({}, Qt::MatchContains),
                                                  [](const QTreeWidgetItem* item) { return item->childCount() > 0; }));
    tree_->expandAll();
}

void PropertyEditor::edit(const QString& text, const std::function<void(Level&, const Owners&)>& edit) {
    current_.document().apply(text, [&](Level& level) { edit(level, subject_.owners); });
    rebuilding_.request();
}

void PropertyEditor::addProperty() {
    FormDialog dialog(this, tr("Add Property"), tr("Add"));
    auto* name = new QLineEdit;
    auto* type = new QComboBox;
    auto* value = new QLineEdit;
    name->setObjectName("name");
    value->setObjectName("value");
    type->addItems({"string", "int", "float", "bool", "color", "file", "object"});
    const int plainTypes = type->count();
    const Shared<Project> project = subject_.project;
    if (project)
        for (const auto& entry : project->types)
            if (entry.second.form != CustomType::Form::Class || entry.second.uses.empty() ||
                entry.second.uses.contains("property"))
                type->addItem(qs(entry.second.name));
    const auto custom = [&] {
        return type->currentIndex() >= plainTypes ? project->type(type->currentText().toStdString()) : nullptr;
    };
    dialog.form().addRow(tr("&Name"), name);
    dialog.form().addRow(tr("&Type"), type);
    dialog.form().addRow(tr("&Value"), value);
    const auto property = [&]() -> std::optional<Property> {
        std::string kind = type->currentText().toStdString();
        std::optional<std::string> text =
            value->text().isEmpty() && !valueFor(kind, {}) ? valueFor(kind, "0") : valueFor(kind, value->text());
        if (const CustomType* own = custom()) {
            kind = own->form == CustomType::Form::Class ? "class" : (own->isNumber ? "int" : "string");
            text = own->textFor(own->form == CustomType::Form::Enum && !own->values.empty() ? std::set<std::size_t>{0}
                                                                                            : std::set<std::size_t>());
        }
        // Names match in any letter case, so a second spelling would replace the first.
        const bool taken =
            std::ranges::all_of(subject_.properties, [wanted = storable(name->text())](const PropertyTree& tree) {
                return std::ranges::any_of(tree, [&](const PropertyEntry& entry) {
                    return !entry.isDefault && equalsIgnoringCase(entry.name, wanted);
                });
            });
        return text && !taken && !name->text().isEmpty() ? std::optional(Property{storable(name->text()), kind, *text})
                                                         : std::nullopt;
    };
    const auto review = [&] {
        value->setEnabled(custom() == nullptr);
        dialog.allowOk(property().has_value());
    };
    connect(name, &QLineEdit::textChanged, &dialog, review);
    connect(value, &QLineEdit::textChanged, &dialog, review);
    connect(type, &QComboBox::currentIndexChanged, &dialog, review);
    review();
    const std::optional<Property> added = dialog.exec() == QDialog::Accepted ? property() : std::nullopt;
    if (!added)
        return;
    edit(tr("Add Property"), [&](Level& level, const Owners& owners) {
        wallsnap::addProperty(level, owners, *added, custom() != nullptr ? custom()->name : "");
    });
    if (added->type == "object" && added->value == "0")
        pick({added->name});
}

void PropertyEditor::removeCurrent() {
    if (const PropertyPath path = pathOf(tree_->currentItem()); !path.empty())
        edit(tr("Remove Property"), [&](Level& level, const Owners& owners) { removePropertyAt(level, owners, path); });
}

void PropertyEditor::commit(QTreeWidgetItem* item, int column) {
    const PropertyPath path = pathOf(item);
    const std::string type = item->data(kPropertyValue, kTypeRole).toString().toStdString();
    if (column == kPropertyName) {
        edit(tr("Rename Property"), [&](Level& level, const Owners& owners) {
            renamePropertyAt(level, owners, path, storable(item->text(kPropertyName)));
        });
        return;
    }
    const bool ticked = item->checkState(kPropertyValue) == Qt::Checked;
    const std::optional<std::string> value =
        valueFor(type, type == "bool" ? QVariant(ticked).toString() : item->text(kPropertyValue));
    if (!value)
        emit current_.bench().told(
            tr("\"%1\" is not a value of the type %2.").arg(item->text(kPropertyValue), qs(type)));
    value ? setValue(path, type, *value) : rebuilding_.request();
}

} // namespace wallsnap
