#include "place.h"

#include "disk.h"
#include "tmx_reader.h"

#include <QFileInfo>

namespace wallsnap {

Opened openLevel(const QString& path, Progress* progress, OnDamage onDamage) {
    const FileStamp stamp = FileStamp::of(path);
    std::string bytes = DiskFiles().read(path.toStdString());
    const FileVersion version = FileVersion::of(bytes, stamp);
    Level level = readLevel(std::move(bytes), path, DiskFiles(BuiltInImage::AlwaysThere), progress, onDamage);
    requireOrthogonal(level, path.toStdString());
    const Place place =
        isResource(path)
            ? Place{}
            : Place{realPathOf(path), level.folder, version, {}, QFileInfo(path).absoluteFilePath(), syntaxOf(level)};
    return {interpret(std::move(level), standardRules(), progress), place};
}

EarlyRead::EarlyRead(const QString& path) : path_(path) {
    if (!QFileInfo(path).isFile())
        return;
    result_ = std::async(std::launch::async, [this] {
        Opened opened = openLevel(path_, &progress_);
        for (const Dependency& file : dependenciesOf(opened.meaning.level())) {
            report(&progress_, 1);
            if (file.kind == Dependency::Kind::Image && !file.missing && !isMapAsImage(file.path))
                opened.images[realPathOf(qs(file.path)).toStdString()].look(file.path);
        }
        return opened;
    });
}

std::optional<Opened> EarlyRead::take(const QString& path, Progress* progress) {
    using namespace std::chrono_literals;
    if (path != path_ || !result_.valid())
        return std::nullopt;
    try {
        while (result_.wait_for(10ms) != std::future_status::ready)
            report(progress, progress_.fraction());
    } catch (const Cancelled&) {
        progress_.cancel();
        result_ = {};
        throw;
    }
    return result_.get();
}

} // namespace wallsnap
