"""The example games, installed by pip into a folder of their own, so that only some tests see them.

For a server or a command, put `games_folder()` in its PYTHONPATH. In this process, use the
fixture `example_games`.
"""

import atexit
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from cardwright import RULESETS, snapshot

EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "games"


def install(*projects: Path, into: Path) -> Path:
    """With no index, so a project that asked for any other package would fail."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", into, *projects], check=True)
    return into


@cache
def games_folder() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="cardwright-games-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return install(EXAMPLES / "oh_hell", EXAMPLES / "go_fish", into=folder)


@contextmanager
def on_path(folder: Path):
    """The rulesets are found again on first use, as by a process that starts with this folder."""
    before = RULESETS.data
    sys.path.insert(0, str(folder))
    del RULESETS.data
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        _restore(before)


@contextmanager
def registered(*rulesets):
    """Rulesets that a test has made, as if their package were installed."""
    before = RULESETS.data
    RULESETS.data = before | {ruleset.id: ruleset for ruleset in rulesets}
    try:
        yield
    finally:
        _restore(before)


def _restore(rulesets):
    RULESETS.data = rulesets
    snapshot._read_setup.cache_clear()  # it assumes that an id keeps its ruleset
