#pragma once

#include "prompts.h"

#include <QPlainTextEdit>
#include <QPointer>
#include <QProcess>
#include <QStringDecoder>

namespace wallsnap {

/// Runs the user's own game, and shows what it prints and how it ends.
class OutputPanel : public QWidget {
    Q_OBJECT

public:
    OutputPanel();
    ~OutputPanel() override;

    /// A game that is still running goes on, unheard. All end with the editor.
    void launch(const QString& program, const QStringList& arguments);

signals:
    /// It has printed its first text, or failed.
    void worthShowing();

private:
    void showStatus(const QString& text, bool isFailure);

    QLabel* icon_ = plainLabel();
    QLabel* status_ = plainLabel({}, true);
    QToolButton* stop_ = iconButton("stopGame", "stop", tr("Stop"));
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QPointer<QProcess> process_;
    QStringDecoder decoder_;
    bool wasStopped_ = false;
};

} // namespace wallsnap
