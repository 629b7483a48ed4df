
#include "json_output.h"

namespace wallsnap {
namespace {

Exit runInfo(const QCommandLineParser& parser) {
    const std::map<CollisionRule, const char*> rules{{CollisionRule::Tile, "tile"},
                                                     {CollisionRule::CollisionLayer, "collision-layer"},
                                                     {CollisionRule::TileShape, "tile-shape"},
                                                     {CollisionRule::Object, "object"}};
    const QString path = parser.positionalArguments().first();
    const Interpretation meaning = loadOrthogonal(path);
    const Level& level = meaning.level();
    const Cast& cast = meaning.cast();
    printWarnings(path, level, cast);

    const CellRect& map = level.extent;
    Json json{{"width", map.cols},
              {"height", map.rows},
              {"tileWidth", level.tileSize.width},
              {"tileHeight", level.tileSize.height},
              {"origin", {{"col", map.col}, {"row", map.row}}},
              {"collision", Json::array()},
              {"sources", Json::array()},
              {"characters", Json::array()}};
    std::string text = std::to_string(map.cols) + " x " + std::to_string(map.rows) + " tiles of " +
                       std::to_string(level.tileSize.width) + " x " + std::to_string(level.tileSize.height) +
                       " px, from cell " + std::to_string(map.col) + ", " + std::to_string(map.row) + "\n";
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
    for (int row = map.row; row < map.bottom(); ++row) {
        std::string line;
        for (int col = map.col; col < map.right(); ++col)
            line += meaning.terrain().at({col, row}) == sim::Cell::Walkable ? '.' : '#';
        if (parser.isSet("json"))
            json["collision"].push_back(std::move(line));
        else
            text += line + "\n";
    }
    if (parser.isSet("json"))
        printJsonLine(json);
    else
        printResult(text);
    return Exit::Fine;
}

} // namespace

Subcommand infoCommand() {
    return {"info", "MAP",  "Show a map's size, blocked cells and characters.", {{"json", "Print JSON."}}, 1,
            1,      runInfo};
}

} // namespace wallsnap
