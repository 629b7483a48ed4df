#include "game_command.h"

#include "prompts.h"

#include <QLineEdit>
#include <QProcess>
#include <QSettings>

namespace wallsnap {

bool editGameCommand(QWidget* parent) {
    FormDialog dialog(parent, QObject::tr("Game Command"), QObject::tr("OK"));
    auto* command = new QLineEdit(QSettings().value("game/command").toString());
    command->setPlaceholderText("love /home/me/game --level");
    command->setMinimumWidth(380);
    dialog.form().addRow(QObject::tr("&Command"), command);
    dialog.form().addRow(
        plainLabel(QObject::tr("The map's path is added as the last argument, or wherever you write %map. "
                               "No shell is involved; put double quotes round a part with spaces."),
                   true));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QSettings().setValue("game/command", command->text().trimmed());
    return true;
}

void runInGame(QWidget* parent, const std::function<QString()>& save, const Launcher& launch) {
    const auto words = [] { return QProcess::splitCommand(QSettings().value("game/command").toString()); };
    if ((words().isEmpty() && !editGameCommand(parent)) || words().isEmpty())
        return;
    const QString map = save();
    if (map.isEmpty())
        return;
    QStringList arguments = words();
    const QString program = arguments.takeFirst();
    if (arguments.filter("%map").isEmpty())
        arguments.append("%map");
    // The command was split before the path went in, so the path stays one argument whatever is in it.
    launch(program, arguments.replaceInStrings("%map", map));
}

} // namespace wallsnap
