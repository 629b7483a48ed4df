"""The stepper in someone else's program."""
import json
import os
import re
import shutil
import unittest

from program import EXAMPLES, ROOT, ProgramTest, snippet


class Embedding(ProgramTest):
    def build_and_test(self, *options):
        self.start("cmake", "-S", ROOT / "tests/embed", "-B", self.folder / "game", "-G", os.environ["WALLSNAP_GENERATOR"], *options)
        self.start("cmake", "--build", self.folder / "game")
        self.start("ctest", "--test-dir", self.folder / "game", "--no-tests=error")

    def winning_trace(self, level):
        """What `tests/embed` reads: the keys of each tick, and where the editor then has the hero."""
        replay = self.wallsnap("solve", level).stdout
        lines = (line.split() for line in replay.splitlines() if line[:1].isdigit())
        held = [keys.replace("jump", "action") for count, keys in lines for _ in range(int(count))]
        ticks = map(json.loads, self.wallsnap("play", level, "--inputs", "-", "--trace", input=replay).stdout.splitlines())
        heroes = [next(body for body in tick["bodies"] if body["type"] == "hero") for tick in ticks]
        return "".join(" ".join([*(str(int(key in keys)) for key in ("up", "down", "left", "right", "action")),
                                 str(hero["x"]), str(hero["y"])]) + "\n" for keys, hero in zip(held, heroes, strict=True))

    def test_the_installed_package(self):
        self.start("cmake", "--install", os.environ["WALLSNAP_BUILD"], "--prefix", self.folder / "prefix")
        self.build_and_test(f"-DCMAKE_PREFIX_PATH={self.folder / 'prefix'}", f"-DCMAKE_CXX_FLAGS={os.environ['WALLSNAP_FLAGS']}")
        for level in ("cliffs.tmx", "orchard.tmx", "dungeon.tmx", "adventure/yard.tmx"):
            with self.subTest(level):
                self.wallsnap("export", EXAMPLES / level, self.folder / "level.sim")
                (self.folder / "trace.txt").write_text(self.winning_trace(EXAMPLES / level))
                self.assertIn(" is won", self.start(self.folder / "game/game", "level.sim", "trace.txt", cwd=self.folder).stdout)

    def test_the_manuals_game_compiles_against_each_installed_header(self):
        self.start("cmake", "--install", os.environ["WALLSNAP_BUILD"], "--prefix", self.folder)
        headers = sorted(path.name for path in (self.folder / "include/wallsnap/sim").iterdir())
        self.assertEqual(headers, sorted(set(re.findall(r"`(\w+\.h)`", (ROOT / "docs/library.md").read_text()))))
        source = snippet("library.md", "#include <wallsnap/sim/playthrough.h>") + "".join(f"#include <wallsnap/sim/{name}>\n" for name in headers)
        self.start("g++", "-std=c++20", "-fsyntax-only", f"-I{self.folder}/include", "-xc++", "-", input=source)

    def test_a_level_whose_tileset_is_missing_is_not_shipped(self):
        shutil.copy(EXAMPLES / "adventure/yard.tmx", self.folder)
        refusal = self.wallsnap("export", self.folder / "yard.tmx", self.folder / "level.sim", status=2).stderr
        self.assertRegex(refusal, r"level.sim: not written: the walls are not all known, since .*\.tsx")
        self.assertFalse((self.folder / "level.sim").exists())

    def test_from_source_without_any_package(self):
        # With every search confined to an empty folder, looking for Qt or tinyxml2 would fail.
        self.build_and_test(f"-DWALLSNAP_SOURCE={ROOT}", f"-DCMAKE_FIND_ROOT_PATH={self.folder / 'nothing'}",
                            *(f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("PACKAGE", "LIBRARY", "INCLUDE")))

    def test_golden_hashes_hold_and_moves_do_not_allocate_with_each_compiler(self):
        source = self.folder / "all.cpp"
        parts = [*sorted((ROOT / "core/sim").glob("*.cpp")), ROOT / "tests/interop/golden_main.cpp"]
        source.write_text("".join(f'#include "{part}"\n' for part in parts))
        for compiler in ("g++", "clang++"):
            self.need(shutil.which(compiler), compiler)
            for level in ("-O0", "-O3"):
                self.start(compiler, "-std=c++20", level, f"-I{ROOT}/core/sim/include", f"-I{ROOT}/tests/core", source, "-o", self.folder / "golden")
                self.start(self.folder / "golden")


if __name__ == "__main__":
    unittest.main()
