#include "project.h"

#include "level_limits.h"
#include "references.h"
#include "text.h"

#include <algorithm>

namespace wallsnap {

namespace {

constexpr std::size_t kMostFlags = 32;

class Filler {
public:
    Filler(const Project& project, const std::string& at) : project_(project), at_(at) {}

    void fill(Node& owner, const CustomType* own) {
        // A class may contain itself, and a few classes that each contain the next twice would fill any memory.
        constexpr int kMostMembers = 10'000;
        if (std::ranges::count(open_, own) > 0 || std::ssize(open_) >= limits::kNesting / 4 || added_ > kMostMembers)
            return;
        if (own != nullptr) {
            open_.push_back(own);
            takeFrom(owner, own->members);
        }
        for (Node& list : owner.children)
            for (Node& member : list.children)
                if (list.is("properties") && member.get("type") == "class")
                    fill(member, project_.type(member.get("propertytype")));
        if (own != nullptr)
            open_.pop_back();
    }

private:
    void takeFrom(Node& owner, const Node& source) {
        for (const auto& [name, standard] : membersOf(source)) {
            Node* present = memberAt(owner, {&name, 1});
            if (present == nullptr && findProperty(propertiesOf(owner), name) == nullptr) {
                Node& copy = insertProperty(owner, *standard);
                copy.origin = nullptr;
                copy.forgetLayout();
                rebasePaths(copy, project_.folder, at_);
                ++added_;
            } else if (present != nullptr) {
                // JSON does not say what type a member of a class has.
                if (standard->has("propertytype") && !present->has("propertytype"))
                    present->set("propertytype", standard->get("propertytype"));
                if (owner.is("property") && standard->has("type"))
                    present->set("type", standard->get("type"));
                if (present->get("type") == "class")
                    takeFrom(*present, *standard);
            }
        }
    }

    const Project& project_;
    const std::string& at_;
    std::vector<const CustomType*> open_;
    int added_ = 0;
};

} // namespace

std::set<std::size_t> CustomType::chosenIn(const std::string& text) const {
    const auto number = static_cast<std::uint64_t>(parseWhole(text).value_or(form == Form::Flags ? 0 : -1));
    const std::vector<std::string_view> names =
        form == Form::Flags ? split(text, ",") : std::vector<std::string_view>{text};
    std::set<std::size_t> chosen;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (isNumber ? (form == Form::Flags ? i < kMostFlags && (number >> i & 1U) != 0 : number == i)
                     : std::ranges::count(names, values[i]) > 0)
            chosen.insert(i);
    return chosen;
}

std::string CustomType::textFor(const std::set<std::size_t>& chosen) const {
    std::uint64_t number = 0;
    std::string names;
    for (const std::size_t i : chosen) {
        number |= form != Form::Flags ? i : (i < kMostFlags ? std::uint64_t{1} << i : 0);
        names += (names.empty() ? "" : ",") + values.at(i);
    }
    return isNumber ? std::to_string(number) : names;
}

const CustomType* Project::type(std::string_view name) const {
    const auto [first, last] = types.equal_range(lowerCase(trimmed(name)));
    const auto exact = std::find_if(first, last, [name](const auto& entry) { return entry.second.name == name; });
    return first == last ? nullptr : &(exact != last ? exact : first)->second;
}

const CustomType* Project::classFor(std::string_view name, const std::string& use) const {
    const CustomType* found = name.empty() ? nullptr : type(name);
    return found != nullptr && found->uses.contains(use) ? found : nullptr;
}

Node Project::withDefaults(Node owner, const CustomType* own, const std::string& at) const {
    Filler(*this, at).fill(owner, own);
    return owner;
}

Node Project::withMemberTypes(Node owner) const {
    const CustomType* own = owner.get("type") == "class" ? type(owner.get("propertytype")) : nullptr;
    for (const auto& [name, standard] :
         own != nullptr ? membersOf(own->members) : std::vector<std::pair<std::string, const Node*>>()) {
        Node* member = memberAt(owner, {&name, 1});
        if (member == nullptr)
            continue;
        const std::string found = member->get("type", "string");
        const std::string wanted = standard->get("type", "string");
        if ((found == "string" && (wanted == "file" || wanted == "color")) ||
            (found == "int" && (wanted == "object" || wanted == "float")))
            member->set("type", wanted);
        if (standard->has("propertytype"))
            member->set("propertytype", standard->get("propertytype"));
    }
    for (Node& child : owner.children)
        child = withMemberTypes(std::move(child));
    return owner;
}

} // namespace wallsnap
