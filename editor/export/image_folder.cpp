#include "image_folder.h"

#include "errors.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace wallsnap {
namespace {

constexpr const char* kListName = "/.wallsnap-images.json";

QString hexOf(const FileVersion& version) {
    return QString::fromLatin1(version.digest.toHex());
}

} // namespace

ImageFolder::ImageFolder(const QString& folder, const Guard& guard)
    : folder_(folder), guard_(guard), lock_(folder + "/.wallsnap-images.lock") {
    constexpr int kLongestWaitMs = 60'000;
    lock_.setStaleLockTime(0);
    // Where no lock can be made, no image can be written either, and that says why.
    if (!lock_.tryLock(kLongestWaitMs) && lock_.error() == QLockFile::LockFailedError)
        throw FileError(folder.toStdString(), "another export is still writing to this folder; try again");
    if (QFile file(folder + kListName); QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly))
        list_ = asRead_ = QJsonDocument::fromJson(file.readAll()).object();
}

QString ImageFolder::place(const QString& name, std::string_view origin, std::string_view bytes) {
    const QString source = hexOf(FileVersion::of(origin, {})); // The list may ship with a game, so it has no paths.
    const FileVersion wanted = FileVersion::of(bytes, {});
    const QFileInfo parts(name);
    for (int n = 1;; ++n) {
        const QString file = n == 1 ? name : parts.completeBaseName() + QString("-%1.").arg(n) + parts.suffix();
        QString path = folder_ + "/" + file;
        FileVersion& found = versionOf(path);
        const QJsonObject entry = list_.value(file).toObject();
        const bool isAsWritten = found.exists() && entry["sha1"] == hexOf(found);
        QJsonArray sources = isAsWritten ? entry["sources"].toArray() : QJsonArray();
        if (found == wanted)
            placed_.insert(file);
        if (found == wanted && !isAsWritten)
            return path;
        if (found != wanted) {
            const QFileInfo target(path);
            if (placed_.contains(file))
                continue;
            const bool isOwn = sources == QJsonArray{source} && guard_.objectionTo(path).empty();
            if (target.isSymLink() || (target.exists() && !isOwn)) {
                if (QVariantList others = sources.toVariantList(); others.size() > 1 && others.removeAll(source) > 0)
                    list_[file] = QJsonObject{{"sha1", hexOf(found)}, {"sources", QJsonArray::fromVariantList(others)}};
                continue;
            }
            placed_.insert(file);
            found = guard_.replace(path, found, [bytes](const Sink& sink) { sink(bytes); });
        }
        if (!sources.contains(source))
            sources.append(source);
        list_[file] = QJsonObject{{"sha1", hexOf(found)}, {"sources", sources}};
        return path;
    }
}

void ImageFolder::record() const {
    if (list_ != asRead_)
        guard_.write(folder_ + kListName,
                     [this](const Sink& sink) { sink(QJsonDocument(list_).toJson().toStdString()); });
}

FileVersion& ImageFolder::versionOf(const QString& path) {
    const auto [entry, isNew] = versions_.try_emplace(path);
    if (isNew && QFileInfo(path).isFile())
        entry->second = FileVersion::now(path, {});
    return entry->second;
}

} // namespace wallsnap
