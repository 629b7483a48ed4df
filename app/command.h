#pragma once

#include "check.h"
#include "disk.h"

#include <QCommandLineParser>

// What the commands share. Results go to standard output and messages to standard error.
namespace wallsnap {

/// Scripts depend on these numbers.
enum class Exit : std::uint8_t { Fine = 0, Failed = 1, Unusable = 2 };

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& why) : std::runtime_error(why.toStdString()) {}
};

struct Subcommand {
    const char* name;
    const char* arguments; ///< As the usage line shows them.
    const char* summary;
    QList<QCommandLineOption> options;
    int fewestArguments = 1;
    int mostArguments = 1;
    Exit (*run)(const QCommandLineParser&) = nullptr;
};

[[nodiscard]] Subcommand infoCommand();
[[nodiscard]] Subcommand playCommand();
[[nodiscard]] Subcommand checkCommand();
[[nodiscard]] Subcommand solveCommand();
[[nodiscard]] Subcommand exportCommand();

void printResult(std::string_view text);
/// A line on standard error.
void printMessage(const std::string& text);

void printWarnings(const QString& path, const Level& level, const Cast& cast);

} // namespace wallsnap
