#include "quests.h"

#include "companions.h"
#include "layer_edits.h"
#include "object_edits.h"
#include "owner_edits.h"
#include "paths.h"
#include "shape_objects.h"
#include "slopes.h"
#include "tmx_writer.h"
#include "writing.h"

#include <QRegularExpression>

namespace wallsnap::test {
namespace {

struct Sign {
    char sign;
    const char* type;
    std::vector<Property> properties = {};
};

const std::vector<Sign>& signs() {
    const auto way = [](const char* name) { return std::vector<Property>{{"direction", "string", name}}; };
    static const std::vector<Sign> kSigns{{'H', "hero"},
                                          {'G', "goal"},
                                          {'C', "goal", {{"needsCoins", "bool", "true"}}},
                                          {'c', "coin"},
                                          {'k', "key"},
                                          {'K', "gate"},
                                          {'r', "key", {{"key", "string", "red"}}},
                                          {'R', "gate", {{"key", "string", "Red"}}},
                                          {'N', "gate", {{"spendsKey", "bool", "false"}}},
                                          {'p', "checkpoint"},
                                          {'x', "hazard"},
                                          {'g', "patrol", {{"speed", "float", "0"}}},
                                          {'-', "patrol"},
                                          {'|', "patrol", way("down")},
                                          {'<', "one-way", way("left")},
                                          {'>', "one-way", way("right")},
                                          {'^', "one-way", way("up")},
                                          {'v', "one-way", way("down")}};
    return kSigns;
}

void setSign(QStringList& rows, CellPos cell, char sign) {
    rows[cell.row][cell.col] = QChar(sign);
}

} // namespace

Level drawnLevel(const QStringList& rows, int heroPx) {
    QStringList walls = rows;
    walls.replaceInStrings(QRegularExpression("[^#*]"), ".");
    Level level = levelFrom(walls);
    forEachCell(level.extent, [&](CellPos cell) {
        const char drawn = rows[cell.row][cell.col].toLatin1();
        const auto sign = std::ranges::find(signs(), drawn, &Sign::sign);
        const Rect box = pixelsOf(CellRect::spanning(cell, cell), level.tileSize);
        if (drawn >= '0' && drawn <= '9')
            editObject(level, addCharacter(level, kindNamed("warp"), box),
                       [drawn](Node& xml) { xml.set("name", {drawn}); });
        else if (sign != signs().end())
            give(level,
                 addCharacter(
                     level, kindNamed(sign->type),
                     box.grown(drawn == 'H'
                                   ? (heroPx - 16) / 2.0
                                   : (QString("ckr").contains(drawn) ? -4 : (drawn == '-' || drawn == '|' ? -2 : 0)))),
                 sign->properties);
    });
    return level;
}

void turnToTheSide(Level& level) {
    addProperty(level, {.map = true}, {"wallsnap.movement", "string", "platformer"});
}

Level drawnSideView(const QStringList& rows, int heroPx) {
    Level level = drawnLevel(rows, heroPx);
    turnToTheSide(level);
    forEachCell(level.extent, [&](CellPos cell) {
        const char drawn = rows[cell.row][cell.col].toLatin1();
        const Rect box = pixelsOf(CellRect::spanning(cell, cell), level.tileSize);
        if (drawn == 's')
            addCharacter(level, kindNamed("spring"), {box.x, box.y + 8, 16, 8});
        else if (drawn == '=')
            addCharacter(level, kindNamed("one-way"), {box.x, box.y, 16, 4});
        else if (drawn == 'L')
            addCharacter(level, kindNamed("ladder"), box);
        else if (drawn == '/' || drawn == '\\')
            (void)paintSlope(level, *standardRules(), {&kindNamed("wall")}, {cell, 1, 1, 1, drawn != '/'});
    });
    return level;
}

Key objectOfType(const Level& level, const std::string& type, int nth) {
    for (const PlacedObject& placed : allObjects(level))
        if (placed.object->type == type && nth-- == 0)
            return placed.object->key;
    return Key::None;
}

void give(Level& level, Key object, const std::vector<Property>& properties) {
    editObject(level, object, [&properties](Node& xml) {
        for (const Property& property : properties)
            setProperty(xml, property);
    });
}

void givePath(Level& level, Key object, const Polygon& points, bool isLine) {
    addPath(level, {object}, pathObject({points, isLine}));
}

DrawnGame::DrawnGame(const std::vector<QStringList>& drawings, int heroPx) {
    std::multimap<std::string, std::pair<std::string, Key>> warps;
    for (const QStringList& rows : drawings) {
        const std::string name = static_cast<char>('a' + maps.size()) + std::string(".tmx");
        for (const PlacedObject& placed : allObjects(maps[name] = drawnLevel(rows, heroPx)))
            if (placed.object->type == "warp")
                warps.emplace(placed.object->name, std::pair(name, placed.object->key));
    }
    for (const auto& [digit, own] : warps) {
        const std::string name = digit + own.first + std::to_string(static_cast<int>(own.second));
        editObject(maps[own.first], own.second, [&name](Node& xml) { xml.set("name", name); });
        for (auto [other, end] = warps.equal_range(digit); other != end; ++other)
            if (other->second != own)
                give(maps[other->second.first], other->second.second,
                     {{"map", "string", own.first}, {"to", "string", name}});
    }
}

MapSource DrawnGame::source() const {
    return {[this](const std::string& path) { return maps.contains(fileNameOf(path)) ? fileNameOf(path) : ""; },
            [this](const std::string& file) { return interpret(maps.at(file)); }};
}

Report DrawnGame::checked(const std::string& map, Scope scope) const {
    Atlas atlas(source());
    Charts charts(atlas);
    return check(charts, atlas.add(map, interpret(maps.at(map))), scope);
}

Outcome DrawnGame::played(const std::string& replay) const {
    Atlas atlas(source());
    return play(atlas, atlas.open("a.tmx"), parseReplay(replay, "replay"));
}

void DrawnGame::saveIn(const QString& folder) const {
    for (auto [name, level] : maps) {
        level.folder = folder.toStdString();
        writeFile(folder + "/" + qs(name),
                  tmxToString(level, writeCompanions(level, level.folder, Companions::Collision)));
    }
}

DrawnGame randomGame(Dice& dice) {
    std::vector<QStringList> drawings(static_cast<std::size_t>(dice.oneIn(3) ? 2 : 1));
    for (QStringList& rows : drawings) {
        // Three rooms in a row, with a door or two in each wall, so that what is put in a door matters.
        rows = QStringList(3, "..#..#..");
        for (const int col : {2, 5})
            for (int doors = dice.oneIn(4) ? 2 : 1; doors > 0; --doors)
                setSign(rows, {col, dice.roll(0, 2)}, dice.pick(std::string("...KKKRN<>>xg#")));
    }
    const auto strew = [&](std::size_t map, char sign) {
        for (int tries = 0; tries < 50; ++tries)
            if (const CellPos cell{dice.roll(0, 7), dice.roll(0, 2)}; drawings[map][cell.row][cell.col] == '.')
                return setSign(drawings[map], cell, sign);
    };
    const auto anyMap = [&] { return static_cast<std::size_t>(dice.roll(0, static_cast<int>(drawings.size()) - 1)); };
    strew(0, 'H');
    strew(anyMap(), dice.oneIn(3) ? 'C' : 'G');
    if (drawings.size() > 1 || dice.oneIn(4))
        for (const std::size_t map : {std::size_t{0}, drawings.size() - 1})
            strew(map, '1');
    for (int count = dice.roll(1, 5); count > 0; --count)
        strew(anyMap(), dice.pick(std::string("kkkkrccxxpv^K#")));

    DrawnGame game(drawings, dice.pick(std::array{8, 8, 16}));
    Level& first = game.first();
    give(first, objectOfType(first, "hero"),
         {{"speed", "float", "8"}, {"cornerAssist", "float", dice.oneIn(4) ? "8" : "0"}});
    editMap(first, [lives = dice.roll(0, 1)](Node& xml) { setProperty(xml, {"lives", "int", std::to_string(lives)}); });
    if (const Key warp = objectOfType(first, "warp"); warp != Key::None && dice.oneIn(4))
        give(first, warp, {{"auto", "bool", "false"}});
    if (Level& last = game.maps.rbegin()->second; dice.oneIn(4)) // It leads one way only.
        editObject(last, objectOfType(last, "warp"), [](Node& xml) { xml.removeAll("properties"); });
    if (const Key gate = objectOfType(first, "gate"); dice.oneIn(4))
        moveObjects(first, {gate}, {4, 0});
    return game;
}

Level lockedDungeon(int side, std::uint32_t seed) {
    constexpr int kPitch = 10;
    Dice dice(seed);
    const int count = (side - 1) / kPitch;
    QStringList rows(side, QString(side, '#'));
    std::vector<CellPos> rooms{{0, 0}};
    std::vector<CellPos> doors{{}};
    while (std::ssize(rooms) < std::ptrdiff_t{count} * count) {
        const CellPos from = rooms[static_cast<std::size_t>(
            dice.roll(std::max(0, static_cast<int>(rooms.size()) - (dice.oneIn(8) ? 1000 : 2)),
                      static_cast<int>(rooms.size()) - 1))];
        const CellPos way = dice.pick(std::array<CellPos, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}});
        const CellPos room{from.col + way.col, from.row + way.row};
        if (!CellRect{0, 0, count, count}.contains(room) || std::ranges::count(rooms, room) > 0)
            continue;
        rooms.push_back(room);
        const int along = dice.roll(1, kPitch - 1);
        doors.push_back({std::max(from.col, room.col) * kPitch + (way.col == 0 ? along : 0),
                         std::max(from.row, room.row) * kPitch + (way.row == 0 ? along : 0)});
        setSign(rows, doors.back(), '.');
    }
    for (const CellPos room : rooms)
        forEachCell({room.col * kPitch + 1, room.row * kPitch + 1, kPitch - 1, kPitch - 1},
                    [&rows](CellPos cell) { setSign(rows, cell, '.'); });
    const auto strew = [&](int firstRoom, int lastRoom, char sign) {
        for (;;) {
            const CellPos room = rooms[static_cast<std::size_t>(dice.roll(firstRoom, lastRoom))];
            if (const CellPos cell{room.col * kPitch + dice.roll(1, kPitch - 1),
                                   room.row * kPitch + dice.roll(1, kPitch - 1)};
                rows[cell.row][cell.col] == '.')
                return setSign(rows, cell, sign);
        }
    };
    const int last = static_cast<int>(rooms.size()) - 1;
    strew(0, 0, 'H');
    strew(last, last, 'C');
    for (int gate = 1; gate <= 8; ++gate) {
        setSign(rows, doors[static_cast<std::size_t>(gate * last / 8)], gate % 2 == 0 ? 'K' : 'R');
        strew((gate - 1) * last / 8, gate * last / 8 - 1, gate % 2 == 0 ? 'k' : 'r');
    }
    for (int i = 0; i < 70; ++i)
        strew(i < 50 ? 0 : 1, last, i < 50 ? 'c' : dice.pick(std::string("-|")));
    return drawnLevel(rows);
}

} // namespace wallsnap::test
