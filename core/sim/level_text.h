#pragma once

#include <charconv>
#include <cstdint>
#include <iomanip>
#include <istream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

// The words, numbers and texts of a `.sim` file. A reader and a writer have the same members, so that one description
// of the file serves both.
namespace wallsnap::sim {

class LevelReader {
public:
    static constexpr bool kReads = true;

    LevelReader(std::istream& file, const std::string& name) : file_(file), name_(name) {
        if (!file)
            throw std::runtime_error(name + ": the file cannot be read");
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw std::runtime_error(name_ + ":" + std::to_string(line_) + ": " + cause);
    }
    /// The line says enough.
    void about(const std::string& /*subject*/) {}
    /// Begins a line.
    void word(std::string_view expected) {
        constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
        const std::string found = next();
        if (std::string_view(found).substr(found.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0) != expected)
            refuse("\"" + std::string(expected) + "\" belongs here");
    }
    [[nodiscard]] std::int64_t number(std::int64_t /*unused*/) {
        const std::string found = next();
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(found.data(), found.data() + found.size(), value);
        if (error != std::errc{} || end != found.data() + found.size())
            refuse("a whole number belongs here");
        return value;
    }
    void text(std::string& value) {
        skipSpace();
        if (file_.peek() != '"' || !(file_ >> std::quoted(value)))
            refuse("a text in quotes belongs here");
    }
    void finish() {
        if (skipSpace(); !file_.eof())
            refuse("more follows after the end");
    }

private:
    void skipSpace() {
        for (int c = file_.peek(); c == ' ' || c == '\n' || c == '\r' || c == '\t'; c = file_.peek())
            line_ += file_.get() == '\n' ? 1 : 0;
    }
    [[nodiscard]] std::string next() {
        constexpr int kLongest = 24;
        skipSpace();
        std::string found;
        if (!(file_ >> std::setw(kLongest) >> found))
            refuse("the file ends too early");
        return found;
    }

    std::istream& file_;
    const std::string& name_;
    std::int64_t line_ = 1;
};

class LevelWriter {
public:
    static constexpr bool kReads = false;

    [[noreturn]] void refuse(const std::string& cause) const {
        throw std::runtime_error(subject_ + " is past a limit of .sim files, which count in 1/256 px: " + cause);
    }
    /// What the next refusal is about.
    void about(const std::string& subject) { subject_ = subject; }
    void word(std::string_view word) { file_ << (file_.tellp() > 0 ? "\n" : "") << word; }
    [[nodiscard]] std::int64_t number(std::int64_t value) {
        file_ << ' ' << std::to_string(value);
        return value;
    }
    void text(const std::string& value) { file_ << ' ' << std::quoted(value); }
    void finish() { file_ << '\n'; }

    [[nodiscard]] std::string result() && { return std::move(file_).str(); }

private:
    std::ostringstream file_;
    std::string subject_;
};

} // namespace wallsnap::sim
