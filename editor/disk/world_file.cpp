#include "world_file.h"

#include "disk.h"
#include "errors.h"
#include "plane.h"
#include "text.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace wallsnap {
namespace {

std::span<const JsonValue> listIn(const JsonValue& owner, const char* name) {
    return owner.find(name) != nullptr ? std::span<const JsonValue>(owner.find(name)->parts)
                                       : std::span<const JsonValue>();
}

const JsonValue& required(const JsonValue& item, const char* list, const char* key) {
    if (item.find(key) == nullptr)
        throw ContentError(item.line, std::string("one of the ") + list + " has no " + key);
    return *item.find(key);
}

double numberIn(const JsonValue& item, const char* key, double fallback) {
    return item.find(key) != nullptr ? parseNumber(item.find(key)->plain()).value_or(fallback) : fallback;
}

void setMember(JsonValue& item, const char* key, const JsonValue& value) {
    JsonValue* old = item.find(key);
    JsonValue& member = old != nullptr ? *old : item.add(key, value);
    member.form = value.form;
    member.text = value.text;
}

} // namespace

WorldFile WorldFile::read(const QString& path) try {
    WorldFile world;
    world.path_ = path;
    const FileStamp stamp = FileStamp::of(path);
    std::string bytes = DiskFiles().read(path.toStdString());
    world.version_ = FileVersion::of(bytes, stamp);
    world.json_ = readJsonText(std::move(bytes));
    if (const JsonValue* maps = world.json_.root.find("maps");
        !world.json_.root.isObject() ||
        (maps != nullptr && !maps->isArray() && !maps->saysNothing() && !trimmed(maps->text).empty()))
        throw ContentError(0, "this is no Tiled world, which has a list of maps");
    return world;
} catch (const ContentError& error) {
    throw FileError(path.toStdString(), error);
}

WorldFile WorldFile::readOrNew(const QString& path) {
    if (QFileInfo::exists(path))
        return read(path);
    WorldFile world;
    world.path_ = path;
    world.json_ =
        readJsonText("{\n    \"maps\": [\n    ],\n    \"onlyShowAdjacentMaps\": false,\n    \"type\": \"world\"\n}\n");
    return world;
}

QString WorldFile::fileNamedBy(const JsonValue& name) const {
    return QDir::cleanPath(QFileInfo(path_).dir().filePath(qs(name.plain()).replace('\\', '/')));
}

std::vector<WorldFile::Entry> WorldFile::entries() const try {
    std::vector<Entry> found;
    std::set<QString> known;
    const auto add = [&](const QString& file, double x, double y, bool isByPattern) {
        if (known.insert(file).second)
            found.push_back({file, {floorToInt(x), floorToInt(y)}, isByPattern});
    };
    for (const JsonValue& item : listIn(json_.root, "maps"))
        add(fileNamedBy(required(item, "maps", "fileName")), numberIn(item, "x", 0), numberIn(item, "y", 0), false);
    for (const JsonValue& item : listIn(json_.root, "patterns")) {
        const QRegularExpression pattern(qs(required(item, "patterns", "regexp").plain()));
        if (!pattern.isValid())
            throw ContentError(0, "the pattern " + pattern.pattern().toStdString() + " is no regular expression");
        for (const QString& name : QFileInfo(path_).dir().entryList(QDir::Files, QDir::Name))
            if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch())
                add(QDir::cleanPath(QFileInfo(path_).dir().filePath(name)),
                    match.captured(1).toInt() * numberIn(item, "multiplierX", 1) + numberIn(item, "offsetX", 0),
                    match.captured(2).toInt() * numberIn(item, "multiplierY", 1) + numberIn(item, "offsetY", 0), true);
    }
    return found;
} catch (const ContentError& error) {
    throw FileError(path_.toStdString(), error);
}

JsonValue* WorldFile::find(const QString& file) {
    if (JsonValue* maps = json_.root.find("maps"))
        for (JsonValue& item : maps->parts)
            if (const JsonValue* name = item.find("fileName");
                name != nullptr && name->isString() && realPathOf(fileNamedBy(*name)) == realPathOf(file))
                return &item;
    return nullptr;
}

void WorldFile::place(const QString& file, const QRect& place) {
    JsonValue& maps =
        json_.root.find("maps") != nullptr ? *json_.root.find("maps") : json_.root.add("maps", JsonValue::array());
    maps.form = JsonValue::Form::Array;
    JsonValue* item = find(file);
    if (place.isNull()) {
        std::erase_if(maps.parts, [item](const JsonValue& each) { return &each == item; });
        return;
    }
    if (item == nullptr) {
        item = &maps.parts.emplace_back(JsonValue::object());
        item->add("fileName", JsonValue::string(QDir(qs(realFolderOf(path_))).relativeFilePath(file).toStdString()));
    }
    for (const auto& [key, value] :
         {std::pair{"height", place.height()}, {"width", place.width()}, {"x", place.x()}, {"y", place.y()}})
        setMember(*item, key, JsonValue::number(value));
}

bool WorldFile::rename(const QString& from, const QString& to) {
    JsonValue* item = find(from);
    if (item != nullptr)
        setMember(*item, "fileName",
                  JsonValue::string(QDir(qs(realFolderOf(path_))).relativeFilePath(to).toStdString()));
    return item != nullptr;
}

void WorldFile::write(const Guard& guard) {
    version_ = guard.replace(path_, version_,
                             [text = jsonToString(json_.root, json_.style)](const Sink& sink) { sink(text); });
}

} // namespace wallsnap
