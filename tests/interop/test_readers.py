"""Exports, as other programs read them."""
import base64
import bisect
import json
import os
import re
import shutil
import struct
import subprocess
import unittest
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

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
        self.assertEqual(found, [self.info(path)["collision"] for path in maps])

    def rectangles(self, path):
        self.wallsnap("export", path, self.folder / "rects.json", "--preset", "rects")
        level = json.loads((self.folder / "rects.json").read_text())
        (layer,) = [each for each in level["layers"] if each["name"] == "collision"]
        self.assertTrue(all(each["name"] == "" for each in layer["objects"]))
        across, down = level["tilewidth"], level["tileheight"]
        return [(each["x"] / across, each["y"] / down, each["width"] / across, each["height"] / down) for each in layer["objects"]]

    def test_rectangles_cover_each_blocked_cell_once(self):
        for path in self.samples():
            info = self.info(path)
            covered = [(x + i, y + j) for x, y, w, h in self.rectangles(path) for i in range(int(w)) for j in range(int(h))]
            blocked = [(info["origin"]["col"] + x, info["origin"]["row"] + y)
                       for y, row in enumerate(info["collision"]) for x, cell in enumerate(row) if cell == "#"]
            self.assertEqual(sorted(covered), sorted(blocked), path)

    def test_rectangles_stop_a_box2d_body(self):
        program = Path(os.environ["WALLSNAP_PROGRAM"]).with_name("box2d_walk")
        self.need(program.exists(), "Box2D")
        numbers = [2.5, 2.5] + [each for rectangle in self.rectangles(EXAMPLES / "dungeon.tmx") for each in rectangle]
        stops = self.start(program, input=" ".join(map(str, numbers))).stdout.split()
        for found, flush in zip(stops, [7.625, 2.5, 1.375, 2.5, 2.5, 4.625, 2.5, 1.375], strict=True):
            self.assertAlmostEqual(float(found), flush, delta=0.03)

    def test_each_preset_leaves_one_form_of_the_same_walls(self):
        marks = ("walkable", "collides", "collidable", "solid", "blocked")
        for path in self.samples():
            before = self.info(path)
            for preset, expected in (("libgdx", {("blocked", "true")}), ("godot", set()), ("unity", set()), ("rects", set())):
                with self.subTest(path.name, preset=preset):
                    self.wallsnap("export", path, self.folder / "out.tmx", "--preset", preset)
                    after, tree = self.info(self.folder / "out.tmx"), ET.parse(self.folder / "out.tmx")
                    self.assertEqual(after["collision"], before["collision"])
                    self.assertLessEqual(len(after["sources"]), 1)
                    self.assertEqual({(each.get("name").lower(), each.get("value")) for each in tree.iter("property")
                                      if each.get("name").lower() in marks}, expected)
                    self.assertEqual(len(tree.findall(".//tile/objectgroup")), 2 if preset in ("godot", "unity") else 0)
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
