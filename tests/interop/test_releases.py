"""What was written against a release, or stored with it, still works."""
import json
import os
import unittest

from program import DATA, ProgramTest

RELEASES = sorted(DATA.glob("format-*"))
LEVELS = DATA / "format-1/levels"


def fields_of(old, new):
    """`new` without the fields that `old` does not have."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: fields_of(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(fields_of, old, new))
    return new


class Releases(ProgramTest):
    def test_commands_give_the_stored_answers(self):
        self.assertGreaterEqual(len(RELEASES), 2)
        for stored in RELEASES:
            for answer in json.loads((stored / "answers.json").read_text()):
                with self.subTest(answer["run"], release=stored.name):
                    printed = self.wallsnap(*answer["run"].split(), status=answer["exit"], cwd=stored / "levels").stdout
                    if "json" in answer:
                        self.assertEqual(fields_of(answer["json"], list(map(json.loads, printed.splitlines()))), answer["json"])
                    else:
                        self.assertEqual(printed, answer["text"])

    def test_levels_that_could_be_won_are_still_solved(self):
        for name in ("rooms", "dungeon", "conventions"):
            replay = self.wallsnap("solve", LEVELS / f"{name}.tmx").stdout
            self.assertRegex(self.wallsnap("play", LEVELS / f"{name}.tmx", "--inputs", "-", input=replay).stdout, "^won")

    def test_a_map_is_encoded_anew_in_place(self):
        path = self.folder / "narrow.tmx"
        path.write_bytes((LEVELS / "narrow.tmx").read_bytes())
        self.wallsnap("export", path, path, "--encoding", "csv")
        self.assertIn('encoding="csv"', path.read_text())
        self.assertEqual(self.info(path), self.info(LEVELS / "narrow.tmx"))

    def test_a_game_that_uses_every_installed_header_prints_the_same(self):
        prefix = self.folder / "prefix"
        self.start("cmake", "--install", os.environ["WALLSNAP_BUILD"], "--prefix", prefix)
        for stored in RELEASES:
            with self.subTest(stored.name):
                build = self.folder / stored.name
                self.start("cmake", "-S", stored / "program", "-B", build, "-G", os.environ["WALLSNAP_GENERATOR"],
                           f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_FLAGS={os.environ['WALLSNAP_FLAGS']}")
                self.start("cmake", "--build", build)
                self.assertEqual(self.start(build / "game", cwd=stored / "levels").stdout, (stored / "program/answers.txt").read_text())


if __name__ == "__main__":
    unittest.main()
