import { loadScript } from "./page.mjs";

/** Loads a level with the plugin's strict parser, and counts the tiles of each layer. */
export default async function () {
  await loadScript("/modules/excalibur/build/dist/excalibur.js");
  window.excalibur = ex;
  await loadScript("/modules/@excaliburjs/plugin-tiled/build/umd/excalibur-tiled.js");
  const map = new ex.Plugin.Tiled.TiledResource("/level/level.tmx");
  await map.load();
  map.addToScene(new ex.Scene());
  return { tiles: map.getTileLayers().map((layer) => layer.tilemap.tiles.filter((tile) => tile.getGraphics().length > 0).length) };
}
