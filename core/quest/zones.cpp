#include "zones.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace wallsnap {

class Zones::Builder {
public:
    explicit Builder(std::vector<Part>& parts) : parts_(parts) {}

    /// Halves a part until no cut ends within it. Until zones are known, its `zone` stands for its labels.
    void divide(std::uint32_t index, const std::vector<const Cut*>& cuts, std::vector<std::uint32_t> labels) {
        const sim::Box box = parts_[index].box;
        std::vector<const Cut*> crossing;
        std::vector<sim::Subpixels> xs;
        std::vector<sim::Subpixels> ys;
        for (const Cut* cut : cuts) {
            if (!cut->spots.overlaps(box))
                continue;
            const std::size_t known = xs.size() + ys.size();
            std::ranges::copy_if(std::array{cut->spots.left, cut->spots.right()}, std::back_inserter(xs),
                                 [&box](sim::Subpixels x) { return x > box.left && x < box.right(); });
            std::ranges::copy_if(std::array{cut->spots.top, cut->spots.bottom()}, std::back_inserter(ys),
                                 [&box](sim::Subpixels y) { return y > box.top && y < box.bottom(); });
            if (xs.size() + ys.size() > known)
                crossing.push_back(cut);
            else
                labels.push_back(cut->label);
        }
        if (crossing.empty()) {
            std::ranges::sort(labels);
            labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
            parts_[index].zone = sorts_.try_emplace(std::move(labels), sorts_.size()).first->second;
            leaves_.push_back(index);
            return;
        }
        const bool isUpright = xs.size() >= ys.size();
        std::vector<sim::Subpixels>& lines = isUpright ? xs : ys;
        std::ranges::nth_element(lines, lines.begin() + std::ssize(lines) / 2);
        const sim::Subpixels line = lines[lines.size() / 2];
        const std::uint32_t halves = parts_[index].halves = static_cast<std::uint32_t>(parts_.size());
        parts_.push_back({isUpright ? sim::Box{box.left, box.top, line - box.left, box.height}
                                    : sim::Box{box.left, box.top, box.width, line - box.top}});
        parts_.push_back({isUpright ? sim::Box{line, box.top, box.right() - line, box.height}
                                    : sim::Box{box.left, line, box.width, box.bottom() - line}});
        divide(halves, crossing, labels);
        divide(halves + 1, crossing, std::move(labels));
    }

    [[nodiscard]] std::vector<Whole> join() {
        std::vector<Meeting> meetings;
        addMeetings(sim::Axis::X, meetings);
        addMeetings(sim::Axis::Y, meetings);
        std::vector<std::uint32_t> parents(parts_.size());
        std::iota(parents.begin(), parents.end(), 0);
        const auto rootOf = [&parents](std::uint32_t part) {
            while (parents[part] != part)
                part = parents[part] = parents[parents[part]];
            return part;
        };
        for (const Meeting& each : meetings)
            if (parts_[each.before].zone == parts_[each.after].zone)
                parents[rootOf(each.before)] = rootOf(each.after);

        std::vector<const std::vector<std::uint32_t>*> labels(sorts_.size());
        for (const auto& [own, sort] : sorts_)
            labels[sort] = &own;
        std::vector<Whole> zones;
        std::map<std::uint32_t, Zone> byRoot;
        for (const std::uint32_t leaf : leaves_) {
            const auto [entry, isNew] = byRoot.try_emplace(rootOf(leaf), zones.size());
            if (isNew)
                zones.push_back({*labels[parts_[leaf].zone]});
            zones[parts_[leaf].zone = entry->second].boxes.push_back(parts_[leaf].box);
        }
        std::set<std::tuple<Zone, Zone, sim::Axis>> known;
        for (const Meeting& each : meetings) {
            const Zone before = parts_[each.before].zone;
            const Zone after = parts_[each.after].zone;
            if (before == after || !known.emplace(before, after, each.axis).second)
                continue;
            const bool alongX = each.axis == sim::Axis::X;
            zones[before].borders.push_back({after, alongX ? sim::Direction::Right : sim::Direction::Down, each.at});
            zones[after].borders.push_back({before,
                                            alongX ? sim::Direction::Left : sim::Direction::Up,
                                            {each.at.x - (alongX ? 1 : 0), each.at.y - (alongX ? 0 : 1)}});
        }
        return zones;
    }

private:
    /// Two parts of which the second begins where the first ends.
    struct Meeting {
        std::uint32_t before = 0;
        std::uint32_t after = 0;
        sim::Axis axis = sim::Axis::X;
        Spot at; ///< In the second.
    };

    void addMeetings(sim::Axis axis, std::vector<Meeting>& meetings) const {
        struct Side {
            sim::Subpixels line = 0;
            sim::Subpixels low = 0;
            sim::Subpixels high = 0;
            std::uint32_t part = 0;
        };
        std::vector<Side> ends;
        std::vector<Side> starts;
        for (const std::uint32_t leaf : leaves_) {
            const sim::Box& own = parts_[leaf].box;
            const sim::Box box = axis == sim::Axis::X ? own : sim::Box{own.top, own.left, own.height, own.width};
            starts.push_back({box.left, box.top, box.bottom(), leaf});
            ends.push_back({box.right(), box.top, box.bottom(), leaf});
        }
        for (std::vector<Side>* sides : {&ends, &starts})
            std::ranges::sort(*sides, {}, [](const Side& side) { return std::pair(side.line, side.low); });
        for (auto end = ends.begin(), start = starts.begin(); end != ends.end() && start != starts.end();) {
            if (end->line == start->line && end->low < start->high && start->low < end->high) {
                const sim::Subpixels middle =
                    std::midpoint(std::max(end->low, start->low), std::min(end->high, start->high) - 1);
                meetings.push_back({end->part, start->part, axis,
                                    axis == sim::Axis::X ? Spot{start->line, middle} : Spot{middle, start->line}});
            }
            ++(std::pair(end->line, end->high) < std::pair(start->line, start->high) ? end : start);
        }
    }

    std::vector<Part>& parts_;
    std::map<std::vector<std::uint32_t>, Zone> sorts_;
    std::vector<std::uint32_t> leaves_;
};

Zones::Zones(Area area, const std::vector<Cut>& cuts) : area_(std::move(area)), parts_(area_.pieceCount()) {
    area_.visitUntil([this](Area::Piece piece) { return parts_[piece.index].box = area_.boxOf(piece), false; });
    std::vector<std::vector<const Cut*>> crossing(area_.pieceCount());
    for (const Cut& cut : cuts)
        if (cut.spots.width > 0 && cut.spots.height > 0)
            area_.forEachPieceIn(cut.spots, [&](Area::Piece piece) { crossing[piece.index].push_back(&cut); });
    Builder builder(parts_);
    for (std::uint32_t i = 0; i < crossing.size(); ++i)
        builder.divide(i, crossing[i], {});
    zones_ = builder.join();
}

std::optional<Zone> Zones::at(Spot spot) const {
    std::optional<Zone> found;
    forEachIn(spot.box(), [&found](Zone zone) { found = zone; });
    return found;
}

} // namespace wallsnap
