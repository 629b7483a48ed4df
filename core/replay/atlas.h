#pragma once

#include "interpretation.h"

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace wallsnap {

/// Where the maps that warps name come from.
struct MapSource {
    /// The one name of the file at a path. Empty if there is none.
    std::function<std::string(const std::string& path)> locate;
    /// For such a name. Throws `FileError`.
    std::function<Interpretation(const std::string& file)> read;
};

/// An index into an atlas.
using MapId = std::size_t;

/// Where a warp leads.
struct Lead {
    std::optional<MapId> map = std::nullopt; ///< Nothing if there is no such file.
    sim::Vertex centre = {};
    Key target = Key::None; ///< If it is an object.
    std::string fault = {}; ///< Why it leads nowhere, as words that follow the warp's name.
};

/// Some maps, and those that their warps have been followed to. Each is read once. For one thread at a time.
class Atlas {
public:
    struct Page {
        std::string file;                      ///< Empty for a map that has none yet.
        std::optional<Interpretation> meaning; ///< Nothing if it cannot be read.
        std::string fault = {};                ///< Why a run cannot enter it.
    };

    /// With no source, only the warps within a map lead anywhere.
    explicit Atlas(MapSource source = {}) : source_(std::move(source)) {}

    /// A map to start from, in place of what its file holds.
    MapId add(const std::string& file, Interpretation meaning);
    /// A file as a run finds it that comes by a warp.
    MapId open(const std::string& file);
    [[nodiscard]] std::optional<MapId> find(const std::string& file) const;
    /// Takes a map as `change` has left it, and returns the change under the rules that it has here.
    Change update(MapId map, const Interpretation& meaning, const Change& change);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] const Page& operator[](MapId map) const { return entries_[map].page; }
    /// These are for a map that could be read.
    [[nodiscard]] const Interpretation& meaning(MapId map) const { return entries_[map].page.meaning.value(); }
    [[nodiscard]] const Cast& cast(MapId map) const { return meaning(map).cast(); }
    [[nodiscard]] const Shared<sim::Fixtures>& fixtures(MapId map);
    /// For a warp among its things that leads on.
    [[nodiscard]] const Lead& leadOf(MapId map, std::size_t thing);

    /// `from`, and then the maps that warps lead to from there, the nearest first. It stops once it has `most`.
    [[nodiscard]] std::vector<MapId> mapsAfter(MapId from, std::size_t most = SIZE_MAX);
    /// For a map with no hero: the nearest of those that has one, and from which warps lead back. It looks no further
    /// than a few dozen maps.
    [[nodiscard]] std::optional<MapId> homeOf(MapId map);

private:
    struct Entry {
        Page page;
        Shared<sim::Fixtures> fixtures = nullptr;
        std::map<std::size_t, Lead> leads = {};
        std::optional<std::map<std::string, Lead>> targets = std::nullopt; ///< By name, in lower case.
    };

    [[nodiscard]] Lead follow(MapId from, const Destination& destination);
    [[nodiscard]] const std::map<std::string, Lead>& targetsIn(MapId map);

    MapSource source_;
    std::deque<Entry> entries_;
    std::map<std::string, MapId> byFile_;
};

/// The file that a warp of a map in `folder` means by `name`: beside it or in a folder above, with or without an
/// ending. Empty if there is none.
[[nodiscard]] std::string locateMap(const MapSource& source, std::string folder, const std::string& name);

/// A map as a run finds it that comes by a warp. Only a run under the newer rules has warps, and it keeps its rules.
[[nodiscard]] Interpretation asVisited(Interpretation meaning);

} // namespace wallsnap
