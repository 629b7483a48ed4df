#include "xml_reader.h"

#include "errors.h"
#include "level_limits.h"
#include "text.h"
#include "version_control.h"
#include "xml_marks.h"
#include "xml_text.h"

#include <tinyxml2.h>

#include <algorithm>
#include <utility>

namespace wallsnap {
namespace {

bool isLayout(const tinyxml2::XMLNode& node) {
    return node.ToText() != nullptr && !node.ToText()->CData() && node.Value()[0] == kSpaceMark;
}

std::string verbatimOf(const tinyxml2::XMLNode& node, const Marks& marks) {
    const std::string value = marks.restored(node.Value());
    if (node.ToComment() == nullptr)
        return "<!" + value + ">";
    return node.Value()[0] == kInstructionMark ? value : "<!--" + value + "-->";
}

class TreeBuilder {
public:
    TreeBuilder(const Marks& marks, Entities entities, int linesBefore)
        : marks_(marks), unescape_(std::move(entities)), linesBefore_(linesBefore) {}

    Node build(const tinyxml2::XMLElement& element) {
        Node node = Node::element(marks_.restored(element.Name()));
        node.line = element.GetLineNum() + linesBefore_;
        for (const tinyxml2::XMLAttribute* each = element.FirstAttribute(); each != nullptr; each = each->Next()) {
            std::string value = marks_.restored(each->Value());
            std::ranges::replace_if(value, isSpace, ' ');
            node.attributes.push_back({marks_.restored(each->Name()), unescape_(std::move(value), node.line)});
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
                space = marks_.restored(each->Value());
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
            node.content = marks_.restored(text->Value());
            if (!text->CData())
                node.content = unescape_(std::move(node.content), node.line);
        } else {
            node.kind = Node::Kind::Verbatim;
            node.content = verbatimOf(source, marks_);
        }
        return node;
    }

    const Marks& marks_;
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

    Marks marks;
    std::string marked = marks.addTo(std::string_view(text).substr(prolog.length, end - prolog.length));
    // Each copy of the text is let go as soon as it can be, since a map can be hundreds of megabytes.
    if (!marks.needsTheText())
        std::string().swap(text);
    // tinyxml2 stops at a closing tag that nothing opened, and reports success. Then this comment is missing.
    const std::string lastWord(2, kSpaceMark);
    marked += "<!--" + lastWord + "-->";
    tinyxml2::XMLDocument parsed(false);
    const tinyxml2::XMLError error = parsed.Parse(marked.data(), marked.size());
    std::string().swap(marked);
    const tinyxml2::XMLElement* root = parsed.RootElement();
    if (error != tinyxml2::XML_SUCCESS || root == nullptr)
        throw ContentError(parsed.ErrorLineNum() + linesBefore, causeOf(error));

    const tinyxml2::XMLNode* last = parsed.LastChild();
    if (last->ToComment() == nullptr || last->Value() != lastWord)
        throw ContentError(0,
                           "a closing tag with no opening one follows after </" + marks.restored(root->Name()) + ">");
    document.root = TreeBuilder(marks, std::move(prolog.entities), linesBefore).build(*root);
    style.epilog.clear();
    for (const tinyxml2::XMLNode* each = root->NextSibling(); each != last; each = each->NextSibling()) {
        if (!isLayout(*each) && each->ToComment() == nullptr)
            throw ContentError(each->GetLineNum() + linesBefore, "more follows after </" + document.root.name + ">");
        style.epilog += isLayout(*each) ? marks.restored(each->Value()) : verbatimOf(*each, marks);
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
