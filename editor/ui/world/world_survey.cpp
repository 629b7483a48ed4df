#include "world_survey.h"

#include "errors.h"
#include "forms.h"
#include "judgement.h"
#include "map_lists.h"
#include "planner.h"
#include "thumbnail.h"
#include "world_file.h"

#include <QDir>

namespace wallsnap {
namespace {

constexpr QSize kUnknownSize(320, 240);

QImage pictureOfMap(const Interpretation& meaning, LevelPainter& art, int longestPx) {
    const Rect bounds = meaning.level().pixelBounds();
    const double scale = std::min(2.0, longestPx / std::max({bounds.width, bounds.height, 1.0}));
    Camera camera;
    camera.setViewport(toDevice(bounds, scale).size().expandedTo({1, 1}), 1);
    camera.zoomAbout({}, scale);
    camera.centreOn(bounds.centre());
    return thumbnailOf(meaning, camera, art);
}

/// In rows that make a block about as wide as a window is.
void layOut(std::vector<WorldSurvey::Map>& maps) {
    QRect taken;
    double area = 0;
    int gap = 48;
    for (const WorldSurvey::Map& map : maps) {
        taken |= map.isPlaced ? map.place : QRect();
        gap = std::max(gap, std::min(map.place.width(), map.place.height()) / 4);
    }
    for (const WorldSurvey::Map& map : maps)
        area += map.isPlaced ? 0 : (1.0 * map.place.width() + gap) * (1.0 * map.place.height() + gap);
    const double width = std::max(1.0 * taken.width(), std::sqrt(area * 1.8));
    Point at{1.0 * taken.left(), taken.isNull() ? 0 : 1.0 * taken.bottom() + 1 + gap};
    double bottom = at.y;
    for (WorldSurvey::Map& map : maps) {
        if (map.isPlaced)
            continue;
        if (at.x > taken.left() && at.x - taken.left() + map.place.width() > width)
            at = {1.0 * taken.left(), bottom};
        map.place.moveTo(floorToInt(at.x), floorToInt(at.y));
        at.x += map.place.width() + gap;
        bottom = std::max(bottom, at.y + map.place.height() + gap);
    }
}

class Surveying {
public:
    Surveying(const KnownMaps::Snapshot& maps, Progress* progress)
        : atlas_(maps(progress, survey_.stamps)), progress_(progress) {}

    std::size_t add(const QString& file) {
        const QString real = realPathOf(file);
        const auto [entry, isNew] = indexes_.try_emplace(real, survey_.maps.size());
        if (isNew)
            survey_.maps.push_back({real});
        survey_.stamps.try_emplace(real, FileStamp::of(real));
        return entry->second;
    }

    void addWorld(const QString& file) {
        survey_.stamps.try_emplace(file, FileStamp::of(file));
        for (const WorldFile::Entry& entry : WorldFile::readOrNew(file).entries()) {
            WorldSurvey::Map& map = survey_.maps[add(entry.file)];
            map.place.moveTo(entry.corner);
            map.isPlaced = true;
            map.isByPattern = entry.isByPattern;
        }
    }

    [[nodiscard]] WorldSurvey finish(const QString& wish) {
        const std::optional<MapId> start = startFor(wish);
        const Cast* home = start ? &atlas_.cast(*start) : nullptr;
        const std::size_t hero = home != nullptr ? home->first(sim::Role::Hero).value_or(0) : 0;
        for (std::size_t i = 0; i < survey_.maps.size(); ++i) // Warps add more.
            describe(i, home != nullptr ? std::optional(home->scene.characters[hero].start.size()) : std::nullopt);
        if (start)
            markWhatIsCutOff(*start, hero);
        layOut(survey_.maps);
        return std::move(survey_);
    }

private:
    [[nodiscard]] MapId mapAt(std::size_t index) { return atlas_.open(survey_.maps[index].file.toStdString()); }

    [[nodiscard]] std::optional<MapId> startFor(const QString& wish) {
        const auto hasHero = [this](MapId map) {
            return atlas_[map].meaning && atlas_.cast(map).first(sim::Role::Hero);
        };
        if (const std::optional<MapId> own = wish.isEmpty() ? std::nullopt : std::optional(mapAt(add(wish)));
            own && atlas_[*own].meaning)
            if (const std::optional<MapId> home = hasHero(*own) ? own : atlas_.homeOf(*own))
                return home;
        for (std::size_t i = 0; i < survey_.maps.size(); ++i)
            if (hasHero(mapAt(i)))
                return mapAt(i);
        return std::nullopt;
    }

    void describe(std::size_t index, std::optional<sim::Size> hero) {
        constexpr double kPixelsForAll = 24e6;
        report(progress_, 0);
        const MapId map = mapAt(index);
        survey_.maps[index].place.setSize(kUnknownSize);
        survey_.maps[index].fault = qs(atlas_[map].fault);
        if (!atlas_[map].meaning)
            return;
        const Cast& cast = atlas_.cast(map);
        const Rect bounds = atlas_.meaning(map).level().pixelBounds();
        std::vector<WorldSurvey::Warp> warps;
        for (std::size_t i = 0; i < cast.things.size(); ++i) {
            if (cast.things[i].role != sim::ThingRole::Warp || !cast.things[i].leadsOn)
                continue;
            const Lead& lead = atlas_.leadOf(map, i);
            WorldSurvey::Warp& warp =
                warps.emplace_back(WorldSurvey::Warp{toRect(cast.things[i].box).centre() - bounds.topLeft()});
            warp.fault = qs(faultOfWarp(charts_, {map, i}, hero.value_or(cast.standIn.start.size())));
            warp.map = lead.map ? std::optional(add(qs(atlas_[*lead.map].file))) : std::nullopt;
            if (lead.map && lead.fault.empty())
                warp.to = toPoint(lead.centre) - atlas_.meaning(*lead.map).level().pixelBounds().topLeft();
        }
        WorldSurvey::Map& own = survey_.maps[index];
        own.place.setSize(toDevice(bounds, 1).size().expandedTo({1, 1}));
        own.picture = pictureOfMap(
            atlas_.meaning(map), art_,
            std::clamp(floorToInt(std::sqrt(kPixelsForAll / static_cast<double>(survey_.maps.size()))), 96, 768));
        own.warps = std::move(warps);
        own.hasGoal = cast.first(sim::Role::Goal).has_value();
    }

    /// A game with no warps at all has levels that stand alone.
    void markWhatIsCutOff(MapId start, std::size_t hero) {
        if (std::ranges::all_of(survey_.maps, [](const WorldSurvey::Map& map) { return map.warps.empty(); }))
            return;
        Quest quest(charts_, start, hero);
        Planner planner(quest, progress_);
        const Outlook outlook = planner.hopes(planner.start(), {});
        const bool proves = quest.isSound() && quest.isAlone() && std::ranges::none_of(quest.maps(), [this](MapId map) {
                                return atlas_.cast(map).movement == Movement::Platformer;
                            });
        std::set<MapId> reached;
        for (Site site = 0; site < outlook.sites.size(); ++site)
            if (outlook.sites[site] || !proves)
                reached.insert(quest[site].map);
        for (std::size_t i = 0; i < survey_.maps.size(); ++i) {
            survey_.maps[i].isStart = mapAt(i) == start;
            survey_.maps[i].isCutOff = !reached.contains(mapAt(i)) && mapAt(i) != start;
        }
    }

    WorldSurvey survey_;
    Atlas atlas_;
    Charts charts_{atlas_};
    Progress* progress_;
    LevelPainter art_;
    std::map<QString, std::size_t> indexes_;
};

} // namespace

WorldScope scopeAround(const Document& document) {
    const std::string root = rootOfGame(document.level());
    const QDir top(qs(root.empty() ? document.level().folder : root));
    WorldScope scope{top.path(), !root.empty(), top.filePath(top.dirName() + ".world"), document.path()};
    for (QDir folder(qs(document.level().folder));;) {
        for (const QString& name : folder.entryList({"*.world"}, QDir::Files, QDir::Name)) {
            try {
                if (std::ranges::any_of(mapsInWorld(folder.filePath(name)),
                                        [&document](const QString& map) { return document.livesAt(map); })) {
                    scope.file = folder.filePath(name);
                    return scope;
                }
            } catch (const FileError&) {
                continue; // It tells nothing of this map. If it has the usual name, the view says what is wrong with
                          // it.
            }
        }
        if (folder == top || !folder.cdUp())
            return scope;
    }
}

WorldSurvey surveyWorld(const WorldScope& scope, const KnownMaps::Snapshot& maps, Progress* progress) {
    Surveying surveying(maps, progress);
    if (!scope.start.isEmpty())
        surveying.add(scope.start);
    surveying.addWorld(scope.file);
    for (const QString& map :
         scope.folder.isEmpty()
             ? QStringList()
             : mapsInFolder(scope.folder, scope.hasMapsBelow ? Depth::AndBelow : Depth::FolderAlone, progress))
        surveying.add(map);
    return surveying.finish(scope.start);
}

} // namespace wallsnap
