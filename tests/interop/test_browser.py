"""Bundles in the real Phaser, melonJS and Excalibur."""
import json
import os
import shutil
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from maps import SHAPED_WALLS, awkward_room, shaped_room
from program import EXAMPLES, ProgramTest, snippet


class BrowserTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.need(shutil.which("chromium") and shutil.which("node") and os.environ.get("NODE_PATH"), "Chromium with the engines")
        self.room = awkward_room(self.folder / "source")

    def job(self, engine, source, name, *options, compares=True):
        folder = self.folder / f"{len(list(self.folder.iterdir()))}-{source.stem}"
        self.wallsnap("export", source, folder / name, "--bundle", *options)
        job = {"engine": engine, "folder": str(folder), "width": 352, "height": 304, "compares": compares,
               "images": [each.name for each in folder.iterdir() if each.suffix.lower() in (".png", ".jpg", ".jpeg")]}
        if engine == "phaser":
            job["snippet"] = snippet("exporting.md", "class Level extends Phaser.Scene")
        elif engine == "melon":
            job["names"] = sorted({each.get("name") for each in ET.parse(folder / name).iter("object") if each.get("name")})
        if compares:
            self.wallsnap("export", source, folder / "picture.png")
        return job

    def run_jobs(self, jobs):
        return json.loads(self.start("node", Path(__file__).parent / "browser/run.js", shutil.which("chromium"), input=json.dumps(jobs)).stdout)

    def test_phaser_draws_the_art_and_stops_a_body(self):
        jobs = [self.job("phaser", each, "level.json", "--preset", "phaser") for each in (self.room, EXAMPLES / "dungeon.tmx")]
        self.assertEqual(self.run_jobs(jobs), [{"wrong": 0, "right": 112}, {"wrong": 0, "right": 128}])

    def test_melonjs_draws_the_art_and_only_the_walls_stop_a_body(self):
        (found,) = self.run_jobs([self.job("melon", self.room, "level.tmx", "--preset", "rects")])
        self.assertEqual(found, {"wrong": 0, "right": 112, "solid": found.get("solid")})
        self.assertCountEqual(found["solid"], [[0, 0, 128, 16], [0, 16, 16, 48], [112, 16, 16, 48], [0, 64, 128, 16]])

    def test_exact_shapes_stop_a_body_in_both(self):
        for engine, name, preset in (("phaser", "level.json", "phaser"), ("melon", "level.tmx", "rects")):
            jobs = [self.job(engine, shaped_room(self.room.parent, wall), name, "--preset", preset, compares=False) for wall, _ in SHAPED_WALLS]
            for found, (wall, edge) in zip(self.run_jobs(jobs), SHAPED_WALLS, strict=True):
                self.assertAlmostEqual(found["right"], edge, delta=0.6, msg=engine + wall)

    def test_a_phaser_body_rises_through_a_one_way_platform_and_lands_on_it(self):
        side = self.room.with_name("side.tmx")
        side.write_text('<map width="8" height="8" tilewidth="16" tileheight="16"><properties><property name="wallsnap.movement" '
                        'value="platformer"/></properties><objectgroup><object id="1" type="one-way" x="16" y="24" width="48" '
                        'height="4"/></objectgroup></map>')
        job = self.job("phaser", side, "level.json", "--preset", "phaser", compares=False)
        self.assertEqual(self.run_jobs([{**job, "jumps": True}]), [{"bottom": 24}])

    def test_excalibur_loads_a_bundle_with_no_preset(self):
        old = self.room.with_name("old.tmx")
        old.write_text('<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">'
                       '<image source="t.png"/></tileset><layer><data><tile gid="2"/><tile/></data></layer>'
                       '<objectgroup><object x="1" y="1"/></objectgroup></map>')
        sources = [old, *sorted(EXAMPLES.glob("*.tmx"))]
        jobs = [self.job("excalibur", each, "level.tmx", compares=False) for each in sources]
        for job, found in zip(jobs, self.run_jobs(jobs), strict=True):
            layers = ET.parse(Path(job["folder"]) / "level.tmx").iter("data")
            self.assertEqual(found, {"tiles": [sum(int(gid) != 0 for gid in each.text.split(",")) for each in layers]})


if __name__ == "__main__":
    unittest.main()
