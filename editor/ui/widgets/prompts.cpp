#include "prompts.h"

#include "background.h"
#include "theme.h"

#include <QApplication>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>

#include <QFileDialog>
#include <future>

namespace wallsnap {

void showError(QWidget* parent, const QString& what, const QString& why) {
    QMessageBox box(QMessageBox::Warning, "Wallsnap", what + "\n\n" + why, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void showNotes(QWidget* parent, const QString& what, const QStringList& notes) {
    constexpr qsizetype kMostShown = 8;
    QMessageBox box(QMessageBox::Information, "Wallsnap", (QStringList{what} + notes.mid(0, kMostShown)).join("\n\n• "),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (notes.size() > kMostShown)
        box.setDetailedText(notes.join("\n\n"));
    box.exec();
}

int ask(QWidget* parent, const QString& question, const QString& details, const std::vector<Choice>& choices) {
    QMessageBox box(QMessageBox::Question, "Wallsnap", question + "\n\n" + details, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const Choice& choice : choices) {
        QPushButton* button = box.addButton(choice.text, choice.role);
        if (box.defaultButton() == nullptr && choice.role != QMessageBox::DestructiveRole)
            box.setDefaultButton(button);
        buttons.append(button);
    }
    box.setEscapeButton(buttons.last());
    box.exec();
    return static_cast<int>(buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton())
                                                                  : buttons.size() - 1);
}

bool runWithProgress(QWidget* parent, const QString& label, const LongWork& work) {
    using namespace std::chrono_literals;
    constexpr int kSteps = 1000;
    Progress progress;
    std::future<void> result = std::async(std::launch::async, work, &progress);
    if (result.wait_for(120ms) != std::future_status::ready) {
        QProgressDialog dialog({}, QObject::tr("Cancel"), 0, kSteps, parent);
        dialog.setLabel(plainLabel(label + "…"));
        dialog.setWindowTitle("Wallsnap");
        dialog.setAutoReset(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (result.wait_for(0ms) == std::future_status::ready)
                dialog.accept();
            else
                dialog.setValue(static_cast<int>(progress.fraction() * kSteps));
        });
        poll.start(30);
        if (dialog.exec() != QDialog::Accepted)
            progress.cancel();
    }
    try {
        const QString why = failureOf([&result] { result.get(); });
        if (!why.isEmpty())
            showError(parent, QObject::tr("%1 failed.").arg(label), why);
        return why.isEmpty();
    } catch (const Cancelled&) {
        return false;
    }
}

void finishTyping() {
    const QPointer<QWidget> editor = QApplication::focusWidget();
    if (!editor || (!editor->inherits("QLineEdit") && !editor->inherits("QAbstractSpinBox")))
        return;
    editor->clearFocus();
    if (editor && editor->isVisible())
        editor->setFocus();
}

QLabel* plainLabel(const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setText(text);
    return label;
}

QString withoutMnemonics(QString text) {
    return text.replace("&", "&&");
}

QString asToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QToolButton* iconButton(const QString& name, const QString& iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setText(text);
    button->setToolTip(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString chooseSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                       const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QSpinBox* spinBox(const QString& name, int value, int low, int high, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(low, high);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget->inherits("QLabel") || widget->inherits("QAbstractButton") ? 0 : 1);
    row->setFocusProxy(*widgets.begin());
    return row;
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& okText)
    : QDialog(parent), form_(new QFormLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this)) {
    setWindowTitle(title);

    buttons_->button(QDialogButtonBox::Ok)->setText(okText);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setSpacing(12);
    form_->setSpacing(8);
    layout->addLayout(form_);
    layout->addWidget(buttons_);
}

int FormDialog::exec() {
    // The buttons were made first, and would have the focus in place of the first field.
    if (QLayoutItem* first = form_->itemAt(0, QFormLayout::FieldRole); first != nullptr && first->widget() != nullptr)
        first->widget()->setFocus(Qt::TabFocusReason);
    return QDialog::exec();
}

void FormDialog::allowOk(bool allowed) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(allowed);
}

Deferred::Deferred(std::function<void()> call, int delayMs) {
    timer_.setSingleShot(true);
    timer_.setInterval(delayMs);
    QObject::connect(&timer_, &QTimer::timeout, &timer_, std::move(call));
}

void Deferred::request() {
    if (!timer_.isActive())
        timer_.start();
}

} // namespace wallsnap
