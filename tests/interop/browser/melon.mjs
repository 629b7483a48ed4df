import * as me from "/modules/melonjs/build/index.js";
import { wrongPixels } from "./page.mjs";

/**
 * Loads a level as a game that registers `names` does, lists its solid bodies, and walks its hero to the right.
 * @param {{images: string[], names: string[], width: number, height: number, compares: boolean}} job
 */
export default async function (job) {
  await new Promise((resolve) => me.device.onReady(resolve));
  me.video.init(job.width, job.height, { parent: "game", renderer: me.video.WEBGL, failIfMajorPerformanceCaveat: false, scale: 1 });
  class Thing extends me.Renderable {
    /** @type {(x: number, y: number, settings: {name: string, width: number, height: number})} */
    constructor(x, y, settings) {
      super(x, y, settings.width, settings.height);
      this.name = settings.name;
      this.anchorPoint.set(0, 0);
    }
  }
  for (const name of job.names) me.pool.register(name, Thing);
  const images = job.images.map((file) => ({ name: file.replace(/\.[^.]*$/, ""), type: "image", src: `/level/${encodeURIComponent(file)}` }));
  await new Promise((resolve) => me.loader.preload([...images, { name: "level", type: "tmx", src: "/level/level.tmx" }], resolve, false));
  await new Promise((onLoaded) => me.level.load("level", { onLoaded, setViewportBounds: false }));
  me.game.isAlwaysDirty = true;
  await new Promise((resolve) => me.event.once(me.event.GAME_AFTER_UPDATE, resolve));
  me.game.world.update(0); // Until its first update, it holds all layers to be out of sight.
  const drawn = await new Promise((resolve) => me.event.once(me.event.GAME_AFTER_DRAW, () => resolve(createImageBitmap(me.video.renderer.getCanvas()))));
  const wrong = job.compares ? await wrongPixels(drawn) : null;
  const solid = me.game.world.children.filter((child) => child.body?.shapes.length > 0)
    .map((child) => [child.pos.x, child.pos.y, child.body.bounds.width, child.body.bounds.height]);
  const [hero] = me.game.world.getChildByName("hero");
  if (!hero) return { wrong, solid };
  Object.assign(hero, { alwaysUpdate: true, isKinematic: false, onCollision: () => true });
  hero.body = new me.Body(hero, new me.Rect(0, 0, hero.width, hero.height));
  hero.body.ignoreGravity = true;
  me.game.world.addBody(hero.body);
  for (let tick = 0; tick < 240; ++tick) {
    hero.body.vel.set(2, 0);
    me.game.world.update(1000 / 60);
  }
  return { wrong, solid, right: hero.pos.x + hero.width };
}
