#include "known_maps.h"

#include "map_files.h"
#include "surroundings.h"

#include <QFileInfo>

#include <mutex>

namespace wallsnap {

/// Saved maps, for as long as none of their files changes. Any thread may use it.
class KnownMaps::Shelf {
public:
    [[nodiscard]] Interpretation read(const std::string& file, Progress* progress, Stamps& stamps) {
        constexpr std::size_t kMostCells = std::size_t{1} << 24U;
        std::unique_lock lock(mutex_);
        if (const auto found = maps_.find(file); found != maps_.end() && !isAnyStale(found->second.second)) {
            stamps.insert(found->second.second.begin(), found->second.second.end());
            return found->second.first;
        }
        lock.unlock();

        Stamps own;
        const auto note = [&](const std::string& path) {
            stamps.insert(*own.try_emplace(qs(path), FileStamp::of(qs(path))).first);
        };
        note(file);
        const DiskFiles files(BuiltInImage::AlwaysThere);
        Interpretation meaning = readMeaning(qs(file), files, progress);
        for (const Dependency& each : dependenciesOf(meaning.level()))
            if (each.kind != Dependency::Kind::Image)
                note(each.path);
        std::ranges::for_each(surroundingsOf(meaning.level().folder, files).paths, note);

        lock.lock();
        if ((cells_ += meaning.level().extent.count()) > kMostCells) {
            maps_.clear();
            cells_ = meaning.level().extent.count();
        }
        maps_.insert_or_assign(file, std::pair(meaning, std::move(own)));
        return meaning;
    }

private:
    std::mutex mutex_;
    std::map<std::string, std::pair<Interpretation, Stamps>> maps_;
    std::size_t cells_ = 0;
};

bool isAnyStale(const Stamps& stamps) {
    return std::ranges::any_of(stamps, [](const auto& each) { return FileStamp::of(each.first) != each.second; });
}

KnownMaps::KnownMaps() : shelf_(std::make_shared<Shelf>()) {}

void KnownMaps::add(Document& document) {
    documents_[&document] = document.path();
    connect(&document, &Document::changed, this,
            [this, &document](const Change& change) { emit changed(document, change); });
    connect(&document, &Document::edited, this, [this, &document] {
        if (const QString before = std::exchange(documents_[&document], document.path()); before != document.path())
            emit edited(before);
        emit edited(document.path());
    });
    connect(&document, &QObject::destroyed, this,
            [this, gone = &document] { emit edited(documents_.extract(gone).mapped()); });
}

Document* KnownMaps::documentAt(const QString& file) const {
    const auto found = std::ranges::find(documents_, file, [](const auto& entry) { return entry.second; });
    return found != documents_.end() && !file.isEmpty() ? found->first : nullptr;
}

MapSource KnownMaps::source() const {
    return {realFileAt, [this](const std::string& file) {
                Stamps ignored;
                const Document* open = documentAt(qs(file));
                return open != nullptr ? open->meaning() : shelf_->read(file, nullptr, ignored);
            }};
}

KnownMaps::Snapshot KnownMaps::saved() const {
    return snapshotWith({});
}

KnownMaps::Snapshot KnownMaps::snapshot() const {
    Open open;
    for (const auto& [document, file] : documents_)
        open.try_emplace(file.toStdString(), document->meaning(), document->committed());
    return snapshotWith(std::move(open));
}

KnownMaps::Snapshot KnownMaps::snapshotWith(Open open) const {
    return [shelf = shelf_, open = share(std::move(open))](Progress* progress, Stamps& stamps) -> MapSource {
        const auto locate = [&stamps](const std::string& path) {
            std::string file = realFileAt(path);
            stamps.try_emplace(qs(file.empty() ? path : file), FileStamp::of(qs(path)));
            return file;
        };
        return {locate, [shelf, open, progress, &stamps](const std::string& file) {
                    const auto found = open->find(file);
                    if (found == open->end())
                        return shelf->read(file, progress, stamps);
                    Interpretation meaning = found->second.first; // It may be the preview of a drag.
                    reinterpret(meaning, found->second.second);
                    return meaning;
                }};
    };
}

KnownMaps::Snapshot KnownMaps::snapshotFor(const Document& document) const {
    return document.cast().hasWarps() ? snapshot() : [](Progress*, Stamps&) { return MapSource{}; };
}

} // namespace wallsnap
