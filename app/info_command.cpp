
#include "forms.h"
#include "json_output.h"
#include "map_files.h"

namespace wallsnap {
namespace {

std::vector<std::string> surfaceRows(const Interpretation& meaning) {
    const CellRect& map = meaning.level().extent;
    std::vector<std::string> rows(static_cast<std::size_t>(map.rows),
                                  std::string(static_cast<std::size_t>(map.cols), '.'));
    const auto signAt = [&](CellPos cell) -> char& {
        return rows[static_cast<std::size_t>(cell.row - map.row)][static_cast<std::size_t>(cell.col - map.col)];
    };
    const auto draw = [&](const sim::Space& space, char whole, char part) {
        for (const sim::Cell kind : {sim::Cell::Blocked, sim::Cell::Breakable})
            forEachRun(space, kind, [&](const CellRect& run) {
                std::fill_n(&signAt({run.col, run.row}), run.cols, whole);
            });
        const sim::Walls walls = space.walls();
        forEachCell(walls.hasShapes() ? map : CellRect{}, [&](CellPos cell) {
            if (const sim::Box box = walls.grid().boxOf(cell); signAt(cell) != whole && walls.shapeIn(box) != nullptr)
                signAt(cell) = whole != part && isCoveredByShapes(walls, box) ? whole : part;
        });
    };
    for (const auto& [surface, sign] :
         {std::pair{Surface::Ladder, 'H'}, {Surface::OneWay, '-'}, {Surface::Hazard, '^'}})
        if (const std::optional<sim::Space> area = meaning.areaOf(surface, map))
            draw(*area, sign, sign);
    draw(meaning.exact(), '#', '/');
    return rows;
}

Exit runInfo(const QCommandLineParser& parser) {
    const std::map<CollisionRule, const char*> rules{{CollisionRule::Tile, "tile"},
                                                     {CollisionRule::CollisionLayer, "collision-layer"},
                                                     {CollisionRule::TileShape, "tile-shape"},
                                                     {CollisionRule::Object, "object"},
                                                     {CollisionRule::GameFile, "game-file"}};
    const QString path = parser.positionalArguments().first();
    const Interpretation meaning = readMeaning(path, DiskFiles());
    const Level& level = meaning.level();
    const Cast& cast = meaning.cast();
    printWarnings(path, level, cast);

    const CellRect& map = level.extent;
    Json json{{"width", map.cols},
              {"height", map.rows},
              {"tileWidth", level.tileSize.width},
              {"tileHeight", level.tileSize.height},
              {"origin", {{"col", map.col}, {"row", map.row}}},
              {"rules", static_cast<int>(meaning.edition())},
              {"movement", nameOf(cast.movement)},
              {"game", level.game ? Json(level.game->path) : Json()},
              {"collision", Json::array()},
              {"sources", Json::array()},
              {"characters", Json::array()},
              {"things", Json::array()},
              {"movers", moversJson(cast, 0)}};
    std::string text = std::to_string(map.cols) + " x " + std::to_string(map.rows) + " tiles of " +
                       std::to_string(level.tileSize.width) + " x " + std::to_string(level.tileSize.height) +
                       " px, from cell " + std::to_string(map.col) + ", " + std::to_string(map.row) + "\n";
    if (level.game)
        text += "under " + level.game->path + "\n";
    for (const CollisionSource& source : meaning.sources()) {
        const char* rule = rules.at(source.rule);
        json["sources"].push_back({{"rule", rule}, {"name", source.layer->name}, {"cells", source.cells}});
        text +=
            std::to_string(source.cells) + " cells blocked by " + rule + " on " + inQuotes(source.layer->name) + "\n";
    }
    for (std::size_t i = 0; i < cast.keys.size(); ++i) {
        const sim::Box& box = cast.scene.characters[i].start;
        json["characters"].push_back(characterJson(cast, i, box));
        text += characterText(cast, i, box) + ", " + formatNumber(toPixels(box.width)) + " x " +
                formatNumber(toPixels(box.height)) + " px\n";
    }
    for (const Thing& thing : cast.things) {
        json["things"].push_back(figureJson(thing.id, *thing.kind, thing.box));
        text += figureText(thing.id, *thing.kind, thing.box) + "\n";
    }
    for (int row = map.row; row < map.bottom(); ++row) {
        std::string line;
        for (int col = map.col; col < map.right(); ++col)
            line += meaning.rounded().at({col, row}) == sim::Cell::Walkable ? '.' : '#';
        if (parser.isSet("json"))
            json["collision"].push_back(std::move(line));
        else
            text += line + "\n";
    }
    if (parser.isSet("json")) {
        json["surfaces"] = surfaceRows(meaning);
        printJsonLine(json);
    } else {
        printResult(text);
    }
    return Exit::Fine;
}

} // namespace

Subcommand infoCommand() {
    return {"info", "MAP",  "Show a map's size, blocked cells and characters.", {{"json", "Print JSON."}}, 1,
            1,      runInfo};
}

} // namespace wallsnap
