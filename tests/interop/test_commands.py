"""The command line, as scripts use it."""
import json
import os
import shutil
import sys
import unittest
from pathlib import Path

from program import CORPUS, DATA, EXAMPLES, ProgramTest

CLEAN = DATA / "awkward/clean.tmx"
DUNGEON = EXAMPLES / "dungeon.tmx"


class Commands(ProgramTest):
    def test_info_gives_the_documented_fields(self):
        self.assertEqual(self.info(CLEAN), {
            "width": 5, "height": 4, "tileWidth": 16, "tileHeight": 16, "origin": {"col": 0, "row": 0},
            "rules": 2, "movement": "top-down", "game": None, "things": [], "movers": [], "surfaces": ["#####", "#...#", "#.#.#", "#####"],
            "collision": ["#####", "#...#", "#.#.#", "#####"], "sources": [{"rule": "tile", "name": "Ground", "cells": 15}],
            "characters": [{"id": 1, "type": "hero", "x": 24, "y": 24, "width": 12, "height": 12}]})

    def test_a_trace_has_probes_and_events(self):
        lines = self.wallsnap("play", CLEAN, "--inputs", "-", "--trace", input="2 left\n1 none").stdout.splitlines()
        _, snapped, still = map(json.loads, lines)
        self.assertEqual(snapped["events"], [{"body": 1, "kind": "snap", "side": "left", "col": 0, "row": 1, "distance": 2}])
        self.assertEqual(snapped["bodies"][0]["probes"][0], {"axis": "x", "corner": "top-left", "col": 0, "row": 1, "walkable": False})
        self.assertEqual((still["tick"], still["state"], still["lives"]), (3, "playing", 3))
        self.assertEqual((still["bodies"][0]["facing"], still["bodies"][0]["probes"][3]["axis"]), ("left", "none"))

    def test_exit_codes(self):
        for command in ([], ["info"], ["play"], ["check"], ["solve"], ["export"]):
            self.assertIn("Usage", self.wallsnap(*command, "--help").stdout)
        self.assertRegex(self.wallsnap("--version").stdout, r"^wallsnap \d")
        self.assertIn("input:2: expected won", self.wallsnap("play", CLEAN, "--inputs", "-", input="1 up\nexpect won", status=1).stderr)
        self.assertIn("input:2: ", self.wallsnap("play", CLEAN, "--inputs", "-", input="1 up\n2 fly", status=2).stderr)
        self.assertIn("no goal", self.wallsnap("solve", CLEAN, status=1).stderr)
        for arguments in (["info"], ["info", CLEAN, "--what"], ["play", CLEAN], ["frobnicate"], ["--what"], ["info", "gone.tmx"],
                          ["export", CLEAN, self.folder / "a.txt"], ["export", CLEAN, self.folder / "no/a.tmx"],
                          ["export", CLEAN, self.folder / "a.tmx", "--preset", "phaser"], ["check", CLEAN, "--budget", "x"]):
            done = self.wallsnap(*arguments, status=2)
            self.assertTrue(done.stderr and not done.stdout, arguments)

    def test_a_solution_is_a_regression_test(self):
        replay = self.wallsnap("solve", DUNGEON).stdout
        self.assertTrue(replay.endswith("expect won\n"))
        self.wallsnap("play", DUNGEON, "--inputs", "-", input=replay + "expect lives 3")

    def test_check_goes_on_past_an_unreadable_map(self):
        missing = DATA / "awkward/missing-tilesets.tmx"
        done = self.wallsnap("check", DATA / "awkward/decimal-comma.tmx", missing, "--json", status=2)
        self.assertIn('decimal-comma.tmx:16: <object> has x="18,5"', done.stderr)
        self.assertEqual([each["code"] for each in json.loads(done.stdout)["problems"]], ["missing-file", "missing-file"])
        self.assertTrue(self.wallsnap("check", missing, status=1).stdout.startswith(f"{missing}: error: "))

    def test_a_failed_write_leaves_the_old_file(self):
        out = self.folder / "out.tmx"
        out.write_text("old")
        limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "-", os.environ["WALLSNAP_PROGRAM"]]
        self.assertIn("out.tmx: cannot be written", self.start(*limited, "export", DUNGEON, out, status=2).stderr)
        self.assertEqual([(path.name, path.read_text()) for path in self.folder.glob("out*")], [("out.tmx", "old")])

    def test_an_export_never_replaces_what_the_map_needs(self):
        shutil.copytree(EXAMPLES, self.folder / "e")
        self.wallsnap("export", self.folder / "e/dungeon.tmx", self.folder / "e/stone.png", status=2)
        self.wallsnap("export", self.folder / "e/dungeon.tmx", self.folder / "e/dungeon.tmx", "--preset", "rects", status=2)
        for name in ("stone.png", "dungeon.tmx"):
            self.assertEqual((self.folder / "e" / name).read_bytes(), (EXAMPLES / name).read_bytes())

    def test_no_other_name_of_a_source_file_lets_an_export_replace_it(self):
        shutil.copytree(DATA / "format-1/levels", self.folder / "e")
        os.chdir(self.folder / "e")
        self.addCleanup(os.chdir, DATA)
        Path("sub").mkdir()
        for link, target in (("link.json", "conventions.tmx"), ("sub/conventions.tmx", "../conventions.tmx"), ("here", "."),
                             ("set.tmx", "stone.tsx"), ("guard.lua", "guard.tx"), ("sub/art.png", "../stone.png")):
            Path(link).symlink_to(target)
        os.link("conventions.tmx", "hard.json")
        Path("t.json").write_text('{"tilewidth": 1, "tileheight": 1, "image": "unseen.png", "tiles": [{"id": 1, "image": "h\\u00f6hle.png"}, {"id": 2, "image": "sub\\/far.png"}, '
                                  '{"id": 3, "objectgroup": {"objects": [{"template": "in.tsx"}]}}]}')
        Path("in.tsx").write_text("<tileset><image source='a&amp;b.png'/>")
        Path("sub/far.png").symlink_to("../real.png")
        for name in ("unseen.png", "höhle.png", "real.png", "a&b.png"):
            Path(name).write_text("art")
        Path("cut.png").write_bytes(Path("stone.png").read_bytes()[:9])
        Path("unread.tmx").write_text(CLEAN.read_text().replace("tiles.png", "cut.png").replace("<layer", '<tileset firstgid="99" source="t.json"/><layer'))

        def everything():
            return {path: path.is_file() and path.read_bytes() for path in Path().glob("*")}

        before = everything()
        for arguments in ("conventions.tmx new/../conventions.tmx --preset godot --bundle", "conventions.tmx new/../conventions.tmx",
                          "conventions.tmx new/../link.json --bundle", "conventions.tmx here/conventions.tmx --bundle",
                          "conventions.tmx link.json", "conventions.tmx hard.json", "conventions.tmx sub/conventions.tmx",
                          "sub/conventions.tmx conventions.tmx --preset rects", "conventions.tmx set.tmx", "conventions.tmx guard.lua",
                          "conventions.tmx sub/art.png", "unread.tmx t.json", "unread.tmx cut.png", "unread.tmx unseen.png",
                          "unread.tmx höhle.png", "unread.tmx real.png", "unread.tmx a&b.png",
                          "conventions.tmx sub/../conventions.tmx", "conventions.tmx here/conventions.tmx"):
            with self.subTest(arguments):
                self.assertIn(arguments.split()[1], self.wallsnap("export", *arguments.split(), status=2).stderr)
                self.assertEqual(everything(), before)

    def test_a_link_stands_for_its_target(self):
        for name in ("links", "out", "store"):
            (self.folder / name).mkdir()
        (self.folder / "links/in.tmx").symlink_to(DUNGEON)
        (self.folder / "links/out.tmx").symlink_to("../out/map.tmx")
        self.wallsnap("export", self.folder / "links/in.tmx", self.folder / "links/out.tmx", "--bundle")
        self.assertEqual(sorted(path.name for path in (self.folder / "out").iterdir()), [".wallsnap-images.json", "map.tmx", "stone.png", "walls.png"])
        self.assertEqual(self.wallsnap("check", self.folder / "links/out.tmx").stdout, "")
        # As git-annex leaves it: the file is in a store, and its art beside the link.
        (self.folder / "out/map.tmx").rename(self.folder / "store/1234")
        (self.folder / "out/map.tmx").symlink_to("../store/1234")
        self.wallsnap("export", self.folder / "out/map.tmx", self.folder / "out/map.tmx", "--encoding", "zlib")
        self.assertIn('source="stone.png"', (self.folder / "store/1234").read_text())
        self.assertEqual(self.wallsnap("check", self.folder / "out/map.tmx").stdout, "")

    def test_a_german_locale_changes_nothing(self):
        self.need(os.environ.get("WALLSNAP_LOCALES"), "A German locale")
        path = DATA / "traces/fractional-speed.tmx"

        def outputs():
            self.wallsnap("export", path, self.folder / "a.json")
            return self.wallsnap("play", path, "--inputs", "-", "--trace", input="3 right").stdout, (self.folder / "a.json").read_bytes()

        usual = outputs()
        self.environment.update(LOCPATH=os.environ["WALLSNAP_LOCALES"], LC_ALL="de_DE.UTF-8")
        self.assertEqual(outputs(), usual)

    def test_every_map_exports_into_another_folder_unchanged(self):
        maps = self.corpus(orthogonal=False) + [path for path in DATA.glob("awkward/*.tmx") if path.stem != "decimal-comma"]
        sys.path.append(str(Path(CORPUS).parent / "tools"))  # An independent reader comes with the corpus.
        import tmxdiff
        first, second = self.folder / "first.tmx", self.folder / "second.tmx"
        for index, path in enumerate(maps):
            with self.subTest(path):
                self.wallsnap("export", path, first)
                self.wallsnap("export", first, second)
                self.assertEqual(tmxdiff.compare(path, first), [])
                self.assertEqual(first.read_bytes(), second.read_bytes())
                self.wallsnap("export", path, second, "--encoding", ["csv", "base64", "zlib", "gzip", "zstd"][index % 5])
                self.assertEqual(tmxdiff.compare(path, second), [])

    def test_other_orientations_are_declined_by_name(self):
        path = self.folder / "hex.tmx"
        path.write_text(CLEAN.read_text().replace("orthogonal", "hexagonal"))
        for arguments in (["info"], ["check"], ["solve"], ["play", "--inputs", "-"]):
            self.assertIn("hexagonal", self.wallsnap(*arguments, path, status=2, input="").stderr)
        self.assertIn("hexagonal", self.wallsnap("export", path, self.folder / "a.png", status=2).stderr)

    def test_check_finishes_on_the_corpus(self):
        report = json.loads(self.wallsnap("check", "--json", *self.corpus(), status=None).stdout)
        self.assertEqual(report["unreadable"], [])
        self.assertEqual([each for each in report["problems"] if each["code"] == "missing-file"], [])

    def test_a_bundle_can_be_moved(self):
        for index, path in enumerate(self.samples()):
            with self.subTest(path):
                self.wallsnap("export", path, self.folder / "bundle/map.tmx", "--bundle")
                moved = self.folder / f"deep/er/{index}"
                moved.parent.mkdir(parents=True, exist_ok=True)
                (self.folder / "bundle").rename(moved)
                self.assertNotRegex((moved / "map.tmx").read_text(), r'(source|template)="[^"]*(/|\.tsx)')
                self.assertNotIn("missing", self.wallsnap("info", moved / "map.tmx").stderr)
                after, before = self.info(moved / "map.tmx"), self.info(path)
                for thing in after["things"] + before["things"]:
                    del thing["id"]  # A bundle gives one to each object that has none.
                self.assertEqual(after, before)

    def test_a_muted_warning_passes_a_strict_check_and_an_error_cannot_be_muted(self):
        level = self.folder / "m.tmx"
        text = '<map width="3" height="1" tilewidth="16" tileheight="16"><properties><property name="wallsnap.muted" value="%s"/></properties><objectgroup><object type="hero" x="%d" y="2" width="12" height="12"/></objectgroup></map>'
        level.write_text(text % ("", 2))
        self.assertIn("no-walls", self.wallsnap("check", "--strict", level, status=1).stdout)
        level.write_text(text % ("Open-Edge,no-walls", 2))
        self.assertEqual(self.wallsnap("check", "--strict", level).stdout, "")
        level.write_text(text % ("open-edge no-walls starts-in-wall", -4))
        self.assertIn("starts-in-wall", self.wallsnap("check", level, status=1).stdout)


if __name__ == "__main__":
    unittest.main()
