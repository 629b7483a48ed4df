// Prints, for each JSON map, the cells that Phaser's own parser and setCollisionByProperty make solid.
const fs = require("fs");

// Phaser looks at the browser as it loads. Nothing that is called here depends on what it finds.
const device = require.resolve("phaser/src/device");
require.cache[device] = { id: device, loaded: true, exports: { os: {}, browser: {}, features: {} } };

const parse = require("phaser/src/tilemaps/parsers/tiled/ParseJSONTiled");
const setCollisionByProperty = require("phaser/src/tilemaps/components/SetCollisionByProperty");

global.window = { atob };

for (const path of process.argv.slice(2)) {
  const map = parse("map", JSON.parse(fs.readFileSync(path, "utf8")), false);
  const rows = Array.from({ length: map.height }, () => Array(map.width).fill("."));
  for (const layer of map.layers) {
    setCollisionByProperty({ collides: true }, true, false, layer);
    for (const tile of layer.data.flat()) if (tile.collides) rows[tile.y][tile.x] = "#";
  }
  console.log("cells " + JSON.stringify(rows.map((row) => row.join(""))));
}
