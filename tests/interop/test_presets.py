"""What presets and bundles must hold for loaders that no test here can run, and what they do to a folder."""
import json
import shutil
import struct
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from maps import awkward_room, png, tiles
from program import EXAMPLES, ProgramTest

ENDINGS = {"phaser": "json", "love": "lua", "libgdx": "tmx", "godot": "tmx", "unity": "tmx", "rects": "tmx"}
SHEET = '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" {}><image source="t.png"/></tileset>'


class PresetTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.room = awkward_room(self.folder / "source")
        self.out = self.folder / "out"

    def level(self, content, name="map.tmx"):
        path = self.room.parent / name
        path.write_text(f'<map orientation="orthogonal" width="8" height="5" tilewidth="16" tileheight="16">{content}</map>')
        return path

    def bundle(self, source, preset=None, name="level"):
        path = self.out / f"{name}.{ENDINGS.get(preset, 'tmx')}"
        self.notes = self.wallsnap("export", source, path, "--bundle", *(("--preset", preset) if preset else ())).stderr
        if preset == "love":
            self.need(shutil.which("luajit"), "LuaJIT")
            return json.loads(self.start("luajit", Path(__file__).parent / "lua_to_json.lua", path).stdout)
        return json.loads(path.read_text()) if preset == "phaser" else ET.parse(path).getroot()

    def picture(self, path):
        self.wallsnap("export", path, self.folder / "picture.png")
        return (self.folder / "picture.png").read_bytes()

    def size(self, name):
        return struct.unpack(">II", (self.out / name).read_bytes()[16:24])

    def images(self):
        return sorted(each.name for each in self.out.glob("*.png") if "collision" not in each.name)

    def test_a_preset_looks_as_the_level_does(self):
        grouped = self.level(SHEET.format('objectalignment="topright"') + f"""
            <group name="a" offsetx="3" opacity="0.5" tintcolor="#ff8080"><group name="b" offsety="2" tintcolor="#80ffff">
            {tiles("c", ["1,2,3,4,0,0,0,0"] * 5, 'offsetx="1"')}{tiles("d", ["2,2,2,2,2,2,2,2"] * 5, 'visible="0"')}</group></group>
            <objectgroup offsetx="5"><object gid="2" x="90" y="20" rotation="90"/><object gid="3" x="120" y="40" width="32" height="16"/></objectgroup>""")
        painted = self.room.with_name("painted.tmx")  # The built-in tiles show only some of its walls.
        self.wallsnap("export", EXAMPLES / "bricks.tmx", painted, "--bundle")
        painted.write_text(painted.read_text().replace("</map>", '<objectgroup><object type="wall" x="32" y="176" width="16" height="16"/></objectgroup></map>'))
        for source in (self.room, grouped, painted, *EXAMPLES.glob("*.tmx")):
            for preset in ("libgdx", "rects"):
                with self.subTest(source.name, preset=preset):
                    self.bundle(source, preset)
                    self.assertEqual(self.picture(self.out / "level.tmx"), self.picture(source))
                    if source.name != "orchard.tmx":  # Its walls are compared by a walk among them, in test_readers.
                        self.assertEqual(self.info(self.out / "level.tmx")["surfaces"], self.info(source)["surfaces"])

    def test_unity_gets_visible_walls_under_the_art_and_every_size_and_id(self):
        level = self.bundle(self.room, "unity")
        walls = level.find("layer")
        self.assertEqual((walls.get("name"), walls.get("visible"), walls.find(".//property").attrib),
                         ("Collision", None, {"name": "unity:ignore", "value": "Visual"}))
        self.assertEqual([(each.get("tilecount"), each.get("columns")) for each in level.iter("tileset")],
                         [("4", "4"), ("4", "2"), ("1", "1"), ("3", "0"), ("1", "1"), ("3", "3")])
        for image in level.iter("image"):
            self.assertEqual((int(image.get("width")), int(image.get("height")), image.get("trans")), (*self.size(image.get("source")), None))
        self.assertEqual(len({each.attrib["id"] for each in level.find(".//group").iter("object")}), 3)
        self.assertIn("Tile 77 is in no tileset", self.notes)

    def test_love_gets_the_numbers_that_its_loader_counts(self):
        level = self.bundle(self.room, "love")
        counted = []  # Each gid's image and corner, as Simple Tiled Implementation works them out.
        for each in level["tilesets"]:
            self.assertEqual(each["firstgid"], len(counted) + 1)
            if "image" in each:
                steps = [range(each["margin"], side - tile + 1, tile + each["spacing"])
                         for side, tile in zip(self.size(each["image"]), (each["tilewidth"], each["tileheight"]))]
                counted += [(each["image"], x, y) for y in steps[1] for x in steps[0]]
            else:
                self.assertEqual([(tile["id"], (tile["width"], tile["height"])) for tile in each["tiles"]],
                                 list(enumerate(self.size(tile["image"]) for tile in each["tiles"])))
                counted += [(tile["image"], 0, 0) for tile in each["tiles"]]
        layers = {each["name"]: each for each in level["layers"]}
        self.assertEqual([counted[layers["Art"]["data"][index] - 1] for index in (0, 6, 9, 11, 13, 25, 28)],
                         [("t.png", 16, 0), ("t-2.png", 20, 20), ("key.png", 0, 0), ("small.png", 0, 0), ("t-9.png", 0, 0),
                          ("inside.png", 0, 0), ("tall.png", 0, 0)])
        self.assertFalse(layers["Extras.Hidden"]["visible"])
        self.assertEqual([(each["x"], each["y"], each["width"]) for each in layers["Extras.Things"]["objects"] if "gid" in each], [(80, 48, 16)])
        self.assertIn("outside the map's folder", self.wallsnap("export", self.room, self.out / "a.lua", "--preset", "love").stderr)

    def test_libgdx_gets_only_properties_that_it_can_parse(self):
        level = self.bundle(self.level("""<objectgroup><object x="nan"/><object><properties>
            <property name="a" type="class"><properties><property name="b" type="list"><item type="int" value="4"/></property></properties></property>
            <property name="unset" type="color" value=""/><property name="short" type="color" value="#102030"/>
            <property name="empty" type="float" value=""/></properties></object></objectgroup>"""), "libgdx")
        (kept,) = level.iter("object")
        self.assertEqual([(each.get("name"), each.get("type"), each.get("value")) for each in kept.iter("property")],
                         [("a.b.1", "int", "4"), ("short", "color", "#ff102030"), ("empty", "float", "0")])

    def test_godot_gets_names_and_may_have_zstd(self):
        self.assertEqual(self.bundle(self.room, "godot").find(".//object[@type='hero']").get("name"), "hero")
        self.wallsnap("export", self.room, self.out / "a.tmx", "--preset", "godot", "--encoding", "zstd")

    def test_rects_are_compressed_only_on_request(self):
        packed = self.room.with_name("packed.tmx")
        self.wallsnap("export", self.room, packed, "--encoding", "zlib")
        self.assertEqual({each.get("compression") for each in self.bundle(packed, "rects").iter("data")}, {None})
        self.assertIn("melonJS reads no compressed", self.wallsnap("export", packed, self.out / "a.tmx", "--preset", "rects", "--encoding", "zlib").stderr)

    def test_a_second_bundle_replaces_its_own_images(self):
        for preset, attributes in ((None, ""), ("phaser", 'margin="9"')):
            source = self.level(SHEET.format(attributes))
            contents = set()
            for shade in (1, 2, 3):
                self.room.with_name("t.png").write_bytes(png(41, 25, shade=shade))
                self.bundle(source, preset)
                self.assertEqual(self.images(), ["t.png"])
                contents.add((self.out / "t.png").read_bytes())
            self.assertEqual((len(contents), self.size("t.png")), (3, (50, 34) if preset else (41, 25)))
            shutil.rmtree(self.out)

    def test_a_bundle_replaces_no_other_image(self):
        source, art, copy = self.level(SHEET.format("")), self.room.with_name("t.png"), self.out / "t.png"

        def retouched():
            self.bundle(source)
            copy.write_bytes(png(64, 16, shade=50))

        def there_before():
            shutil.copy(art, copy)
            self.bundle(source)

        def shared_with_another_source():
            self.bundle(source)
            shutil.copy(art, self.room.parent / "other/t.png")
            self.bundle(self.level(SHEET.format(""), "other/map.tmx"), name="second")

        def linked():
            self.bundle(source)
            copy.rename(self.folder / "elsewhere.png")
            copy.symlink_to(self.folder / "elsewhere.png")

        def list_damaged():
            self.bundle(source)
            (self.out / ".wallsnap-images.json").write_text('{"t.png": [')

        for prepare in (retouched, there_before, shared_with_another_source, linked, list_damaged):
            with self.subTest(prepare.__name__):
                shutil.rmtree(self.out, ignore_errors=True)
                self.out.mkdir()
                art.write_bytes(png(64, 16))
                prepare()
                kept = copy.read_bytes()
                for shade in (1, 2):
                    art.write_bytes(png(64, 16, shade=shade))
                    named = self.bundle(source).find(".//image").get("source")
                    self.assertEqual((named, (self.out / named).read_bytes(), copy.read_bytes()), ("t-2.png", art.read_bytes(), kept))

    def test_a_baked_image_never_replaces_its_source(self):
        before = self.room.parent.joinpath("other/t.png").read_bytes()
        for _ in range(2):
            self.wallsnap("export", self.room, self.room.parent / "other/a.json", "--preset", "phaser")
        self.assertEqual(self.room.parent.joinpath("other/t.png").read_bytes(), before)
        self.assertEqual(sorted(each.name for each in self.room.parent.glob("other/t*.png") if "things" not in each.name), ["t-2.png", "t.png"])

    def test_one_image_that_is_padded_in_two_ways_gives_two_files(self):
        sheet = '<tileset firstgid="{}" name="t" tilewidth="16" tileheight="16" margin="{}"><image source="s.png"/></tileset>'
        (self.room.parent / "s.png").write_bytes(png(35, 35))
        for sheet in self.bundle(self.level(sheet.format(1, 3) + sheet.format(9, 2)), "phaser")["tilesets"][:2]:
            self.assertEqual(self.size(sheet["image"]), (sheet["imagewidth"], sheet["imageheight"]))

    def test_a_collection_that_grows_leaves_no_old_sheets_behind(self):
        for count in (2, 3, 4):
            pictures = "".join(f'<tile id="{i}"><image source="small.png"/></tile>' for i in range(count))
            self.bundle(self.level(f'<tileset firstgid="1" name="c" tilewidth="16" tileheight="16">{pictures}</tileset>'), "phaser")
        self.assertEqual(self.images(), ["c-16x16.png"])

    def test_an_image_that_gets_a_number_is_named(self):
        self.out.mkdir()
        (self.out / "t.png").write_bytes(png(8, 8))
        self.bundle(self.level(SHEET.format("")))
        self.assertIn("another t.png, which is left alone. This one is t-2.png", self.notes)

    def test_a_bundle_keeps_the_gids_of_a_grown_sheet_apart(self):
        first, second = self.bundle(self.level(SHEET.format('tilecount="2"') + SHEET.format("").replace('"1"', '"3"'))).findall("tileset")
        self.assertEqual((first.get("tilecount"), second.get("firstgid")), ("4", "5"))

    def test_a_preset_keeps_a_box_that_shapes_gave_and_surfaces_that_are_no_walls(self):
        source = self.level(SHEET.format("").replace("</tileset>", """
            <tile id="0"><objectgroup><object x="2" y="4" width="12" height="12"/></objectgroup></tile>
            <tile id="1"><properties><property name="oneway" value="true"/></properties></tile></tileset>""")
            + tiles("Collision", ["2,2,0,0,0,0,0,3"] * 5, 'visible="0"')
            + '<objectgroup><object id="1" type="hero" gid="1" x="48" y="32"/></objectgroup>')
        for preset in ("godot", "libgdx"):
            self.bundle(source, preset)
            for field in ("characters", "surfaces"):
                self.assertEqual(self.info(self.out / "level.tmx")[field], self.info(source)[field], preset)

    def test_phasers_steps_end_at_the_maps_edge(self):
        level = self.bundle(self.level('<objectgroup><object type="wall"><polyline points="0,0 20000,20000"/></object></objectgroup>'), "phaser")
        self.assertLess(len(level["layers"][-1]["objects"]), 50)


if __name__ == "__main__":
    unittest.main()
