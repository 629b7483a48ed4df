#include "xml_writer.h"

#include "text.h"
#include "xml_text.h"

namespace wallsnap {

void XmlWriter::write(const Node& node) {
    if (node.kind == Node::Kind::Text) {
        appendEscaped(buffer_, node.content, XmlPlace::Text);
    } else if (node.kind == Node::Kind::Verbatim) {
        lead(node);
        raw(node.content);
    } else if (node.kind == Node::Kind::Element && node.children.empty() && !node.tail) {
        startTag(node);
        raw("/>");
    } else if (node.kind == Node::Kind::Element) {
        open(node);
        for (const Node& child : node.children)
            write(child);
        const bool endsInText = !node.children.empty() && node.children.back().kind == Node::Kind::Text;
        close(node, endsInText ? "" : node.tail);
    }
}

void XmlWriter::open(const Node& element) {
    startTag(element);
    buffer_ += '>';
    ++depth_;
}

void XmlWriter::close(const Node& element, const std::optional<std::string>& tail) {
    --depth_;
    raw((tail ? *tail : newLine()) + "</" + element.name + ">");
}

void XmlWriter::raw(std::string_view text) {
    constexpr std::size_t kBufferBytes = 1U << 18U;
    buffer_ += text;
    if (buffer_.size() >= kBufferBytes)
        flush();
}

std::string XmlWriter::newLine(int outdent) const {
    std::string text = "\n";
    for (int i = outdent; i < depth_; ++i)
        text += style_.indent;
    return text;
}

void XmlWriter::finish() {
    buffer_ += style_.epilog;
    flush();
}

void XmlWriter::lead(const Node& node) {
    if (depth_ > 0)
        buffer_ += node.lead ? *node.lead : newLine();
}

void XmlWriter::startTag(const Node& element) {
    lead(element);
    (buffer_ += '<') += element.name;
    for (const Attribute& attribute : element.attributes) {
        ((buffer_ += ' ') += attribute.name) += "=\"";
        appendEscaped(buffer_, attribute.value, XmlPlace::Attribute);
        buffer_ += '"';
    }
}

void XmlWriter::flush() {
    if (style_.crlf)
        buffer_ = withCrlf(buffer_);
    sink_(buffer_);
    buffer_.clear();
}

std::string xmlToString(const Node& root, const XmlStyle& style) {
    std::string text;
    XmlWriter writer(style, [&text](std::string_view piece) { text += piece; });
    writer.write(root);
    writer.finish();
    return text;
}

} // namespace wallsnap
