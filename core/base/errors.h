#pragma once

#include <stdexcept>
#include <string>

namespace wallsnap {

/// Content that cannot be read, or an edit that cannot be made. Whoever knows the file turns it into a `FileError`.
class ContentError : public std::runtime_error {
public:
    /// `line` is 0 where it is not known.
    ContentError(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}
    [[nodiscard]] int line() const { return line_; }

private:
    int line_;
};

/// `what()` is "file:line: cause", ready to show.
class FileError : public std::runtime_error {
public:
    FileError(const std::string& file, const std::string& cause, int line = 0)
        : std::runtime_error(file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + cause) {}
    FileError(const std::string& file, const ContentError& error) : FileError(file, error.what(), error.line()) {}
};

} // namespace wallsnap
