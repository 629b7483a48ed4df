"""Files as version control, other programs and older Tileds leave them."""
import base64
import json
import os
import unittest
import xml.etree.ElementTree as ET

from maps import png
from program import ProgramTest, snippet

LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
SHEET = '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"{}><image source="{}" width="64" height="16"/>{}</tileset>'
WALLS = '<layer name="Collision" width="5" height="3"><data encoding="csv">\n1,1,1,1,1,\n1,0,0,0,1,\n1,1,1,1,1\n</data></layer>'
ACTORS = '<object id="1" type="hero" x="18" y="18" width="12" height="12"/><object id="2" type="goal" x="48" y="16" width="16" height="16"/>'


class FaultsTest(ProgramTest):
    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def level(self, tilesets=SHEET.format("", "t.png", ""), layers="", objects="", name="map.tmx"):
        self.write("t.png", png(64, 16))
        return self.write(name, '<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">\n'
                                f"{tilesets}{WALLS}{layers}<objectgroup>{ACTORS}{objects}</objectgroup></map>")

    def problems(self, path):
        return [(each["code"], each["message"]) for each in json.loads(self.wallsnap("check", path, "--json", status=None).stdout)["problems"]]

    def exported(self, path, name, *options):
        self.wallsnap("export", path, self.folder / name, *options)
        return (self.folder / name).read_text()

    def test_the_manuals_ci_step_passes_only_a_level_that_its_replay_wins(self):
        self.environment["PATH"] = os.path.dirname(os.environ["WALLSNAP_PROGRAM"]) + os.pathsep + os.environ["PATH"]

        def passes():
            return self.start("bash", "-c", snippet("checking.md", "set -e"), cwd=self.folder, status=None).returncode == 0

        sheet = SHEET.format("", "../t.png", "")
        keys = self.wallsnap("solve", self.level(sheet, name="levels/cave.tmx")).stdout
        self.assertFalse(passes())
        for replay, wins in (("", False), ("3 left", False), (keys, True)):
            self.write("levels/cave.replay", replay)
            self.assertEqual(passes(), wins, replay)
        guard = '<object id="3" type="patrol" x="32" y="16" width="16" height="16"><properties><property name="speed" value="0"/></properties></object>'
        path = self.level(sheet, objects=guard, name="levels/cave.tmx")
        self.assertFalse(passes())
        self.assertEqual([code for code, _ in self.problems(path)], ["locked-out"])
        self.wallsnap("solve", path, status=1)

    def test_an_image_that_cannot_be_used_is_named_for_what_it_is(self):
        path = self.level()
        self.assertEqual(self.problems(path), [])
        for content, cause in ((png(64, 16)[:60], "is cut off"), (LFS, "is a Git LFS pointer"), ("", "is empty"), ("a note", "is in no format"),
                               (png(30000, 30000, rows=1), "is 30000 by 30000 px"), ("<<<<<<< HEAD\n=======\n>>>>>>> b\n", "has the markers of a merge conflict")):
            with self.subTest(cause):
                self.write("t.png", content)
                [(code, message)] = self.problems(path)
                self.assertEqual(code, "missing-file")
                self.assertIn("t.png " + cause, message)
                self.assertIn(cause, self.wallsnap("export", path, self.folder / "out/a.tmx", "--bundle", status=2).stderr)
                self.assertIn(cause, self.wallsnap("export", path, self.folder / "a.png").stderr)

    def test_an_embedded_image_that_is_cut_off_is_named(self):
        for content, wanted in ((png(64, 16), []), (png(64, 16)[:60], [("missing-file", 'An image inside the tileset "t" is cut off or damaged.')])):
            data = f'<data encoding="base64">{base64.b64encode(content).decode()}</data></image>'
            self.assertEqual(self.problems(self.level(SHEET.format("", "", data).replace('source="" width="64" height="16"/>', 'width="64" height="16">'))), wanted)

    def test_what_git_leaves_in_a_map_a_tileset_or_a_template_is_named(self):
        for name in ("map.tmx", "t.tsx", "o.tx"):
            for spoil, cause in ((lambda text: LFS, ": the file is a Git LFS pointer"),
                                 (lambda text: text.replace("\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> b\n", 1), ":2: the file has the markers of a merge conflict")):
                with self.subTest(name + cause):
                    self.write("t.tsx", SHEET.format("", "t.png", "\n"))
                    self.write("o.tx", "<template>\n<object/></template>")
                    path = self.level('<tileset firstgid="1" source="t.tsx"/>', objects='<object template="o.tx"/>')
                    self.write(name, spoil((self.folder / name).read_text()))
                    self.assertIn(name + cause, self.wallsnap("info", path, status=2).stderr)
        self.assertEqual(self.problems(self.level(layers="<!--\n<<<<<<< is how a conflict starts\n-->")), [])

    def test_nothing_is_solved_without_a_tileset(self):
        path = self.level(SHEET.format("", "t.png", "") + '<tileset firstgid="9" source="gone.tsx"/>')
        done = self.wallsnap("solve", path, status=1)
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, r"^[^\n]*gone.tsx is missing[^\n]*\n$")

    def test_repeated_ids_and_dangling_references_are_warnings_that_strict_fails_on(self):
        self.write("sub/o.tx", '<template><object><properties><property name="talk" type="file" value="hi.txt"/>'
                               '<property name="song" type="file" value="gone.ogg"/></properties></object></template>')
        self.write("sub/hi.txt", "")
        path = self.level(objects='<object id="2" template="sub/o.tx"><properties><property name="song" type="file" value="sub"/>'
                                  '<property name="none" type="object" value="0"/><property name="hero" type="object" value="1"/>'
                                  '<property name="site" type="file" value="https://example.org/a"/><property name="door" type="class"><properties>'
                                  '<property name="to" type="object" value="7"/><property name="map" type="file" value="b.tmx"/>'
                                  "</properties></property></properties></object>")
        self.assertEqual(self.problems(path), [
            ("duplicate-id", "2 objects have the id 2, so a game cannot tell them apart."),
            ("broken-reference", 'The property "door.to" of object 2 names object 7, which is not in the map.'),
            ("broken-reference", f'The property "door.map" of object 2 names {self.folder}/b.tmx, which does not exist.')])
        self.wallsnap("check", path)
        self.wallsnap("check", path, "--strict", status=1)
        self.wallsnap("check", self.level(), "--strict")

    def test_empty_layer_data_is_an_empty_layer(self):
        for data in ('encoding="csv"/>', 'encoding="base64" compression="zlib">\n  </data>'):
            path = self.level(layers=f'<layer name="Art" width="5" height="3"><data {data}</layer>')
            self.assertEqual(self.exported(path, "a.tmx"), path.read_text())
            self.assertEqual(json.loads(self.exported(path, "a.json", "--encoding", "csv"))["layers"][1]["data"], [0] * 15)
            art = ET.fromstring(self.exported(path, "b.tmx", "--preset", "libgdx", "--encoding", "csv")).find("layer[@name='Art']/data")
            self.assertEqual([int(cell) for cell in art.text.split(",")], [0] * 15)

    def test_the_automapping_tileset_needs_no_file(self):
        for source in (":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"):
            path = self.level(SHEET.format("", "t.png", "") + f'<tileset firstgid="5" source="{source}"/>', objects='<object id="3" gid="9"/>')
            self.assertEqual(self.problems(path), [])
            self.write("sub/x", "")
            self.assertIn(f'source="{source}"', self.exported(path, "sub/a.tmx"))
            self.assertNotIn("utomap", self.exported(path, "a.json", "--preset", "phaser"))

    def test_a_map_serves_as_an_image(self):
        room = self.level(name="room.tmx")
        whole = self.write("whole.tmx", '<map orientation="orthogonal" width="1" height="1" tilewidth="80" tileheight="48">'
                                        '<tileset firstgid="1" name="rooms" tilewidth="80" tileheight="48"><image source="room.tmx"/></tileset>'
                                        '<layer width="1" height="1"><data encoding="csv">1</data></layer></map>')
        self.assertEqual([code for code, _ in self.problems(whole)], ["no-hero", "no-walls"])
        for path in (room, whole):
            self.wallsnap("export", path, path.with_suffix(".png"))
        self.assertEqual(whole.with_suffix(".png").read_bytes(), room.with_suffix(".png").read_bytes())
        self.assertIn("export it to .png", self.wallsnap("export", whole, self.folder / "out/a.tmx", "--bundle", status=2).stderr)
        self.level(layers='<imagelayer><image source="whole.tmx"/></imagelayer>', name="room.tmx")
        self.assertIn("shows itself", self.wallsnap("export", whole, self.folder / "a.png").stderr)

    def test_an_svg_with_text_is_drawn_without_a_display(self):
        self.write("t.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="16"><text x="2" y="12">A</text></svg>')
        path = self.level(SHEET.format("", "t.svg", ""))
        self.assertEqual(self.problems(path), [])
        self.wallsnap("export", path, self.folder / "a.png")

    def test_properties_on_a_tiles_object_group_are_the_tiles(self):
        tile = ('<tile id="{}">{}<objectgroup><properties><property name="solid" value="true"/></properties></objectgroup></tile>')
        own = '<properties><property name="solid" value="false"/></properties>'
        path = self.level(SHEET.format("", "t.png", tile.format(1, "") + tile.format(2, own)),
                          '<layer name="Art" width="5" height="3"><data encoding="csv">0,0,0,0,0,0,0,2,3,0,0,0,0,0,0</data></layer>')
        self.assertEqual(self.info(path)["collision"][1], "#.#.#")
        tiles = json.loads(self.exported(path, "a.json"))["tilesets"][0]["tiles"]
        self.assertEqual([tile["properties"][0]["value"] for tile in tiles], ["true", "false"])

    def test_an_object_at_nan_is_a_warning_and_stays_as_it_is(self):
        for place in ('x="nan" y="16" width="16"', 'x="32" y="-inf" width="16"', 'x="32" y="16" width="NaN"'):
            path = self.level(objects=f'<object id="3" type="wall" {place} height="16"/>')
            self.assertEqual([code for code, _ in self.problems(path)], ["bad-value"])
            self.assertEqual(self.info(path)["collision"][1], "#...#")
            self.assertEqual(self.exported(path, "a.tmx"), path.read_text())
            json.loads(self.exported(path, "a.json"), parse_constant=self.fail)

    def test_type_and_class_are_one_attribute_and_the_instances_wins(self):
        for pattern, own, wanted in (("type", 'class="door"', "door"), ("class", 'type="door"', "door"), ("class", 'type=""', "chest"), ("type", 'type=""', "chest")):
            self.write("o.tx", f'<template><object {pattern}="chest"/></template>')
            text = self.exported(self.level(objects=f'<object id="3" template="o.tx" {own}/>'), "out/a.tmx", "--bundle")
            made = ET.fromstring(text).find(".//object[@id='3']").attrib
            self.assertEqual([made[name] for name in ("type", "class") if name in made], [wanted])

    def test_every_path_is_rebased_and_engines_get_forward_slashes(self):
        self.write("art/t.png", png(64, 16))
        path = self.level('<editorsettings><export target="built/map.json" format="json"/></editorsettings>' + SHEET.format("", "art\\t.png", ""))
        self.assertIn('target="../built/map.json"', self.exported(path, "art/a.tmx"))
        self.assertIn('source="art\\t.png"', self.exported(path, "a.tmx"))
        self.assertIn('source="art/t.png"', self.exported(path, "b.tmx", "--preset", "libgdx"))

    def test_lua_and_json_have_tileds_newer_fields(self):
        path = self.level(SHEET.format(' tilerendersize="grid"', "t.png", ""), '<imagelayer mode="multiply"><image source="t.png"/></imagelayer>')
        lua = self.exported(path, "a.lua")
        self.assertIn('tilerendersize = "grid"', lua)
        self.assertIn('mode = "multiply"', lua)
        self.assertEqual(json.loads(self.exported(path, "a.json"))["layers"][1]["imagewidth"], 64)

    def test_the_files_of_a_map_that_is_used_as_an_image_are_needed_and_guarded(self):
        self.level(name="inner.tmx")
        outer = self.write("outer.tmx", '<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">'
                                        '<imagelayer><image source="inner.tmx"/></imagelayer></map>')
        self.wallsnap("export", outer, self.folder / "t.png", status=2)
        self.assertEqual((self.folder / "t.png").read_bytes(), png(64, 16))
        (self.folder / "t.png").unlink()
        self.assertIn("inner.tmx is a map whose t.png is missing", dict(self.problems(outer))["missing-file"])

    def test_maps_that_show_each_other_are_each_read_once(self):
        for i in range(40):
            shown = "".join(f'<imagelayer><image source="{later}.tmx"/></imagelayer>' for later in range(i + 1, 40))
            self.level(layers=shown, name=f"{i}.tmx")
        self.assertEqual(self.info(self.folder / "0.tmx")["width"], 5)

    def test_no_bundle_ships_an_embedded_image_that_is_cut_off(self):
        data = base64.b64encode(png(16, 16)[:50]).decode()
        path = self.level(layers=f'<imagelayer name="sky"><image format="png"><data encoding="base64">{data}</data></image></imagelayer>')
        refusal = self.wallsnap("export", path, self.folder / "out/l.json", "--preset", "phaser", "--bundle", status=2).stderr
        self.assertIn('inside the layer "sky" is cut off', refusal)

    def test_strict_fails_on_a_warning_that_is_no_problem_of_the_level(self):
        path = self.level()
        path.write_text(path.read_text().replace('type="hero" x="18"', 'name="player" x="10"'))
        self.assertIn("warning: The hero was guessed", self.wallsnap("check", path).stderr)
        self.wallsnap("check", path, "--strict", status=1)

    def room_with_a_tile_whose_shape_is(self, template, properties=""):
        """The tile stands between the hero and the goal, and its tileset lies in another folder."""
        self.write("art/box.tx", template)
        self.write("art/s.tsx", '<tileset name="s" tilewidth="16" tileheight="16"><image source="../t.png" width="64" height="16"/>'
                                '<tile id="1"><objectgroup><object id="1" template="box.tx" x="0" y="0"/></objectgroup></tile></tileset>')
        return self.level(properties + '<tileset firstgid="1" source="art/s.tsx"/>',
                          '<layer width="5" height="3"><data encoding="csv">0,0,0,0,0,0,0,2,0,0,0,0,0,0,0</data></layer>')

    def test_a_tiles_shape_from_a_template_blocks_and_goes_out_with_the_map(self):
        path = self.room_with_a_tile_whose_shape_is('<template><object><polyline points="4,0 4,16"/></object></template>')
        self.assertEqual([code for code, _ in self.problems(path)], ["unreachable"])
        for options in (["--bundle"], ["--bundle", "--preset", "godot"]):
            self.assertNotIn("template", self.exported(path, "out/map.tmx", *options))
            self.wallsnap("solve", self.folder / "out/map.tmx", status=1)
        self.wallsnap("export", path, self.folder / "art/box.tx", status=2)

    def test_such_a_template_that_is_damaged_or_circular_costs_the_verdict_and_not_the_map(self):
        for template in ("<template><object", '<template><object template="box.tx"/></template>'):
            path = self.room_with_a_tile_whose_shape_is(template)
            self.assertIn("box.tx", dict(self.problems(path))["missing-file"])
            self.wallsnap("solve", path, status=1)
        path = self.room_with_a_tile_whose_shape_is('<template><tileset firstgid="1" source="s.tsx"/><object width="16" height="16"/></template>')
        self.assertIn("unreachable", dict(self.problems(path)))

    def test_a_map_of_format_1_still_reads_no_such_template(self):
        path = self.room_with_a_tile_whose_shape_is('<template><object width="16" height="16"/></template>',
                                                    '<properties><property name="wallsnap.format" type="int" value="1"/></properties>')
        self.wallsnap("solve", path)

    def test_a_map_of_format_1_does_not_miss_such_a_template(self):
        path = self.room_with_a_tile_whose_shape_is("<template>", '<properties><property name="wallsnap.format" value="1"/></properties>')
        self.assertEqual([code for code, _ in self.problems(path) if code in ("missing-file", "approximate-shape")], ["approximate-shape"])
        self.wallsnap("solve", path)

    def test_classic_says_that_it_rounds_a_shape_from_a_template(self):
        path = self.room_with_a_tile_whose_shape_is('<template><object width="4" height="16"/></template>',
                                                    '<properties><property name="wallsnap.stepper" value="classic"/></properties>')
        self.assertIn("approximate-shape", dict(self.problems(path)))

    def test_a_map_of_format_1_names_what_it_does_not_read(self):
        old = '<properties><property name="wallsnap.format" type="int" value="1"/></properties>' + SHEET.format("", "t.png", "")
        path = self.level(old, objects='<object id="3" type="patrol" x="34" y="18" width="4" height="4"><properties><property name="boxX" value="1"/>'
                                       '</properties></object><object id="4"><properties><property name="sensor" value="true"/>'
                                       '<property name="boxX" value="1"/><property name="ladder" value="false"/></properties></object>')
        self.assertEqual([message.split(" does ")[0] for code, message in self.problems(path) if code == "bad-value"],
                         ["The boxX of patrol (object 3)", "The sensor of object 4"])


if __name__ == "__main__":
    unittest.main()
