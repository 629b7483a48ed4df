#pragma once

#include <QString>

#include <QStringList>
#include <functional>

class QWidget;

namespace wallsnap {

using Launcher = std::function<void(const QString& program, const QStringList& arguments)>;

/// Returns whether the user accepted.
bool editGameCommand(QWidget* parent);
/// Starts the user's own command on the map that `save` returns the path of, unless that is empty.
void runInGame(QWidget* parent, const std::function<QString()>& save, const Launcher& launch);

} // namespace wallsnap
