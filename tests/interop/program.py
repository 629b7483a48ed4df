"""What the tests of the built program share. CTest sets WALLSNAP_PROGRAM and WALLSNAP_BUILD."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
EXAMPLES = ROOT / "resources/examples"
CORPUS = os.environ.get("WALLSNAP_CORPUS")


def snippet(page, first_words):
    """The block of code in the manual that starts with these words."""
    return textwrap.dedent(re.search(rf"^    {re.escape(first_words)}.*\n(    .*\n)*", (ROOT / "docs" / page).read_text(), re.M)[0])


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        self.environment.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), CCACHE_DISABLE="1")

    def start(self, *arguments, status=0, **options):
        done = subprocess.run(list(map(str, arguments)), capture_output=True, encoding="utf-8", errors="replace",
                              env=self.environment, **options)
        if status is not None:
            self.assertEqual(done.returncode, status, f"{arguments}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done

    def wallsnap(self, *arguments, **options):
        return self.start(os.environ["WALLSNAP_PROGRAM"], *arguments, **options)

    def info(self, path):
        return json.loads(self.wallsnap("info", path, "--json").stdout)

    def need(self, present, what):
        """Skips without an outside program, except in CI."""
        if not present and os.environ.get("WALLSNAP_REQUIRE_READERS"):
            self.fail(f"{what} is missing")
        if not present:
            self.skipTest(f"{what} is missing")

    def corpus(self, orthogonal=True):
        if not CORPUS:
            self.skipTest("WALLSNAP_CORPUS does not name a folder of maps")
        maps = sorted(Path(CORPUS).rglob("*.tmx"))
        self.assertTrue(maps)
        return [path for path in maps if not orthogonal or b'orientation="orthogonal"' in path.read_bytes()[:400]]

    def samples(self):
        """The examples, and the corpus if there is one."""
        return sorted(EXAMPLES.glob("*.tmx")) + (self.corpus() if CORPUS else [])
