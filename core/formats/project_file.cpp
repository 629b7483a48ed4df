#include "project_file.h"

#include "errors.h"
#include "json_nodes.h"
#include "paths.h"
#include "references.h"
#include "text.h"
#include "xml_reader.h"

namespace wallsnap {

namespace {

std::string textIn(const JsonValue& object, std::string_view key) {
    const JsonValue* member = object.find(key);
    return member != nullptr && !member->isNull() ? member->plain() : "";
}

std::vector<JsonValue> listIn(const JsonValue& object, std::string_view key) {
    return object.find(key) != nullptr ? object.find(key)->parts : std::vector<JsonValue>();
}

void addType(Project& project, CustomType type, const std::string& folder) {
    rebasePaths(type.members, folder, project.folder);
    type.defaults = propertiesOf(type.members);
    if (const CustomType* known = project.type(type.name); known == nullptr || known->name != type.name)
        project.types.emplace(lowerCase(trimmed(type.name)), std::move(type));
}

CustomType classFrom(const JsonValue& json, const char* membersKey) {
    CustomType type{.name = textIn(json, "name"), .colour = textIn(json, "color")};
    if (const JsonValue* members = json.find(membersKey); members != nullptr && !members->saysNothing())
        type.members.append(propertiesFromJson(*members));
    return type;
}

void addPropertyTypes(Project& project, const JsonValue& root, const std::string& folder) {
    for (const JsonValue& json : listIn(root, "propertyTypes")) {
        CustomType type = classFrom(json, "members");
        for (const JsonValue& use : listIn(json, "useAs"))
            type.uses.insert(use.plain());
        if (textIn(json, "type") != "class") {
            type.form = textIn(json, "valuesAsFlags") == "true" ? CustomType::Form::Flags : CustomType::Form::Enum;
            type.isNumber = textIn(json, "storageType") == "int";
            for (const JsonValue& value : listIn(json, "values"))
                type.values.push_back(value.plain());
        }
        addType(project, std::move(type), folder);
    }
}

void addObjectTypes(Project& project, const std::string& bytes, const std::string& folder) {
    std::vector<CustomType> types;
    if (looksLikeJson(bytes)) {
        for (const JsonFile file = readJsonText(bytes); const JsonValue& json : file.root.parts)
            types.push_back(classFrom(json, "properties"));
    } else {
        for (const XmlDocument file = readXml(bytes); const Node* element : file.root.all("objecttype")) {
            CustomType& type =
                types.emplace_back(CustomType{.name = element->get("name"), .colour = element->get("color")});
            for (const Node* member : element->all("property")) {
                Node& property = insertProperty(type.members, *member);
                property.remove("default");
                if (member->get("type") != "class")
                    setPropertyValue(property, member->get("default"));
            }
        }
    }
    for (CustomType& type : types) {
        type.uses = {"object", "tile"};
        addType(project, std::move(type), folder);
    }
}

} // namespace

void addProjectFile(Project& project, const std::string& path, const Files& files) {
    if (!project.files.try_emplace(path).second)
        return;
    try {
        const std::string& bytes = project.files[path] = files.read(path);
        if (!path.ends_with(kProjectEnding)) {
            addObjectTypes(project, bytes, folderOf(path));
            return;
        }
        const JsonValue root = readJsonText(bytes).root;
        addPropertyTypes(project, root, folderOf(path));
        // Up to Tiled 1.8, the classes of objects are in a file of their own.
        if (const std::string name = textIn(root, "objectTypesFile"); !name.empty())
            if (const std::string types = resolvePath(folderOf(path), name); files.hasObjectTypes(types))
                addProjectFile(project, types, files);
    } catch (const ContentError& error) {
        project.faults.push_back(
            {path, (error.line() > 0 ? "line " + std::to_string(error.line()) + ": " : "") + error.what()});
    } catch (const FileError& error) {
        project.faults.push_back({path, error.what()});
    }
}

} // namespace wallsnap
