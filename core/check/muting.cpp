#include "muting.h"

#include "layer_edits.h"
#include "text.h"

namespace wallsnap {

namespace {

constexpr const char* kMutedProperty = "wallsnap.muted";

std::set<std::string> mutedNames(const Level& level) {
    std::set<std::string> names;
    if (const Property* list = findProperty(*level.properties, kMutedProperty))
        for (const std::string_view name : split(list->value, ", \t\n"))
            names.insert(lowerCase(name));
    return names;
}

} // namespace

bool canBeMuted(Code code) {
    return infoOf(code).severity == Severity::Warning && !infoOf(code).explainsNoWin;
}

std::set<Code> mutedIn(const Level& level) {
    const std::set<std::string> names = mutedNames(level);
    std::set<Code> codes;
    for (const CodeInfo& info : kCodes)
        if (canBeMuted(info.code) && names.contains(info.name))
            codes.insert(info.code);
    return codes;
}

void setMuted(Level& level, Code code, bool muted) {
    std::set<std::string> names = mutedNames(level);
    names.erase(nameOf(code));
    if (muted)
        names.insert(nameOf(code));
    std::string list;
    for (const std::string& name : names)
        list += (list.empty() ? "" : ", ") + name;
    editMap(level, [&list](Node& xml) {
        list.empty() ? removeProperty(xml, kMutedProperty) : setProperty(xml, {kMutedProperty, "string", list});
    });
}

} // namespace wallsnap
