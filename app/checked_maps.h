#pragma once

#include "files_read_once.h"
#include "game_starts.h"

#include <QCommandLineParser>

#include <memory>

namespace wallsnap {

/// The maps that one command looks at, and those that their warps lead to. Each file is read once.
class CheckedMaps {
public:
    /// Throws `UsageError` for a bad `--budget`.
    CheckedMaps(const QCommandLineParser& parser, ImageCheck images);

    /// Shows progress if that takes long and standard error is a terminal. Throws `FileError`.
    /// Among several, `starts` is asked how much is left to do, and told the result.
    [[nodiscard]] Report check(const QString& path, GameStarts* starts = nullptr);

private:
    void startAfresh();

    std::int64_t states_;
    DiskFiles disk_;
    FilesReadOnce files_{disk_};
    std::unique_ptr<Atlas> atlas_;
    std::unique_ptr<Charts> charts_;
};

[[nodiscard]] QCommandLineOption budgetOption();
/// The map that a problem lies in, named in the manner of `checked`.
[[nodiscard]] QString mapOf(const Problem& problem, const QString& checked);
/// "file: severity: message"
[[nodiscard]] std::string problemLine(const QString& checked, const Problem& problem);

} // namespace wallsnap
