#include "property_editor.h"

#include "text.h"
#include "theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QToolButton>

namespace wallsnap {
namespace {

enum PropertyColumn : std::uint8_t { kPropertyName, kPropertyValue };
constexpr int kTypeRole = Qt::UserRole;

std::vector<std::string> pathOf(const QTreeWidgetItem* item) {
    std::vector<std::string> path;
    for (; item != nullptr; item = item->parent())
        path.insert(path.begin(), item->data(kPropertyName, Qt::UserRole).toString().toStdString());
    return path;
}

QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const std::string& name, const Property& property,
                        const Node* element) {
    auto* item = new QTreeWidgetItem(parent, {qs(name), qs(property.value)});
    item->setData(kPropertyName, Qt::UserRole, qs(name));
    item->setData(kPropertyValue, kTypeRole, qs(property.type));
    item->setToolTip(kPropertyName, asToolTip(qs(name + ": " + property.type)));
    item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, property.value.find('\n') == std::string::npos));
    if (property.type == "bool")
        item->setCheckState(kPropertyValue, parseBool(property.value) == true ? Qt::Checked : Qt::Unchecked);
    if (const QColor colour = colourFrom(property.value); property.type == "color" && colour.isValid())
        item->setData(kPropertyValue, Qt::DecorationRole, colour);
    if (element != nullptr)
        for (const auto& [own, member] : membersOf(*element))
            addRow(item, own, propertyFrom(*member), member);
    return item;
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

PropertyEditor::PropertyEditor(Workspace& workspace) : workspace_(workspace), rebuilding_([this] { rebuild(); }) {
    tree_->setObjectName("properties");
    tree_->setHeaderLabels({tr("Property"), tr("Value")});
    tree_->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree_->setIndentation(12);
    tree_->setMinimumHeight(110);
    tree_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tree_->setSelectionBehavior(QAbstractItemView::SelectItems);
    const auto button = [this](const QString& name, const QString& text, void (PropertyEditor::*run)()) {
        auto* made = new QToolButton;
        made->setObjectName(name + "Property");
        made->setIcon(icon(name));
        made->setText(text);
        made->setToolTip(text);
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
        QTimer::singleShot(0, this, [this, path = pathOf(item), old = item->text(column)] {
            bool accepted = false;
            const QString text = QInputDialog::getMultiLineText(this, tr("Edit Text"), {}, old, &accepted);
            if (accepted)
                edit(tr("Change Property"), [&](Node& owner) {
                    if (Node* element = memberAt(owner, path))
                        setPropertyValue(*element, storable(text));
                });
        });
    });
}

void PropertyEditor::setSubject(Subject subject) {
    const auto sameProperties = [](const Node& a, const Node& b) {
        const auto same = [](const auto& x, const auto& y) { return *x.second == *y.second; };
        return std::ranges::equal(membersOf(a), membersOf(b), same);
    };
    const bool same = subject.inherited == subject_.inherited &&
                      std::ranges::equal(subject.elements, subject_.elements, sameProperties);
    subject_ = std::move(subject);
    if (!same)
        rebuild();
}

void PropertyEditor::rebuild() {
    const QSignalBlocker quiet(tree_);
    const std::vector<std::string> current = pathOf(tree_->currentItem());
    tree_->clear();
    std::map<std::string, std::vector<const Node*>> byName;
    for (const Node& owner : subject_.elements)
        for (const auto& [name, element] : membersOf(owner))
            byName[name].push_back(element);
    for (const auto& [name, elements] : byName) {
        const Property property = propertyFrom(*elements.front());
        QTreeWidgetItem* item = addRow(tree_->invisibleRootItem(), name, property, elements.front());
        if (elements.size() < subject_.elements.size() ||
            !std::ranges::all_of(elements, [&](const Node* other) { return propertyFrom(*other) == property; }))
            item->setText(kPropertyValue, tr("(differs)"));
        if (!current.empty() && current.front() == name)
            tree_->setCurrentItem(item, kPropertyValue);
    }
    for (const Property& property : subject_.inherited)
        if (!byName.contains(property.name))
            addRow(tree_->invisibleRootItem(), property.name, property, nullptr)
                ->setForeground(kPropertyName, palette().placeholderText());
    tree_->expandAll();
}

void PropertyEditor::edit(const QString& text, const NodeEdit& edit) {
    if (subject_.edit)
        workspace_.document().apply(text, [&](Level& level) { subject_.edit(level, edit); });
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
    dialog.form().addRow(tr("&Name"), name);
    dialog.form().addRow(tr("&Type"), type);
    dialog.form().addRow(tr("&Value"), value);
    const auto property = [&]() -> std::optional<Property> {
        const std::string kind = type->currentText().toStdString();
        const std::optional<std::string> text =
            value->text().isEmpty() && !valueFor(kind, {}) ? valueFor(kind, "0") : valueFor(kind, value->text());
        // Names match in any letter case, so a second spelling would replace the first.
        const bool taken = std::ranges::all_of(subject_.elements, [&](const Node& owner) {
            const std::vector<Property> present = propertiesOf(owner);
            return findProperty(present, storable(name->text())) != nullptr;
        });
        return text && !taken && !name->text().isEmpty() ? std::optional(Property{storable(name->text()), kind, *text})
                                                         : std::nullopt;
    };
    const auto review = [&] { dialog.allowOk(property().has_value()); };
    connect(name, &QLineEdit::textChanged, &dialog, review);
    connect(value, &QLineEdit::textChanged, &dialog, review);
    connect(type, &QComboBox::currentIndexChanged, &dialog, review);
    review();
    if (const std::optional<Property> added = dialog.exec() == QDialog::Accepted ? property() : std::nullopt)
        edit(tr("Add Property"), [&](Node& owner) { wallsnap::setProperty(owner, *added); });
}

void PropertyEditor::removeCurrent() {
    if (const std::vector<std::string> path = pathOf(tree_->currentItem()); !path.empty())
        edit(tr("Remove Property"), [&](Node& owner) {
            Node* holder = memberAt(owner, std::span(path).first(path.size() - 1));
            const Node* element = memberAt(owner, path);
            if (element != nullptr && element->is("item"))
                holder->children.erase(holder->children.begin() + (element - holder->children.data()));
            else if (element != nullptr)
                removeProperty(*holder, path.back());
        });
}

void PropertyEditor::commit(QTreeWidgetItem* item, int column) {
    const std::vector<std::string> path = pathOf(item);
    const std::string type = item->data(kPropertyValue, kTypeRole).toString().toStdString();
    if (column == kPropertyName) {
        std::vector<std::string> renamed = path;
        renamed.back() = storable(item->text(kPropertyName));
        edit(tr("Rename Property"), [&](Node& owner) {
            Node* element = memberAt(owner, path);
            if (element != nullptr && element->is("property") && !renamed.back().empty() &&
                memberAt(owner, renamed) == nullptr)
                element->set("name", renamed.back());
        });
        return;
    }
    const bool ticked = item->checkState(kPropertyValue) == Qt::Checked;
    const std::optional<std::string> value =
        valueFor(type, type == "bool" ? QVariant(ticked).toString() : item->text(kPropertyValue));
    if (!value)
        workspace_.canvas().tell(tr("\"%1\" is not a value of the type %2.").arg(item->text(kPropertyValue), qs(type)));
    edit(tr("Change Property"), [&](Node& owner) {
        if (Node* element = value ? memberAt(owner, path) : nullptr)
            setPropertyValue(*element, *value);
        else if (value && path.size() == 1)
            wallsnap::setProperty(owner, {path.front(), type, *value});
    });
}

} // namespace wallsnap
