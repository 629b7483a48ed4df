#include "inspector.h"
#include "theme.h"
#include "wheelless.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace wallsnap {

namespace {

QIcon swatchOf(const QColor& colour) {
    QPixmap picture(32, 32);
    picture.fill(colour);
    return picture;
}

} // namespace

Inspector::Inspector(CurrentBench& current)
    : current_(current), properties_(new PropertyEditor(current)), refreshing_([this] { refresh(); }) {
    for (const QString& kind : {tr("Object"), tr("Layer"), tr("Tile"), tr("Map")})
        kinds_->addTab(kind);
    kinds_->setObjectName("subjectKinds");
    kinds_->setDrawBase(false);
    setFocusProxy(kinds_);
    form_->setVerticalSpacing(2);
    form_->setHorizontalSpacing(6);
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins(4, 3, 4, 2);
    inner->setSpacing(3);
    inner->addWidget(title_);
    inner->addLayout(form_);
    inner->addWidget(properties_, 1);
    inner->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(kinds_);
    layout->addWidget(scroll);

    const auto request = [this] { refreshing_.request(); };
    connect(properties_, &PropertyEditor::picking, this, &Inspector::picking);
    connect(kinds_, &QTabBar::currentChanged, this, request);
    connect(&current, &CurrentBench::stateChanged, this, request);
    connect(&current, &CurrentBench::levelChanged, this, [request](const Change& change) {
        if (change.objects)
            request();
    });
    connect(&current, &CurrentBench::fieldWanted, this, [this](const QString& id) {
        refresh();
        if (auto* editor = findChild<QPlainTextEdit*>(id)) {
            editor->setFocus();
            editor->selectAll();
        }
    });
    connect(&current, &CurrentBench::objectsChosen, this, [this] {
        if (!current_.bench().selectedObjects().empty())
            kinds_->setCurrentIndex(static_cast<int>(SubjectKind::Objects));
    });
}

void Inspector::refresh() {
    const auto kind = static_cast<SubjectKind>(kinds_->currentIndex());
    Subject subject = subjectOf(current_.bench(), kind);
    std::vector<Field> fields = fieldsOf(current_.bench(), subject);
    const bool sameForm = std::ranges::equal(fields, fields_, [](const Field& a, const Field& b) {
        return a.id == b.id && a.decimals == b.decimals && a.suggestions == b.suggestions;
    });
    std::swap(fields, fields_);
    if (!sameForm)
        buildForm();
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        // Half-typed text stays, unless the value changed under it.
        if (sameForm && editors_[i]->hasFocus() && fields[i].value == fields_[i].value)
            continue;
        const QSignalBlocker quiet(editors_[i]);
        if (fields_[i].isCommand)
            continue;
        if (auto* swatch = qobject_cast<QPushButton*>(editors_[i]))
            swatch->setIcon(swatchOf(fields_[i].value.value<QColor>()));
        else if (editors_[i]->metaObject()->userProperty().read(editors_[i]) != fields_[i].value ||
                 !fields_[i].hasLines)
            editors_[i]->metaObject()->userProperty().write(editors_[i], fields_[i].value);
    }
    title_->setText(subject.title);
    properties_->setVisible(!subject.properties.empty());
    properties_->setSubject(std::move(subject));
}

void Inspector::buildForm() {
    for (QWidget* editor : std::exchange(editors_, {}))
        editor->blockSignals(true); // One that loses the focus as it goes must not write to the new subject.
    while (form_->rowCount() > 0)
        form_->removeRow(0);
    folded_.clear();
    QWidget* previous = kinds_;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        QWidget* editor = editors_.emplace_back(editorFor(i));
        editor->setObjectName(fields_[i].id);
        editor->setAccessibleName(fields_[i].id);
        editor->setToolTip(fields_[i].tip);
    }
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const bool paired = i + 1 < fields_.size() && fields_[i + 1].label.isEmpty();
        if (!fields_[i].fold.isEmpty() && (i == 0 || fields_[i - 1].fold != fields_[i].fold)) {
            QWidget* fold = addFold(fields_[i].fold);
            setTabOrder(std::exchange(previous, fold), fold);
        }
        if (!fields_[i].label.isEmpty()) {
            form_->addRow(fields_[i].label, paired ? sideBySide({editors_[i], editors_[i + 1]}) : editors_[i]);
            folded_.emplace(fields_[i].fold, form_->rowCount() - 1);
            form_->setRowVisible(form_->rowCount() - 1,
                                 fields_[i].fold.isEmpty() || unfolded_.contains(fields_[i].fold));
        }
        setTabOrder(std::exchange(previous, editors_[i]), editors_[i]);
    }
}

QWidget* Inspector::addFold(const QString& title) {
    QToolButton* button = iconButton("fold", unfolded_.contains(title) ? "unfolded" : "folded", title);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    connect(button, &QToolButton::clicked, this, [this, button, title] {
        const bool unfolds = unfolded_.erase(title) == 0 && unfolded_.insert(title).second;
        button->setIcon(icon(unfolds ? "unfolded" : "folded"));
        for (auto [row, end] = folded_.equal_range(title); row != end; ++row)
            form_->setRowVisible(row->second, unfolds);
    });
    form_->addRow(button);
    return button;
}

QWidget* Inspector::editorFor(std::size_t index) {
    const Field& field = fields_[index];
    const auto changed = [this, index](const auto& value) { commit(index, value); };
    if (field.isCommand) {
        auto* button = new QPushButton(field.value.toString());
        connect(
            button, &QPushButton::clicked, this, [this, id = field.id] { emit current_.commandWanted(id); },
            Qt::QueuedConnection);
        return button;
    }
    if (field.value.typeId() == QMetaType::Bool) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, [changed](bool on) { changed(on); });
        return box;
    }
    if (field.value.typeId() == QMetaType::Double) {
        auto* box = new NumberBox;
        box->setDecimals(field.decimals);
        box->setRange(field.low, field.high);
        box->setSuffix(field.suffix);
        box->setSingleStep(field.step);
        connect(box, &QDoubleSpinBox::valueChanged, this, [changed](double value) { changed(value); });
        connect(box, &QDoubleSpinBox::editingFinished, this, [this, box] {
            if (box->hasFocus())
                emit numberEntered();
        });
        return box;
    }
    if (field.value.typeId() == QMetaType::QColor) {
        auto* swatch = new QPushButton;
        connect(
            swatch, &QPushButton::clicked, this,
            [this, index] {
                const Field own = fields_[index]; // The form may be built anew meanwhile.
                if (const QColor colour =
                        QColorDialog::getColor(own.value.value<QColor>(), this, {}, QColorDialog::ShowAlphaChannel);
                    colour.isValid())
                    current_.document().apply(tr("Change %1").arg(own.id),
                                              [&](Level& level) { own.set(level, colour); });
            },
            Qt::QueuedConnection);
        return swatch;
    }
    if (field.hasLines) {
        auto* lines = new QPlainTextEdit;
        lines->setTabChangesFocus(true);
        lines->setFixedHeight(3 * fontMetrics().lineSpacing());
        lines->setMinimumWidth(1);
        connect(lines, &QPlainTextEdit::textChanged, this, [changed, lines] { changed(lines->toPlainText()); });
        return lines;
    }
    if (!field.choices.isEmpty()) {
        auto* box = new Wheelless<QComboBox>;
        box->addItems(field.choices);
        box->setMinimumWidth(1);
        connect(box, &QComboBox::textActivated, this, [changed](const QString& text) { changed(text); });
        return box;
    }
    auto* line = new QLineEdit;
    if (!field.suggestions.isEmpty()) {
        line->setCompleter(new QCompleter(field.suggestions, line));
        line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        connect(line->completer(), qOverload<const QString&>(&QCompleter::activated), this,
                [changed](const QString& text) { changed(text); });
    }
    connect(line, &QLineEdit::editingFinished, this, [changed, line] {
        if (line->isModified())
            changed(line->text());
    });
    return line;
}

void Inspector::commit(std::size_t index, const QVariant& value) {
    const Field field = fields_[index];
    const std::vector<Key>& objects = current_.bench().selectedObjects();
    const QString mergeKey = QString("%1 %2 %3 %4")
                                 .arg(field.id)
                                 .arg(kinds_->currentIndex())
                                 .arg(objects.empty() ? 0 : static_cast<uint>(objects.front()))
                                 .arg(static_cast<uint>(current_.bench().currentLayer()));
    current_.document().apply(
        tr("Change %1").arg(field.id), [&](Level& level) { field.set(level, value); },
        field.value.typeId() == QMetaType::Double || field.hasLines ? mergeKey : QString());
    refreshing_.request();
}

} // namespace wallsnap
