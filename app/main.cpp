#include "command.h"
#include "errors.h"
#include "main_window.h"

#include <QApplication>
#include <QFile>
#include <QImageReader>

#include <cstdio>

namespace wallsnap {
namespace {

std::string helpRow(const QString& left, const QString& right) {
    return ("  " + left.leftJustified(24) + " " + right + "\n").toStdString();
}

Exit runSubcommand(const Subcommand& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, "Show this help."});
    const bool understood = parser.parse(arguments);
    const std::string usage = std::string("Usage: wallsnap ") + command.name + " " + command.arguments + " [OPTIONS]";
    if (parser.isSet("help")) {
        printResult(usage + "\n\n" + command.summary + "\n\n");
        for (const QCommandLineOption& option : command.options)
            printResult(helpRow("--" + option.names().first() + " " + option.valueName(), option.description()));
        return Exit::Fine;
    }
    try {
        const qsizetype count = parser.positionalArguments().size();
        if (!understood)
            throw UsageError(parser.errorText());
        if (count < command.fewestArguments || count > command.mostArguments)
            throw UsageError(count < command.fewestArguments ? "an argument is missing"
                                                             : "there are too many arguments");
        return command.run(parser);
    } catch (const UsageError& error) {
        printMessage(std::string("wallsnap ") + command.name + ": " + error.what() + "\n" + usage);
    } catch (const FileError& error) {
        printMessage(error.what());
    } catch (const std::bad_alloc&) {
        printMessage(parser.positionalArguments().value(0).toStdString() + ": there is not enough memory");
    } catch (const std::exception& error) {
        printMessage(parser.positionalArguments().value(0).toStdString() + ": " + error.what());
    }
    return Exit::Unusable;
}

Exit runEditor(int argc, char** argv) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        printMessage("wallsnap: the editor needs a display. The commands do not; see wallsnap --help.");
        return Exit::Unusable;
    }
#endif
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("wallsnap");
    QApplication::setApplicationName("wallsnap");
    QApplication::setApplicationVersion(WALLSNAP_VERSION);
    QApplication::setDesktopFileName("org.wallsnap.Wallsnap");
    QStringList maps = QApplication::arguments().mid(1);
    maps.removeOne("--");
    auto early = std::make_unique<EarlyRead>(maps.value(0));
    MainWindow window;
    if (maps.isEmpty())
        window.welcome();
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(maps, std::move(early)); });
    QApplication::exec();
    return Exit::Fine;
}

Exit dispatch(int argc, char** argv) {
    const std::array commands{infoCommand(), playCommand(), checkCommand(), solveCommand(), exportCommand()};
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)).subspan(1))
        arguments.append(QString::fromLocal8Bit(argument));
    const QString first = arguments.value(0);
    for (const Subcommand& command : commands)
        if (first == command.name)
            return runSubcommand(command, arguments);
    if (first == "--version" || first == "-v") {
        printResult("wallsnap " WALLSNAP_VERSION "\n");
    } else if (first == "--help" || first == "-h" || first == "help") {
        printResult("Usage: wallsnap [MAP...]\n       wallsnap COMMAND ...\n\nWithout a command, opens the editor. The "
                    "commands need no display.\n\n");
        for (const Subcommand& command : commands)
            printResult(helpRow(QString(command.name) + " " + command.arguments, command.summary));
        printResult("\nEvery command has --help. wallsnap --version shows the version.\n");
    } else if ((first.startsWith("--") && first != "--") ||
               (!first.isEmpty() && !first.startsWith('-') && !first.contains('.') && !QFile::exists(first))) {
        printMessage("wallsnap: " + inQuotes(first.toStdString()) +
                     " is no command, option or file. See wallsnap --help.");
        return Exit::Unusable;
    } else {
        return runEditor(argc, argv);
    }
    return Exit::Fine;
}

} // namespace
} // namespace wallsnap

int main(int argc, char** argv) {
    QImageReader::setAllocationLimit(1024); // MiB. Qt's usual limit turns away large tile sheets.
    const wallsnap::Exit exit = wallsnap::dispatch(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        wallsnap::printMessage("wallsnap: standard output cannot be written");
        return static_cast<int>(wallsnap::Exit::Unusable);
    }
    return static_cast<int>(exit);
}
