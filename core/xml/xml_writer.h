#pragma once

#include "node.h"
#include "sink.h"

#include <functional>

namespace wallsnap {

/// Writes nodes with the layout they were read with, and indents new ones to match.
class XmlWriter {
public:
    XmlWriter(const XmlStyle& style, Sink sink) : style_(style), sink_(std::move(sink)) { buffer_ = style.prolog; }

    /// Writes a node and all in it but its slots.
    void write(const Node& node);
    /// Writes the start tag. The caller writes what is inside, and then calls `close`.
    void open(const Node& element);
    /// `tail` is the white space before the end tag. Without, it is on a line of its own.
    void close(const Node& element, const std::optional<std::string>& tail);
    /// Text that needs no escaping.
    void raw(std::string_view text);
    /// A line break and the indentation of the present depth, less `outdent` levels.
    [[nodiscard]] std::string newLine(int outdent = 0) const;
    void finish();

    [[nodiscard]] const XmlStyle& style() const { return style_; }

private:
    void lead(const Node& node);
    void startTag(const Node& element);
    void flush();

    const XmlStyle& style_;
    Sink sink_;
    std::string buffer_;
    int depth_ = 0;
};

[[nodiscard]] std::string xmlToString(const Node& root, const XmlStyle& style);

} // namespace wallsnap
