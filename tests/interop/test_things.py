"""Keys, gates, hazards and warps through the commands."""

import json
import re
import shutil
import unittest
from pathlib import Path

from program import CORPUS, DATA, ProgramTest

CASES = DATA / "cases/things"
EXAMPLES = DATA.parent.parent / "resources/examples"


class ThingsTest(ProgramTest):
    def problems(self, *paths):
        return json.loads(self.wallsnap("check", *paths, "--json", status=None).stdout)["problems"]

    def adventure(self):
        return shutil.copytree(EXAMPLES, self.folder / "examples") / "adventure"

    def test_the_cases_have_their_right_results(self):
        right = {"spikes-across": ("locked-out", 1), "key-before-gate": (None, 0), "key-behind-gate": ("locked-out", 1),
                 "one-key-two-gates": ("dead-end", 0), "coin-walled-in": ("unreachable-item", None),
                 "warp-to-the-goal": (None, 0), "warp-to-nothing": ("broken-warp", None),
                 "ledge-with-the-way": (None, 0), "ledge-against-the-way": ("locked-out", 1)}
        self.assertEqual(set(right), {path.name for path in CASES.iterdir()})
        for name, (code, status) in right.items():
            with self.subTest(name):
                path = CASES / name / "map.tmx"
                problems = self.problems(path)
                if code:
                    self.assertIn(code, [each["code"] for each in problems])
                else:
                    self.assertEqual([each for each in problems if each["severity"] == "error" or each["code"] == "undecided"], [])
                route = self.wallsnap("solve", path, status=status).stdout
                if status == 0:
                    self.assertTrue(self.wallsnap("play", path, "--inputs", "-", input=route).stdout.startswith("won"))

    def test_a_dead_end_comes_with_a_replay_that_spends_the_key(self):
        [problem] = [each for each in self.problems(CASES / "one-key-two-gates/map.tmx") if each["code"] == "dead-end"]
        trace = self.wallsnap("play", problem["replay"]["map"], "--inputs", "-", "--trace", input=problem["replay"]["text"]).stdout
        ticks = [json.loads(line) for line in trace.splitlines()]
        self.assertEqual([event["kind"] for tick in ticks for event in tick["events"] if "thing" in event], ["key", "gate"])
        self.assertEqual((ticks[-1]["state"], ticks[-1]["keys"]), ("playing", []))

    def test_the_adventure_is_clean_and_its_trace_goes_through_every_map(self):
        game = self.adventure()
        self.wallsnap("check", "--strict", game)
        route = self.wallsnap("solve", game / "yard.tmx").stdout
        ticks = [json.loads(line) for line in self.wallsnap("play", game / "yard.tmx", "--inputs", "-", "--trace", input=route).stdout.splitlines()]
        self.assertEqual({Path(tick["map"]).name for tick in ticks}, {"yard.tmx", "cellar.tmx", "vault.tmx"})
        self.assertEqual(ticks[-1]["state"], "won")
        self.assertEqual(ticks[-1]["coins"], sum(event["kind"] == "coin" for tick in ticks for event in tick["events"]))
        self.assertIn(["red"], [tick["keys"] for tick in ticks])

    def test_a_missing_or_damaged_destination_is_a_broken_warp(self):
        game = self.adventure()
        whole = (game / "vault.tmx").read_text()
        for text in (whole[:900], "", whole.replace('name="yard"', 'name="other"'), None):
            (game / "vault.tmx").unlink() if text is None else (game / "vault.tmx").write_text(text)
            [problem] = [each for each in self.problems(game / "yard.tmx") if each["code"] == "broken-warp"]
            self.assertIn("vault", problem["message"])
            self.wallsnap("solve", game / "yard.tmx", status=1)

    def test_a_map_that_a_hero_comes_to_needs_none_of_its_own(self):
        vault = self.adventure() / "vault.tmx"
        vault.write_text(re.sub('<property name="(map|to)" [^>]*>', "", vault.read_text()))
        self.assertIn("no-hero", [each["code"] for each in self.problems(vault)])
        self.assertNotIn("no-hero", [each["code"] for each in self.problems(vault.parent)])

    def write_game(self, **maps):
        for name, objects in maps.items():
            muted, _, objects = objects.rpartition("|")
            (self.folder / f"{name}.tmx").write_text(
                f'<map width="8" height="1" tilewidth="16" tileheight="16"><properties><property name="wallsnap.muted" value="open-edge,no-walls,{muted}"/>'
                "</properties><objectgroup>" + "".join(
                    f'<object type="{each.split(":")[0]}" x="{16 * col}" width="16" height="16">' +
                    (f'<properties><property name="map" value="{each[5:]}"/></properties>' if ":" in each else "") + "</object>"
                    for col, each in enumerate(objects.split())) + "</objectgroup></map>")

    def test_a_hero_that_marks_the_arrival_is_no_start_of_the_game(self):
        for back in ("coin", "warp:b"):
            self.write_game(a=f"{back} hero gate goal", b="hero key warp:a")
            [problem] = [each for each in self.problems(self.folder / "a.tmx") if each["code"] == "locked-out"] or [None]
            self.assertEqual(problem is None, back != "coin")
            self.wallsnap("check", "--strict", self.folder)
        self.write_game(a="hero gate goal", b="hero warp:a")
        self.assertEqual([each["code"] for each in self.problems(self.folder)], ["locked-out"])

    def test_a_loop_of_warps_ends(self):
        self.write_game(a="hero warp:b", b="hero warp:c", c="hero warp:a wall goal")
        self.assertEqual([each["code"] for each in self.problems(self.folder / "a.tmx")], ["unreachable"])
        self.assertIn("playing after 600 ticks", self.wallsnap("play", self.folder / "a.tmx", "--inputs", "-", input="600 right").stdout)

    def test_a_mute_in_one_map_hides_nothing_of_another(self):
        self.write_game(a="broken-warp|hero warp:b", b="hero goal warp:gone")
        self.assertEqual([(Path(each["map"]).name, each["code"]) for each in self.problems(self.folder)], [("b.tmx", "broken-warp")])

    def test_the_mana_worlds_warps_are_read_with_no_game_file(self):
        self.corpus()
        count = 0
        for path in (Path(CORPUS) / "themanaworld").rglob("*.tmx"):
            info = self.info(path)
            self.assertIsNone(info["game"])
            warps = sum(each["type"] == "warp" for each in info["things"])
            self.assertEqual(warps, path.read_text().lower().count('type="warp"'))
            count += warps
        self.assertGreater(count, 0)

    def test_a_bundle_names_the_maps_that_it_leaves_out(self):
        notes = self.wallsnap("export", EXAMPLES / "adventure/yard.tmx", self.folder / "web/yard.tmx", "--bundle").stderr
        self.assertRegex(notes, "its warps name too.*cellar.*vault")

    def test_an_export_beside_its_map_is_no_map_of_the_game(self):
        shutil.copytree(EXAMPLES, self.folder / "examples")
        game = self.folder / "examples/adventure"
        (game / "yard-export.tmx").write_text("not even a map")
        self.wallsnap("check", "--strict", game)
        (game / "yard-export.tmx").rename(game / "other-export.tmx")
        self.wallsnap("check", game, status=2)


if __name__ == "__main__":
    unittest.main()
