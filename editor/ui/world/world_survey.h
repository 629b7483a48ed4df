#pragma once

#include "known_maps.h"

#include <QImage>
#include <QRect>

#include <optional>
#include <vector>

namespace wallsnap {

/// Which maps are shown.
struct WorldScope {
    QString folder; ///< All of its maps are, if it is set.
    bool hasMapsBelow = false;
    QString file;  ///< The `.world` that has their places. It need not exist yet.
    QString start; ///< The map in which a run begins, or one that leads back to it.
};

/// All that the world view shows.
struct WorldSurvey {
    struct Warp {
        Point from;                                    ///< In its own map's pixels, as `to` is in the other's.
        std::optional<std::size_t> map = std::nullopt; ///< An index into the maps.
        Point to = {};
        QString fault = {};
    };

    struct Map {
        QString file;
        QRect place = {};      ///< In the world's pixels.
        bool isPlaced = false; ///< By the world's file.
        bool isByPattern = false;
        QImage picture = {};
        QString fault = {}; ///< Why it cannot be read.
        std::vector<Warp> warps = {};
        bool hasGoal = false;
        bool isStart = false;
        bool isCutOff = false; ///< No run from the start gets there.
    };

    std::vector<Map> maps;
    Stamps stamps = {};
};

/// The game of an open map, with the world file there that lists it, or the one that it would get.
[[nodiscard]] WorldScope scopeAround(const Document& document);
/// For any thread. Maps that the world's file does not place are laid out below those that it does. Throws `FileError`
/// if that is damaged.
[[nodiscard]] WorldSurvey surveyWorld(const WorldScope& scope, const KnownMaps::Snapshot& maps, Progress* progress);

} // namespace wallsnap
