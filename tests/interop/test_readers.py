"""Exports, as other programs read them."""
import base64
import bisect
import json
import os
import random
import re
import shutil
import struct
import subprocess
import unittest
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

from maps import SHAPED_WALLS, shaped_room
from program import DATA, EXAMPLES, ProgramTest

HERE = Path(__file__).parent
# Where Tiled 1.8 itself loses data, the parts of its export that are no reference.
TILED_LOSES = {
    "tiled_object_nested_list_property.tmx": "/properties/",  # lists
    "map-with-deep-props.tmx": "/properties/",  # classes, without their project file
    "tiled_class_property.tmx": "/properties/",
    "tiled_object_capsule.tmx": "/(capsule|shape|mode|opacity):",
    "tiled_image_layers.tmx": "/tintcolor:",  # a colour without its #
    "tiled_object_template.tmx": "/(tilesets|gid):",  # in Lua, the tile that a template brings
}


def walls_in(info):
    """The cells that hold any wall."""
    return [[cell in "#/" for cell in row] for row in info["surfaces"]]


class Readers(ProgramTest):
    def tiled(self, kind, source, out):
        self.need(shutil.which("tiled"), "Tiled")
        self.environment["QT_QPA_PLATFORM"] = "offscreen"
        self.start("tiled", "--export-map", kind, source, out)
        return out

    def lua(self, path):
        self.need(shutil.which("luajit"), "LuaJIT")
        return json.loads(self.start("luajit", HERE / "lua_to_json.lua", path).stdout)

    def plain(self, value, firstgids, compression=None):
        """Tiles by tileset and id, since Tiled numbers them afresh, and nothing that tells its versions apart."""
        if isinstance(value, list):
            return [self.plain(each, firstgids, compression) for each in value]
        if not isinstance(value, dict):
            return round(value, 4) if isinstance(value, float) else value

        def tile(gid):
            index = bisect.bisect_right(firstgids, gid & 0xFFFFFFF)
            return gid and (index, gid - firstgids[index - 1])

        compression = value.get("compression", compression)
        result = {key: self.plain(each, firstgids, compression) for key, each in value.items()
                  if key not in ("tiledversion", "class", "firstgid", "data")}
        if value.get("type") == "imagelayer":  # Tiled writes these from 1.11 on.
            result.update(imagewidth=None, imageheight=None)
        cells = value.get("data", [])
        if isinstance(cells, str):
            raw = base64.b64decode(cells)
            if compression == "zstd":
                raw = subprocess.run(["zstd", "-dc"], input=raw, capture_output=True, check=True).stdout
            elif compression:
                raw = zlib.decompress(raw, 47)
            cells = struct.unpack(f"<{len(raw) // 4}I", raw)
        return {**result, "data": list(map(tile, cells)), "gid": tile(value.get("gid", 0))}

    def differences(self, ours, theirs, where=""):
        if isinstance(ours, dict) and isinstance(theirs, dict):
            return [each for key in {**ours, **theirs} for each in self.differences(ours.get(key), theirs.get(key), f"{where}/{key}")]
        if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
            return [each for i, pair in enumerate(zip(ours, theirs)) for each in self.differences(*pair, f"{where}/{i}")]
        return [] if ours == theirs else [f"{where}: {str(ours)[:80]} but Tiled has {str(theirs)[:80]}"]

    def test_json_and_lua_equal_tileds(self):
        for path in self.samples():
            for kind, load in (("json", lambda out: json.loads(out.read_text())), ("lua", self.lua)):
                theirs = load(self.tiled(kind, path, self.folder / f"theirs.{kind}"))
                self.wallsnap("export", path, self.folder / f"ours.{kind}")
                ours = load(self.folder / f"ours.{kind}")
                with self.subTest(path.name, kind=kind):
                    found = self.differences(*(self.plain(each, [use["firstgid"] for use in each["tilesets"]]) for each in (ours, theirs)))
                    self.assertEqual([each for each in found if not re.search(TILED_LOSES.get(path.name, "^$"), each)][:4], [])

    def test_names_stay_text_in_every_format(self):
        text = 'a"b\\c\n]]--\t1 end {é二😀}\'</x>&'
        tree = ET.parse(DATA / "awkward/clean.tmx")
        hero = tree.find(".//object")
        hero.set("name", text)
        hero.set("type", "list")  # which is also a type of property
        properties = ET.SubElement(hero, "properties")
        for name in (text, "end"):
            ET.SubElement(properties, "property", name=name, value=text)
        tree.write(self.folder / "in.tmx", encoding="utf-8")
        for name in ("out.tmx", "out.json", "out.lua"):
            self.wallsnap("export", self.folder / "in.tmx", self.folder / name)
        self.assertEqual(ET.parse(self.folder / "out.tmx").find(".//object").get("name"), text)
        hero = json.loads((self.folder / "out.json").read_text())["layers"][1]["objects"][0]
        self.assertEqual((hero["name"], hero["properties"][0]), (text, {"name": text, "type": "string", "value": text}))
        hero = self.lua(self.folder / "out.lua")["layers"][1]["objects"][0]
        self.assertEqual((hero["name"], hero["properties"]), (text, {text: text, "end": text}))

    def test_phaser_finds_exactly_the_blocked_cells(self):
        self.need(shutil.which("node") and os.environ.get("NODE_PATH"), "Phaser")
        maps = self.samples()
        outs = [self.folder / f"{index}.json" for index in range(len(maps))]
        for path, out in zip(maps, outs):
            self.wallsnap("export", path, out, "--preset", "phaser")
        lines = self.start("node", HERE / "phaser_cells.js", *outs).stdout.splitlines()
        found = [json.loads(line[6:]) for line in lines if line.startswith("cells ")]
        for cells, path, out in zip(found, maps, outs, strict=True):
            info = self.info(path)
            boxes = [box for each in json.loads(out.read_text())["layers"] if each["name"] == "CollisionShapes" for box in each["objects"]]
            for y, row in enumerate(info["surfaces"]):
                for x, own in enumerate(row):
                    left, top = (info["origin"]["col"] + x) * info["tileWidth"], (info["origin"]["row"] + y) * info["tileHeight"]
                    area = sum(max(0, min(left + info["tileWidth"], box["x"] + box["width"]) - max(left, box["x"])) *
                               max(0, min(top + info["tileHeight"], box["y"] + box["height"]) - max(top, box["y"])) for box in boxes)
                    share = 1 if cells[y][x] == "#" else area / info["tileWidth"] / info["tileHeight"]
                    # Steps and thickened lines may stick out a little.
                    self.assertTrue(share > 0.999 if own == "#" else share > 0 and cells[y][x] != "#" if own == "/" else share < 0.2, (path, x, y))

    def wall_objects(self, path):
        self.wallsnap("export", path, self.folder / "rects.json", "--preset", "rects")
        (layer,) = [each for each in json.loads((self.folder / "rects.json").read_text())["layers"] if each["name"] == "collision"]
        self.assertTrue(all(each["name"] == "" for each in layer["objects"]))
        return layer["objects"]

    def test_rectangles_cover_each_blocked_cell_once(self):
        for path in self.samples():
            info = self.info(path)
            cells = [[each[key] / info["tileWidth" if key in ("x", "width") else "tileHeight"] for key in ("x", "y", "width", "height")]
                     for each in self.wall_objects(path)]
            if all(number % 1 == 0 for each in cells for number in each) and all(w > 0 for _, _, w, _ in cells):
                covered = [(x + i, y + j) for x, y, w, h in cells for i in range(int(w)) for j in range(int(h))]
                blocked = [(info["origin"]["col"] + x, info["origin"]["row"] + y)
                           for y, row in enumerate(info["surfaces"]) for x, cell in enumerate(row) if cell == "#"]
                self.assertEqual(sorted(covered), sorted(blocked), path)

    def box2d_stops(self, path):
        program = Path(os.environ["WALLSNAP_PROGRAM"]).with_name("box2d_walk")
        self.need(program.exists(), "Box2D")
        words = [2.5, 2.5]
        for each in self.wall_objects(path):
            kind = "polyline" if "polyline" in each else "polygon"
            corners = [(corner["x"], corner["y"]) for corner in each.get(kind, [])] or [
                (0, 0), (each["width"], 0), (each["width"], each["height"]), (0, each["height"])]
            words += [kind, len(corners), *(number / 16 for x, y in corners for number in (each["x"] + x, each["y"] + y))]
        return [float(each) for each in self.start(program, input=" ".join(map(str, words))).stdout.split()]

    def test_rectangles_stop_a_box2d_body(self):
        for found, flush in zip(self.box2d_stops(EXAMPLES / "dungeon.tmx"), [7.625, 2.5, 1.375, 2.5, 2.5, 4.625, 2.5, 1.375], strict=True):
            self.assertAlmostEqual(found, flush, delta=0.03)

    def test_exact_shapes_stop_a_box2d_body(self):
        for wall, edge in SHAPED_WALLS:
            self.assertAlmostEqual(self.box2d_stops(shaped_room(self.folder, wall))[0] * 16 + 6, edge, delta=0.5, msg=wall)

    def wander(self, path):
        """Where all characters are at each tick of a long walk, to 1/256 px."""
        dice = random.Random(1)
        keys = "".join(f"{dice.randint(5, 90)} {dice.choice(['up', 'down', 'left', 'right', 'up left', 'down right', 'up right', 'down left'])}\n"
                       for _ in range(60))
        ticks = self.wallsnap("play", path, "--inputs", "-", "--trace", input=keys, status=None).stdout.splitlines()
        self.assertGreater(len(ticks), 100)
        return [sorted((each["x"], each["y"]) for each in json.loads(tick)["bodies"]) for tick in ticks]

    def test_each_preset_leaves_one_form_of_the_same_walls(self):
        marks = ("walkable", "collides", "collidable", "solid", "blocked")
        for path in self.samples():
            before = self.info(path)
            walk = self.wander(path) if "/" in "".join(before["surfaces"]) and before["characters"] else None
            for preset, expected in (("libgdx", {("blocked", "true")}), ("godot", set()), ("unity", set()), ("rects", set())):
                with self.subTest(path.name, preset=preset):
                    notes = self.wallsnap("export", path, self.folder / "out.tmx", "--preset", preset).stderr
                    after, tree = self.info(self.folder / "out.tmx"), ET.parse(self.folder / "out.tmx")
                    if "are hollow" not in notes:
                        self.assertEqual(walls_in(after), walls_in(before))
                    self.assertEqual(self.wander(self.folder / "out.tmx") if walk else None, walk)
                    self.assertLessEqual(len(after["sources"]), 2)
                    shapes = tree.find("objectgroup[@name='CollisionShapes']")
                    self.assertEqual({(each.get("name").lower(), each.get("value")) for each in tree.iter("property")
                                      if each.get("name").lower() in marks}, expected or ({("solid", "true")} if shapes else set()))
                    blocking = [each for each in tree.iterfind(".//tile/objectgroup/object") if each.find("properties") is None]
                    spikes = tree.findall(".//tile/properties/property[@name='hazard']/../../objectgroup/object")
                    self.assertEqual(len(blocking) - len(spikes), 2 if preset in ("godot", "unity") else 0)
                    self.assertEqual(tree.findall(".//object[@template]"), [])
                    if preset in ("godot", "unity"):
                        self.assertEqual(after["characters"], before["characters"])
                        for each in before["characters"]:
                            self.assertIsNotNone(tree.find(f".//objectgroup[@name]/object[@id='{each['id']}']/point"))

    def test_a_character_that_goes_out_as_a_point_keeps_what_its_tile_gave_it(self):
        (self.folder / "in.tmx").write_text(
            '<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">'
            '<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="0" type="hero"><properties>'
            '<property name="speed" value="5"/><property name="boxWidth" value="8"/></properties></tile></tileset>'
            '<objectgroup><object id="1" gid="1" x="16" y="32"/></objectgroup></map>')
        self.wallsnap("export", self.folder / "in.tmx", self.folder / "out.tmx", "--preset", "godot")
        for name in ("in.tmx", "out.tmx"):
            tick = json.loads(self.wallsnap("play", self.folder / name, "--inputs", "-", "--trace", input="1 right").stdout)
            self.assertEqual((tick["bodies"][0]["x"], tick["bodies"][0]["width"]), (29, 8))

    def test_love_gets_collidable_on_the_layer_only(self):
        self.wallsnap("export", EXAMPLES / "dungeon.tmx", self.folder / "out.lua", "--preset", "love")
        level = self.lua(self.folder / "out.lua")
        (layer,) = [each for each in level["layers"] if each["properties"] == {"collidable": True}]
        self.assertEqual("".join("#" if gid else "." for gid in layer["data"]), "".join(self.info(EXAMPLES / "dungeon.tmx")["collision"]))
        self.assertNotIn("collidable", json.dumps(level["tilesets"]))


if __name__ == "__main__":
    unittest.main()
