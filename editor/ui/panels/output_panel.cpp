#include "output_panel.h"

#include "theme.h"

#include <QDir>
#include <QFontDatabase>
#include <QRegularExpression>

namespace wallsnap {

OutputPanel::OutputPanel() {
    constexpr int kMostLines = 5000;
    status_->setObjectName("gameStatus");
    text_->setObjectName("gameOutput");
    text_->setReadOnly(true);
    text_->setMaximumBlockCount(kMostLines);
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setMinimumHeight(40);
    stop_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusProxy(text_);
    auto* head = new QHBoxLayout;
    head->addWidget(icon_);
    head->addWidget(status_, 1);
    head->addWidget(stop_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(3);
    layout->addLayout(head);
    layout->addWidget(text_, 1);
    connect(stop_, &QToolButton::clicked, this, [this] {
        if (process_)
            std::exchange(wasStopped_, true) ? process_->kill() : process_->terminate();
    });
    showStatus(tr("Play > Run in My Game shows its output here."), false);
}

OutputPanel::~OutputPanel() {
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect();
        process->kill();
        process->waitForFinished();
    }
}

void OutputPanel::launch(const QString& program, const QStringList& arguments) {
    if (process_)
        process_->disconnect(this);
    text_->clear();
    decoder_ = QStringDecoder(QStringDecoder::System);
    wasStopped_ = false;
    QProcess* process = process_ = new QProcess(this);
    process->setProcessChannelMode(QProcess::MergedChannels);
    process->setStandardInputFile(QProcess::nullDevice());
    connect(process, &QProcess::readyRead, this, [this, process] {
        constexpr qsizetype kMostAtOnce = 200'000;
        static const QRegularExpression kColours("\x1b\\[[0-9;]*[A-Za-z]"); // They are meant for a terminal.
        const bool isFirst = text_->document()->isEmpty();
        text_->moveCursor(QTextCursor::End);
        text_->insertPlainText(QString(decoder_(process->readAll())).right(kMostAtOnce).remove(kColours));
        if (isFirst)
            emit worthShowing();
    });
    connect(process, &QProcess::readyRead, process, [process] { process->readAll(); });
    connect(process, &QProcess::errorOccurred, this, [this, process, program](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        showStatus(tr("%1 could not be started from %3: %2. Check it under Play > Game Command.")
                       .arg(program, process->errorString(), QDir::currentPath()),
                   true);
        process->deleteLater();
    });
    connect(process, &QProcess::finished, this, [this, program](int code, QProcess::ExitStatus status) {
        if (wasStopped_ || (code == 0 && status == QProcess::NormalExit))
            showStatus(tr("%1 has ended.").arg(program), false);
        else
            showStatus(status == QProcess::CrashExit ? tr("%1 crashed.").arg(program)
                                                     : tr("%1 failed, with exit code %2.").arg(program).arg(code),
                       true);
    });
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    connect(process, &QProcess::started, this,
            [this, program] { showStatus(tr("%1 is running.").arg(program), false); });
    process->start(program, arguments);
}

void OutputPanel::showStatus(const QString& text, bool isFailure) {
    status_->setText(text);
    icon_->setPixmap(icon("error").pixmap(16));
    icon_->setVisible(isFailure);
    stop_->setVisible(process_ && process_->state() == QProcess::Running);
    if (isFailure)
        emit worthShowing();
}

} // namespace wallsnap
