"""The stepper in someone else's program."""
import os
import shutil
import unittest

from program import ROOT, ProgramTest


class Embedding(ProgramTest):
    def build_and_test(self, *options):
        self.start("cmake", "-S", ROOT / "tests/embed", "-B", self.folder / "game", "-G", os.environ["WALLSNAP_GENERATOR"], *options)
        self.start("cmake", "--build", self.folder / "game")
        self.start("ctest", "--test-dir", self.folder / "game", "--no-tests=error")

    def test_the_installed_package(self):
        self.start("cmake", "--install", os.environ["WALLSNAP_BUILD"], "--prefix", self.folder / "prefix")
        self.build_and_test(f"-DCMAKE_PREFIX_PATH={self.folder / 'prefix'}", f"-DCMAKE_CXX_FLAGS={os.environ['WALLSNAP_FLAGS']}")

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
