#include "command.h"

#include <cstdio>

namespace wallsnap {

void printResult(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout); // `main` looks for a failed write once, at the end.
}

void printMessage(const std::string& text) {
    std::fflush(stdout);
    std::fputs((text + "\n").c_str(), stderr);
}

void printWarnings(const QString& path, const Level& level, const Cast& cast) {
    for (const Dependency& file : dependenciesOf(level))
        if (file.missing)
            printMessage(path.toStdString() + ": warning: " + file.path + " " + file.whyMissing() + ".");
    for (const std::string& warning : warningsOf(level, cast))
        printMessage(path.toStdString() + ": warning: " + warning);
}

} // namespace wallsnap
