#include "node_files.h"

#include "errors.h"
#include "json_nodes.h"
#include "xml_reader.h"
#include "xml_writer.h"

namespace wallsnap {

XmlDocument readNodes(std::string bytes) {
    return looksLikeJson(bytes) ? readJson(std::move(bytes)) : readXml(std::move(bytes));
}

XmlDocument readRoot(std::string bytes, const std::string& root) {
    XmlDocument document = readNodes(std::move(bytes));
    if (const std::string& found = document.root.name; found != root)
        throw ContentError(
            document.root.line,
            "this is not a " + root +
                (document.style.isJson() ? " but a " + found : ": it starts with <" + found + ">, not <" + root + ">"));
    return document;
}

std::string nodesToString(const Node& root, const XmlStyle& style) {
    return style.isJson() ? jsonToString(toJson(root, style.dialect), style) : xmlToString(root, style);
}

} // namespace wallsnap
