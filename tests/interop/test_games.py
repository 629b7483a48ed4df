"""Game files and projects through the commands, and real games' walls against what their own code blocks."""

import base64
import json
import math
import shutil
import struct
import unittest
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

from program import CORPUS, DATA, ProgramTest

CASES = DATA / "cases"


def properties(element):
    return {each.get("name"): each.get("value") for each in element.findall("properties/property")}


class PlainMap:
    """A finite map, read with nothing of Wallsnap's."""

    def __init__(self, path):
        self.root = ET.parse(path).getroot()
        self.cols, self.rows, self.side = (int(self.root.get(name)) for name in ("width", "height", "tilewidth"))
        self.tiles = {}
        for use in self.root.findall("tileset"):
            tileset = ET.parse(path.parent / use.get("source")).getroot() if use.get("source") else use
            self.tiles.update({int(use.get("firstgid")) + int(tile.get("id")): properties(tile) for tile in tileset.findall("tile")})

    def placed(self, wanted=lambda layer: True):
        for layer in filter(wanted, self.root.iter("layer")):
            data = layer.find("data")
            gids = map(int, data.text.split(",")) if data.get("encoding") == "csv" else \
                struct.unpack(f"<{self.cols * self.rows}I", zlib.decompress(base64.b64decode(data.text)))
            yield from (((i % self.cols, i // self.cols), gid & 0xFFFFFFF) for i, gid in enumerate(gids) if gid)

    def cells_under(self, item, low=math.floor, high=math.ceil):
        x, y, width, height = (float(item.get(name, 0)) / self.side for name in ("x", "y", "width", "height"))
        return {(col, row) for col in range(max(low(x), 0), min(high(x + width), self.cols))
                for row in range(max(low(y), 0), min(high(y + height), self.rows))}


def kidscancode(level):
    return set().union(*(level.cells_under(each) for each in level.root.iter("object") if each.get("name") == "wall"))


def themanaworld(level):
    return {cell for cell, gid in level.placed(lambda layer: layer.get("name") == "Collision") if gid != 1}


def phaser_tutorial(level):
    """Touching its spikes or its lava ends the run, so they are hazards."""
    return {cell for cell, gid in level.placed(lambda layer: layer.get("name") in ("World", "Ground", "Lava"))
            if level.tiles.get(gid, {}).get("collides") == "true"
            and "true" not in (level.tiles[gid].get("isSpike"), level.tiles[gid].get("isLethal"))}


def tuxemon(level):
    """The cells that cannot be entered from any side. The last tile or region with a say in a cell decides."""
    sides = {cell: level.tiles[gid]["enter_from"] for cell, gid in level.placed() if "enter_from" in level.tiles.get(gid, {})}
    for each in level.root.iter("object"):
        if each.get("type", "").startswith("collision"):
            sides.update(dict.fromkeys(level.cells_under(each, round, round), properties(each).get("enter_from", "")))
    return {cell for cell, side in sides.items() if not side}


class GamesTest(ProgramTest):
    def codes(self, path, status):
        return {each["code"] for each in json.loads(self.wallsnap("check", path, "--json", status=status).stdout)["problems"]}

    def test_the_cases_have_their_right_results(self):
        open_ones = {"tree-trunk", "gap-off-the-grid", "sensor"}
        maps = [path for path in CASES.glob("*/*/map.tm?") if path.parent.name != "spikes-with-a-hitbox" and path.parts[-3] != "things"]
        self.assertEqual(len(maps), 17)
        for path in maps:
            with self.subTest(path.parent.name):
                status = 0 if path.parent.name in open_ones else 1
                self.assertEqual(self.codes(path, status) & {"unreachable", "undecided", "starts-in-wall"}, {"unreachable"} if status else set())
                self.wallsnap("solve", path, status=status)
        self.assertIn("^", [row[3] for row in self.info(CASES / "shapes/spikes-with-a-hitbox/map.tmx")["surfaces"]])
        info = self.info(CASES / "games/game-file/levels/map.tmx")
        self.assertEqual(info["surfaces"], ["#######", "#..-..#", "#..-.^#", "#H.-..#", "#######"])
        self.assertEqual((info["game"], info["movement"]), (str(CASES / "games/game-file/wallsnap.json"), "top-down"))

    def case(self, name):
        return shutil.copytree(CASES / "games" / name, self.folder / name)

    def test_things_are_listed_as_characters_are(self):
        game = self.case("game-file")
        (game / "wallsnap.json").write_text('{"rules": [{"object": "sign", "is": "key"}, {"tileset": "t", "ids": "2-3", "is": "coin"}]}')
        info = self.info(game / "levels/map.tmx")
        self.assertEqual([each["type"] for each in info["things"]], ["key", "coin", "coin", "coin"])
        self.assertEqual(info["things"][1], {"id": 0, "type": "coin", "x": 56, "y": 24, "width": 16, "height": 16})

    def test_a_damaged_game_file_is_named_and_an_export_never_replaces_one(self):
        game = self.case("game-file")
        self.assertIn("needs this file", self.wallsnap("export", game / "levels/map.tmx", game / "wallsnap.json", status=2).stderr)
        (game / "wallsnap.json").write_text('{"rules": [\n{"is": "lava"}]}')
        self.assertIn(f"{game}/wallsnap.json:2: ", self.wallsnap("info", game / "levels/map.tmx", status=2).stderr)

    def test_a_damaged_project_leaves_no_verdict(self):
        game = self.case("class-default")
        (game / "game.tiled-project").write_text("{")
        self.assertIn("missing-file", self.codes(game / "map.tmx", 1))
        self.wallsnap("solve", game / "map.tmx", status=1)

    def test_rules_1_read_no_class_defaults(self):
        game = self.case("class-default")
        self.assertTrue(self.wallsnap("play", game / "map.tmx", "--inputs", "-", input="wallsnap-replay 1\n60 right\n").stdout.startswith("won"))
        self.assertTrue(self.wallsnap("play", game / "map.tmx", "--inputs", "-", input="60 right\n").stdout.startswith("playing"))

    def test_presets_and_bundles_write_the_defaults_in(self):
        game = self.case("object-types")
        (game / "objecttypes.xml").rename(game / "types.xml")
        (game / "g.tiled-project").write_text(json.dumps({"objectTypesFile": "types.xml", "propertyTypes": [
            {"name": "goal", "type": "class", "useAs": ["object"], "members": [{"name": "next", "type": "file", "value": "b.tmx"}]}]}))
        for options in (["--bundle"], ["--preset", "libgdx"]):
            self.wallsnap("export", game / "map.tmx", self.folder / "out.tmx", *options)
            self.assertEqual(properties(ET.parse(self.folder / "out.tmx").find(".//object[@type='goal']")), {"next": "object-types/b.tmx"})
            self.assertIn("unreachable", self.codes(self.folder / "out.tmx", 1))

    def test_real_games_have_the_walls_that_their_own_code_blocks(self):
        self.corpus()
        for blocked in (kidscancode, themanaworld, phaser_tutorial, tuxemon):
            name = blocked.__name__.replace("_", "-")
            game = shutil.copytree(Path(CORPUS) / name, self.folder / name, copy_function=shutil.copyfile)
            game.chmod(0o755)
            shutil.copy(DATA / f"games/{name}.json", game / "wallsnap.json")
            for path in game.rglob("*.tmx"):
                with self.subTest(path.name):
                    info = self.info(path)
                    rows = info["collision"] if blocked is tuxemon else info["surfaces"]  # That game rounds to cells too.
                    walls = {(col, row) for row, line in enumerate(rows) for col, sign in enumerate(line) if sign in "#/"}
                    self.assertEqual(walls, blocked(PlainMap(path)))


if __name__ == "__main__":
    unittest.main()
