#pragma once

#include "disk.h"
#include "progress.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

// Small parts that many dialogs share. Names from users' files pass through them as plain text, never as markup.
namespace wallsnap {

void showError(QWidget* parent, const QString& what, const QString& why);

/// What went well, and a list of things to know about it, which can be copied.
void showNotes(QWidget* parent, const QString& what, const QStringList& notes);

struct Choice {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// The index of the chosen button. The first is the default, and the last is what Escape means.
[[nodiscard]] int ask(QWidget* parent, const QString& question, const QString& details,
                      const std::vector<Choice>& choices);

/// Runs `work` on another thread. If it takes long, shows its progress and lets the user cancel it. Returns whether it
/// finished; if it threw, the user has been told why.
bool runWithProgress(QWidget* parent, const QString& label, const LongWork& work);

/// Makes a half-typed value count, before a command saves the level or leaves it.
void finishTyping();

[[nodiscard]] QLabel* plainLabel(const QString& text = {}, bool wraps = false);
/// For menus, tabs and buttons, which take `&` for a mnemonic.
[[nodiscard]] QString withoutMnemonics(QString text);
[[nodiscard]] QString asToolTip(const QString& text);
/// With an icon alone, and `text` as its tip.
[[nodiscard]] QToolButton* iconButton(const QString& name, const QString& iconName, const QString& text);
/// Asks for a file to write, and adds `suffix` to a name without one. Empty if the user cancelled.
[[nodiscard]] QString chooseSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                                     const QString& filter, const QString& suffix);
[[nodiscard]] QSpinBox* spinBox(const QString& name, int value, int low, int high, const QString& suffix = {});
[[nodiscard]] QWidget* sideBySide(std::initializer_list<QWidget*> widgets);

/// A form with OK and Cancel under it.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& okText);
    [[nodiscard]] QFormLayout& form() const { return *form_; }
    void allowOk(bool allowed);
    int exec() override;

private:
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
};

/// Calls a function once, when control returns to the event loop, however often it was asked for.
class Deferred {
public:
    explicit Deferred(std::function<void()> call, int delayMs = 0);
    void request();

private:
    QTimer timer_;
};

} // namespace wallsnap
