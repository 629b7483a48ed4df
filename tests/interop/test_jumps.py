"""Platformers through the commands, and real games' jumps against what their own code gives."""

import csv
import json
import shutil
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from program import CORPUS, DATA, EXAMPLES, ProgramTest


def pirate_jump():
    """Half of gravity before the move and half after it, from 900 px a second. The jump itself lifts by a pixel."""
    speed, height = 900, 1
    while speed > 1300 / 120:
        height += (speed - 1300 / 120) / 60
        speed -= 1300 / 60
    return height


def jelly_jump():
    """A sprinting jump. Excalibur adds gravity to the speed, and then moves by both. It is halved after the first frame."""
    speed, height, gravity, best = 360, 0, 1450, 0
    while speed > 0:
        speed -= gravity / 60
        height += speed / 60 - gravity / 7200
        best = max(best, height)
        gravity = 1450 * (0.3 if abs(speed) < 10 else 0.5)
    return best


class JumpsTest(ProgramTest):
    def trace(self, path, keys):
        return [json.loads(line) for line in self.wallsnap("play", path, "--inputs", "-", "--trace", input=keys).stdout.splitlines()]

    def game(self, name):
        self.corpus()
        game = shutil.copytree(Path(CORPUS) / name, self.folder / name, copy_function=shutil.copyfile)
        game.chmod(0o755)
        shutil.copyfile(DATA / "games" / f"{name}.json", game / "wallsnap.json")
        return game

    def test_every_tick_is_as_recorded(self):
        for name in ("defaults", "forgiving", "large-and-fast"):
            path = DATA / "jumps" / f"{name}.tmx"
            ticks = self.trace(path, path.with_suffix(".replay").read_text())
            rows = csv.DictReader(path.with_suffix(".csv").read_text().splitlines())
            for tick, row in zip(ticks, rows, strict=True):
                hero = tick["bodies"][0]
                events = "+".join(" ".join(filter(None, (each["kind"], each.get("side")))) for each in tick["events"])
                self.assertEqual((hero["x"], hero["y"], events), (float(row["x"]), float(row["y"]), row["events"]), f"{name} {row}")

    def test_the_trace_has_the_velocity_and_the_footing(self):
        ticks = self.trace(EXAMPLES / "cliffs.tmx", "1 right\n1 jump\n")
        self.assertEqual([ticks[0]["bodies"][0][key] for key in ("vx", "vy", "grounded")], [2, 0, True])
        self.assertEqual((ticks[1]["bodies"][0]["grounded"], ticks[1]["events"][0]["kind"]), (False, "jump"))
        self.assertAlmostEqual(ticks[1]["bodies"][0]["vy"], -4.84, delta=0.01)
        self.assertNotIn("vx", self.trace(EXAMPLES / "dungeon.tmx", "1 right\n")[0]["bodies"][0])

    def test_the_example_has_every_surface(self):
        info = self.info(EXAMPLES / "cliffs.tmx")
        self.assertEqual(set("".join(info["surfaces"])), set("#/^-H."))
        self.assertEqual([each["type"] for each in info["movers"]], ["one-way"])

    def test_real_games_jump_as_high_as_their_own_code_says(self):
        for name, level, own in (("super-pirate-world", "data/levels/1.tmx", pirate_jump()),
                                 ("jelly-jumper", "public/res/tilemaps/level1.tmx", jelly_jump())):
            heights = [each["y"] for tick in self.trace(self.game(name) / level, "60 none\n60 jump\n")[59:]
                       for each in tick["bodies"] if each["type"] == "hero"]
            self.assertAlmostEqual(heights[0] - min(heights), own, delta=own / 50, msg=name)

    def test_real_games_platforms_go_where_their_own_code_sends_them(self):
        def places(path, wanted):
            return [(each["x"], each["y"]) for tick in self.trace(path, "900 none\n") for each in tick["movers"] if each["id"] == wanted]

        helicopter = places(self.game("super-pirate-world") / "data/levels/1.tmx", 75)
        self.assertEqual((helicopter[0], max(helicopter)), ((1280 + 32 + 1, 1215), (1280 + 896 - 32, 1215)))
        lift = places(self.game("jelly-jumper") / "public/res/tilemaps/level1.tmx", 31)
        self.assertEqual({x for x, _ in lift}, {544 + 40})
        self.assertAlmostEqual(max(y for _, y in lift), 416 + 8, delta=0.5)

    def test_pirate_world_is_won_with_its_own_hero(self):
        level = self.game("super-pirate-world") / "data/levels/1.tmx"
        self.assertTrue(self.wallsnap("play", level, "--inputs", "-", input=self.wallsnap("solve", level).stdout).stdout.startswith("won"))

    def test_check_gives_each_jump_of_the_route_and_one_that_fails(self):
        level = Path(shutil.copy(EXAMPLES / "cliffs.tmx", self.folder))
        shutil.copy(EXAMPLES / "cliffs.png", self.folder)
        jumps = json.loads(self.wallsnap("check", level, "--json", "--strict").stdout)["jumps"]
        ticks = self.trace(level, self.wallsnap("solve", level).stdout)
        self.assertEqual([each["tick"] for each in jumps], [tick["tick"] for tick in ticks if any(each["kind"] == "jump" for each in tick["events"])])
        self.assertTrue(all(8 <= each["window"] <= 30 and each["map"] == str(level) for each in jumps), jumps)
        level.write_text(level.read_text().replace('"gravity" type="float" value="0.2', '"gravity" type="float" value="0.3'))
        (problem,) = [each for each in json.loads(self.wallsnap("check", level, "--json", status=1).stdout)["problems"] if each["severity"] == "error"]
        self.assertEqual((problem["code"], problem["col"], problem["row"]), ("cannot-jump", 31, 11))
        self.assertAlmostEqual(problem["tooHigh"], 48 - 37.3, delta=0.1)

    def test_presets_carry_one_way_surfaces_once_and_the_export_plays_the_same(self):
        source = DATA / "jumps/forgiving.tmx"
        keys = source.with_suffix(".replay").read_text()
        places = [(tick["bodies"][0]["x"], tick["bodies"][0]["y"]) for tick in self.trace(source, keys)]
        for preset, layer, mark in (("libgdx", "OneWay", "oneway"), ("godot", "OneWay", "one_way_collision"),
                                    ("unity", "OneWay", "oneway"), ("rects", "collision", "oneway"), ("phaser", None, None)):
            out = self.folder / preset / ("out.tmx" if layer else "out.json")
            self.wallsnap("export", source, out, "--bundle", "--preset", preset)
            self.assertEqual([(tick["bodies"][0]["x"], tick["bodies"][0]["y"]) for tick in self.trace(out, keys)], places, preset)
            if layer:
                root = ET.parse(out).getroot()
                marked = root.findall(f"objectgroup[@name='{layer}']/object/properties/property[@name='{mark}']/../..")
                self.assertTrue(marked)
                self.assertEqual({each.get("type") for each in marked}, {"platform" if preset == "rects" else None})
                self.assertEqual(root.findall("tileset//property[@name='oneway']"), [])
        self.wallsnap("export", source, self.folder / "out.lua", "--preset", "love")
        self.assertRegex((self.folder / "out.lua").read_text(), r'(?s)name = "OneWay".*collidable = true')


if __name__ == "__main__":
    unittest.main()
