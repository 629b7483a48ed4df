#include "xml_reader.h"

#include "errors.h"
#include "level_limits.h"
#include "text.h"
#include "version_control.h"
#include "xml_text.h"

#include <tinyxml2.h>

#include <algorithm>
#include <utility>

namespace wallsnap {
namespace {

// tinyxml2 drops text that is only white space, and refuses processing instructions inside elements. Before it
// parses, both are marked with bytes that UTF-8 never contains.
constexpr char kSpaceMark = '\xFF';
constexpr char kInstructionMark = '\xFE';

std::string withoutCommentEnds(std::string_view instruction) {
    std::string text(instruction);
    for (std::size_t at = text.find("-->"); at != std::string::npos; at = text.find("-->", at))
        text.insert(at + 2, 1, kInstructionMark);
    return text;
}

std::string withMarks(std::string_view text) {
    std::string marked;
    marked.reserve(text.size() + text.size() / 16 + 16);
    while (!text.empty()) {
        const bool instruction = text.starts_with("<?");
        std::string_view closer = instruction ? "?>" : "";
        if (text.starts_with("<!--"))
            closer = "-->";
        else if (text.starts_with("<![CDATA["))
            closer = "]]>";
        const std::size_t closed = closer.empty() ? 1 : text.find(closer, 2);
        const std::string_view piece = text.substr(0, text.find('<', closed));
        const std::size_t solid = piece.find_last_not_of(" \t\n") + 1;
        if (instruction && closed != std::string_view::npos)
            (((marked += "<!--") += kInstructionMark) += withoutCommentEnds(piece.substr(0, closed + 2)))
                .append("-->")
                .append(piece.substr(closed + 2, solid - closed - 2));
        else
            marked += piece.substr(0, solid);
        if (solid < piece.size() && piece[solid - 1] == '>')
            marked += kSpaceMark;
        marked += piece.substr(solid);
        text.remove_prefix(piece.size());
    }
    return marked;
}

std::string withoutMarks(std::string text) {
    if (text.find(kSpaceMark) != std::string::npos || text.find(kInstructionMark) != std::string::npos)
        std::erase_if(text, [](char c) { return c == kSpaceMark || c == kInstructionMark; });
    return text;
}

bool isLayout(const tinyxml2::XMLNode& node) {
    return node.ToText() != nullptr && !node.ToText()->CData() && node.Value()[0] == kSpaceMark;
}

std::string verbatimOf(const tinyxml2::XMLNode& node) {
    const std::string value = withoutMarks(node.Value());
    if (node.ToComment() == nullptr)
        return "<!" + value + ">";
    return node.Value()[0] == kInstructionMark ? value : "<!--" + value + "-->";
}

class TreeBuilder {
public:
    TreeBuilder(Entities entities, int linesBefore) : unescape_(std::move(entities)), linesBefore_(linesBefore) {}

    Node build(const tinyxml2::XMLElement& element) {
        Node node = Node::element(withoutMarks(element.Name()));
        node.line = element.GetLineNum() + linesBefore_;
        for (const tinyxml2::XMLAttribute* each = element.FirstAttribute(); each != nullptr; each = each->Next()) {
            std::string value = withoutMarks(each->Value());
            std::ranges::replace_if(value, isSpace, ' ');
            node.attributes.push_back({withoutMarks(each->Name()), unescape_(std::move(value), node.line)});
        }
        bool hasText = false;
        std::size_t count = 0;
        for (const tinyxml2::XMLNode* each = element.FirstChild(); each != nullptr; each = each->NextSibling()) {
            hasText = hasText || (each->ToText() != nullptr && !isLayout(*each));
            count += isLayout(*each) ? 0U : 1U;
        }
        node.children.reserve(count);
        std::string space;
        for (const tinyxml2::XMLNode* each = element.FirstChild(); each != nullptr; each = each->NextSibling()) {
            if (!hasText && isLayout(*each))
                space = withoutMarks(each->Value());
            else
                node.children.emplace_back(buildAny(*each)).lead = std::exchange(space, {});
        }
        if (element.ClosingType() != tinyxml2::XMLElement::CLOSED)
            node.tail = space;
        return node;
    }

private:
    Node buildAny(const tinyxml2::XMLNode& source) {
        if (const tinyxml2::XMLElement* element = source.ToElement())
            return build(*element);
        Node node;
        node.line = source.GetLineNum() + linesBefore_;
        if (const tinyxml2::XMLText* text = source.ToText()) {
            node.kind = Node::Kind::Text;
            node.content = withoutMarks(text->Value());
            if (!text->CData())
                node.content = unescape_(std::move(node.content), node.line);
        } else {
            node.kind = Node::Kind::Verbatim;
            node.content = verbatimOf(source);
        }
        return node;
    }

    Unescaper unescape_;
    int linesBefore_;
};

std::string causeOf(tinyxml2::XMLError error) {
    switch (error) {
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED:
        return "elements are nested more than " + std::to_string(limits::kNesting) + " deep";
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT: return "this element is closed by the wrong end tag";
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE: return "an attribute is repeated, unquoted or cut off";
    case tinyxml2::XML_ERROR_PARSING_ELEMENT: return "a tag is malformed or cut off";
    default: return "the file ends before the XML is complete: what starts here is never closed";
    }
}

XmlDocument documentFrom(std::string text) {
    XmlDocument document;
    XmlStyle& style = document.style;
    style.crlf = unifyLineEnds(text);
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1); // padding, or DOS's end-of-file mark
    Prolog prolog = scanProlog(text);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
        throw ContentError(countLines(std::string_view(text).substr(0, zero)) + 1, "the text holds a zero byte");
    style.prolog = text.substr(0, prolog.length);
    const int linesBefore = countLines(style.prolog);
    style.prolog.erase(0, style.prolog.find_first_not_of(" \t\n")); // Other readers refuse space before `<?xml`.
    const std::size_t end = text.find_last_not_of(" \t\n") + 1;
    const std::string lastSpace = text.substr(end);

    // Each copy of the text is let go as soon as the next exists, since a map can be hundreds of megabytes.
    text = withMarks(std::string_view(text).substr(prolog.length, end - prolog.length));
    // tinyxml2 stops at a closing tag that nothing opened, and reports success. Then this comment is missing.
    const std::string lastWord(2, kSpaceMark);
    text += "<!--" + lastWord + "-->";
    tinyxml2::XMLDocument parsed(false);
    const tinyxml2::XMLError error = parsed.Parse(text.data(), text.size());
    std::string().swap(text);
    const tinyxml2::XMLElement* root = parsed.RootElement();
    if (error != tinyxml2::XML_SUCCESS || root == nullptr)
        throw ContentError(parsed.ErrorLineNum() + linesBefore, causeOf(error));

    const tinyxml2::XMLNode* last = parsed.LastChild();
    if (last->ToComment() == nullptr || last->Value() != lastWord)
        throw ContentError(0, "a closing tag with no opening one follows after </" + withoutMarks(root->Name()) + ">");
    document.root = TreeBuilder(std::move(prolog.entities), linesBefore).build(*root);
    style.epilog.clear();
    for (const tinyxml2::XMLNode* each = root->NextSibling(); each != last; each = each->NextSibling()) {
        if (!isLayout(*each) && each->ToComment() == nullptr)
            throw ContentError(each->GetLineNum() + linesBefore, "more follows after </" + document.root.name + ">");
        style.epilog += isLayout(*each) ? withoutMarks(each->Value()) : verbatimOf(*each);
    }
    style.epilog += lastSpace;
    if (!document.root.children.empty()) {
        const std::string lead = document.root.children.front().lead.value_or("");
        style.indent = lead.substr(lead.rfind('\n') + 1);
    }
    return document;
}

} // namespace

XmlDocument readXml(std::string bytes) {
    if (isLfsPointer(bytes))
        throw ContentError(0, std::string("the file ") + kIsLfsPointer);
    std::string text = decodeText(std::move(bytes));
    const std::optional<int> marker = lineOfMergeMarker(text); // It is harmless inside a comment or CDATA.
    try {
        return documentFrom(std::move(text));
    } catch (const ContentError&) {
        if (marker)
            throw ContentError(*marker, std::string("the file ") + kHasMergeMarkers);
        throw;
    }
}

} // namespace wallsnap
