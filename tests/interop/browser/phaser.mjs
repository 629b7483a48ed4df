import { loadScript, wrongPixels } from "./page.mjs";

/**
 * Runs the manual's snippet, compares what it draws, and walks its hero to the right.
 * @param {{snippet: string, width: number, height: number, compares: boolean, jumps?: boolean}} job
 */
export default async function (job) {
  await loadScript("/modules/phaser/dist/phaser.js");
  const Level = new Function(`return ${job.snippet}`)();
  const game = new Phaser.Game({ type: Phaser.WEBGL, width: job.width, height: job.height, pixelArt: true,
                                 audio: { noAudio: true }, physics: { default: "arcade" }, scene: Level });
  await new Promise((resolve) => game.events.on("poststep", () => game.scene.scenes[0]?.hero && resolve()));
  const { hero, physics } = game.scene.scenes[0];
  hero.setVisible(false);
  const wrong = job.compares ? await wrongPixels(await new Promise((resolve) => game.renderer.snapshot(resolve))) : null;
  if (job.jumps) {
    for (let tick = 0; tick < 75; ++tick) {
      hero.body.setVelocityY(tick < 15 ? -120 : 120);
      physics.world.singleStep();
    }
    return { bottom: hero.body.bottom };
  }
  for (let tick = 0; tick < 240; ++tick) {
    hero.body.setVelocityX(120);
    physics.world.singleStep();
  }
  return { wrong, right: hero.body.right };
}
