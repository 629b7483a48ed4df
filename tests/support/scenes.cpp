#include "scenes.h"

#include "object_edits.h"
#include "regions.h"
#include "tileset_edits.h"

#include <QPainter>

namespace wallsnap::test {

Level generatedLevel(int side, std::uint32_t seed) {
    Dice dice(seed);
    const Level example = loadLevel(":/examples/dungeon.tmx");
    Level level = emptyLevel(side, side, example.tileSize, example.folder);
    addTileset(level, example.tilesets.front().tileset);
    std::array<CellWriter, 3> layers;
    std::vector<Gid> floor(static_cast<std::size_t>(side));
    std::vector<Gid> details(floor.size());
    for (int row = 0; row < side; ++row) {
        std::ranges::generate(floor, [&] { return dice.oneIn(3) ? dice.roll(2, 4) : 1; });
        std::ranges::generate(details, [&] { return dice.oneIn(25) ? dice.roll(10, 11) : 0; });
        layers[0].writeRow({0, row}, floor);
        layers[2].writeRow({0, row}, details);
    }
    constexpr int kPlot = 16;
    forEachCell({0, 0, side / kPlot, side / kPlot}, [&](CellPos plot) {
        const CellRect area{plot.col * kPlot + dice.roll(2, 4), plot.row * kPlot + dice.roll(2, 4), dice.roll(6, 11),
                            dice.roll(6, 11)};
        const bool cave = dice.oneIn(3);
        fillRegion(layers[1], cave ? ellipseRegion(area) : hollowRectangle(area, 1),
                   cave ? 9 : static_cast<Gid>(dice.roll(5, 6)));
        fillRegion(layers[1], {{area.col + area.cols / 2, area.row, 2, area.rows}}, 0);
    });
    fillRegion(layers[1], hollowRectangle(level.extent, 1), 5);
    for (std::size_t i = 0; i < layers.size(); ++i)
        setCells(level, addLayer(level, LayerKind::Tiles, example.layers[i]->name), layers[i].result());
    addCharacter(level, kindNamed("hero"), {18, 18, 12, 12});
    return level;
}

QStringList mazeRows(int side, std::uint32_t seed) {
    Dice dice(seed);
    QStringList rows(side, QString(side, '#'));
    rows[1][1] = '.';
    for (std::vector<CellPos> path{{1, 1}}; !path.empty();) {
        const CellPos at = path.back();
        std::vector<CellPos> closed;
        for (const CellPos next :
             {CellPos{at.col + 2, at.row}, {at.col - 2, at.row}, {at.col, at.row + 2}, {at.col, at.row - 2}})
            if (CellRect{1, 1, side - 2, side - 2}.contains(next) && rows[next.row][next.col] == '#')
                closed.push_back(next);
        if (closed.empty()) {
            path.pop_back();
            continue;
        }
        const CellPos next = path.emplace_back(dice.pick(closed));
        rows[next.row][next.col] = rows[(at.row + next.row) / 2][(at.col + next.col) / 2] = '.';
    }
    return rows;
}

QString writeWangTileset(const QString& folder) {
    QImage sheet(64, 64, QImage::Format_RGB32);
    QPainter painter(&sheet);
    QString tiles;
    for (int id = 0; id < 16; ++id) {
        const auto colour = [id](int corner) { return (id >> corner & 1) + 1; };
        tiles += QString("<wangtile tileid='%1' wangid='0,%2,0,%3,0,%4,0,%5'/>")
                     .arg(id)
                     .arg(colour(1))
                     .arg(colour(3))
                     .arg(colour(2))
                     .arg(colour(0));
        for (int corner = 0; corner < 4; ++corner)
            painter.fillRect(id % 4 * 16 + corner % 2 * 8, id / 4 * 16 + corner / 2 * 8, 8, 8,
                             colour(corner) == 1 ? Qt::green : Qt::gray);
    }
    painter.end();
    writeFile(folder + "/wang.png", pngOf(sheet));
    writeFile(folder + "/wang.tsx",
              ("<tileset name='Wang' tilewidth='16' tileheight='16'><image source='wang.png'/><wangsets><wangset "
               "name='Land' type='corner'>"
               "<wangcolor name='Grass' color='#00ff00'/><wangcolor name='Rock' color='#808080'/>" +
               tiles + "</wangset></wangsets></tileset>")
                  .toStdString());
    return folder + "/wang.tsx";
}

} // namespace wallsnap::test
