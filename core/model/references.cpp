#include "references.h"

#include "paths.h"

namespace wallsnap {

void rewritePaths(Node& node, const std::function<std::string(const std::string&, const Node&)>& map) {
    const char* attribute = nullptr;
    if (node.is("image") || node.is("tileset"))
        attribute = "source";
    else if (node.is("object"))
        attribute = "template";
    else if (node.is("export"))
        attribute = "target";
    else if ((node.is("property") || node.is("item")) && node.get("type") == "file")
        attribute = "value";
    if (const std::string* reference = attribute != nullptr ? node.find(attribute) : nullptr)
        if (!reference->empty())
            node.set(attribute, map(*reference, node));
    for (Node& child : node.children)
        rewritePaths(child, map);
}

void rebasePaths(Node& node, const std::string& from, const std::string& to) {
    if (from != to)
        rewritePaths(node, [&](const std::string& reference, const Node&) {
            return isAbsolutePath(reference) ? reference : relativePath(to, resolvePath(from, reference));
        });
}

std::string movedReference(const std::string& reference, const std::string& from, const std::string& to,
                           const Copies& copies) {
    const std::string path = resolvePath(from, reference);
    if (const auto copy = copies.find(path); copy != copies.end())
        return relativePath(to, copy->second);
    // An example has no folder on disk, so what was added to it could only be named absolutely until now.
    const bool wasPinned =
        isAbsolutePath(reference) && !(from.starts_with(":/") && reference.find("://") == std::string::npos);
    return from == to || wasPinned ? reference : relativePath(to, path);
}

} // namespace wallsnap
