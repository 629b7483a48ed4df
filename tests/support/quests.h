#pragma once

#include "check.h"
#include "suite.h"

#include <QStringList>

#include <map>
#include <string>
#include <vector>

namespace wallsnap::test {

/// A level of 16 px cells from a drawing, in which each sign fills its cell but for the hero and what it takes:
///
///     # wall      H hero       G goal        C goal that needs the coins      c coin
///     k, K a key and its gate  r, R red ones  N a gate that keeps the key      p checkpoint
///     x hazard    g guard      - | patrols    < > ^ v ledges, crossed that way
///
/// A digit is a warp of that name, which leads nowhere yet.
[[nodiscard]] Level drawnLevel(const QStringList& rows, int heroPx = 12);
/// The same for a platformer, in which `s` is a spring, `=` a one-way platform, `L` a ladder, and `/` and `\` slopes.
[[nodiscard]] Level drawnSideView(const QStringList& rows, int heroPx = 12);
void turnToTheSide(Level& level);
/// For the `nth` object of a type.
[[nodiscard]] Key objectOfType(const Level& level, const std::string& type, int nth = 0);
void give(Level& level, Key object, const std::vector<Property>& properties);
/// Makes an object follow a line through these map pixels.
void givePath(Level& level, Key object, const Polygon& points, bool isLine = true);

/// Maps by the names of their files, all in one folder.
struct DrawnGame {
    std::map<std::string, Level> maps;

    /// The maps are `a.tmx`, `b.tmx` and so on. Warps with the same digit lead to each other.
    explicit DrawnGame(const std::vector<QStringList>& drawings, int heroPx = 12);

    [[nodiscard]] Level& first() { return maps.at("a.tmx"); }
    /// Valid while this game is.
    [[nodiscard]] MapSource source() const;
    [[nodiscard]] Report checked(const std::string& map = "a.tmx", Scope scope = Scope::Alone) const;
    /// From the first map.
    [[nodiscard]] Outcome played(const std::string& replay) const;
    void saveIn(const QString& folder) const;
};

/// One or two small maps with keys, gates, hazards, ledges and warps strewn about. It need not be winnable.
[[nodiscard]] DrawnGame randomGame(Dice& dice);
/// Rooms of 9 cells a side, joined as a tree, with 8 keys before their gates, 50 needed coins and 20 patrols.
[[nodiscard]] Level lockedDungeon(int side, std::uint32_t seed);

} // namespace wallsnap::test
