"""Tiled's JSON as Tiled itself writes it, and folders and worlds of maps."""

import json
import shutil
import unittest

from program import DATA, ProgramTest


class JsonTest(ProgramTest):
    def tiled(self, *arguments):
        self.need(shutil.which("tiled"), "Tiled")
        self.environment["QT_QPA_PLATFORM"] = "offscreen"
        self.start("tiled", *arguments)

    def test_what_tiled_wrote_is_written_again_byte_for_byte_and_plays_as_its_tmx(self):
        theirs, ours, back, again = (self.folder / name for name in ("a.tmj", "b.tmj", "c.tmx", "d.tmj"))
        for path in self.samples():
            with self.subTest(path.name):
                self.tiled("--export-map", "json", path, theirs)
                self.wallsnap("export", theirs, ours)
                self.assertEqual(ours.read_text(), theirs.read_text())
                self.assertEqual(self.info(theirs)["surfaces"], self.info(path)["surfaces"])
                self.wallsnap("export", theirs, back)
                self.tiled("--export-map", "json", back, again)
                self.assertEqual(json.loads(again.read_text()), json.loads(theirs.read_text()))

    def test_an_export_keeps_unknown_keys_and_follows_paths(self):
        source = shutil.copytree(DATA / "json", self.folder / "game") / "room.tmj"
        self.wallsnap("export", source, self.folder / "room.json", "--encoding", "zlib")
        before, after = json.loads(source.read_text()), json.loads((self.folder / "room.json").read_text())
        self.assertEqual(after["layers"][0]["mine"], before["layers"][0]["mine"])
        self.assertEqual((after["tilesets"][0]["source"], after["layers"][0]["compression"]), ("game/tiles.tsj", "zlib"))
        self.assertEqual(self.info(self.folder / "room.json"), self.info(source))
        self.assertIn('"mine", "tag"', self.wallsnap("export", source, self.folder / "room.tmx").stderr)

    def test_a_path_in_a_class_follows_when_the_project_calls_it_a_file(self):
        source = shutil.copytree(DATA / "json", self.folder / "game") / "room.tmj"
        source.write_text(source.read_text().replace('"coins":3', '"art":"a.png"'))
        (source.parent / "g.tiled-project").write_text(json.dumps({"propertyTypes": [
            {"name": "Chest", "type": "class", "members": [{"name": "art", "type": "file", "value": ""}]}]}))
        self.wallsnap("export", source, self.folder / "room.tmj")
        self.assertIn('"art":"game/a.png"', (self.folder / "room.tmj").read_text())

    def test_a_map_is_not_rewritten_in_place_in_another_format(self):
        shutil.copy(DATA / "json/old.tmj", self.folder / "a.tmx")
        self.wallsnap("export", self.folder / "a.tmx", self.folder / "a.tmx", status=2)
        self.assertEqual((self.folder / "a.tmx").read_bytes(), (DATA / "json/old.tmj").read_bytes())

    def checked(self, path, status):
        found = json.loads(self.wallsnap("check", path, "--json", status=status).stdout)
        return [sorted({each["map"][len(str(self.folder)) + 1:] for each in found[part]}) for part in ("problems", "unreadable")]

    def test_a_folder_stands_for_its_maps_and_no_other_json(self):
        self.wallsnap("check", self.folder, status=2)
        shutil.copytree(DATA / "json", self.folder / "deep/er")
        (self.folder / "deep/er/room.tmj").rename(self.folder / "deep/er/room.json")
        (self.folder / "deep/er/endless.tmj").unlink()
        shutil.copy(DATA / "json/tiles.tsj", self.folder / "tiles.json")
        (self.folder / "package.json").write_text('{"layers": [], "type": "module"}')
        (self.folder / "tsconfig.json").write_text("{ // not JSON")
        self.assertEqual(self.checked(self.folder, 0), [["deep/er/old.tmj", "deep/er/room.json"], []])
        (self.folder / "cut.json").write_text((DATA / "json/room.tmj").read_text()[:-9])
        self.assertEqual(self.checked(self.folder, 2)[1], ["cut.json"])

    def test_a_world_stands_for_the_maps_that_it_lists_or_matches(self):
        for name in ("a.tmj", "p-1.tmj", "other.tmj"):
            shutil.copy(DATA / "json/old.tmj", self.folder / name)
        world = self.folder / "all.world"
        world.write_text(json.dumps({"maps": [{"fileName": "a.tmj"}, {"fileName": "gone.tmx"}], "patterns": [{"regexp": r"p-(\d+)\.tmj"}]}))
        self.assertEqual(self.checked(world, 2), [["a.tmj", "p-1.tmj"], ["gone.tmx"]])


if __name__ == "__main__":
    unittest.main()
