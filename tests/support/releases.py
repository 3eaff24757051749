"""Released versions of this project, unpacked from git history to run beside the present one."""

import functools
import os
import subprocess
import sys
import tempfile
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.servers import Server, clean_environment

# Oldest first. Add each new release's commit, and tests/compat holds later changes to it too.
RELEASES = {
    "1.0.0": "21316dd840a1d0c36ef34079c4413e21a6c80844",
    "1.1.0": "c0e99eee8fb4c1a78d3a78997682f6b47e908a5b",
}
LATEST = list(RELEASES)[-1]
ROOT = Path(__file__).parents[2]


class Release:
    """A source tree that runs on this environment's libraries. `Release(ROOT)` is the present."""

    def __init__(self, root, version=None):
        self.root, self.version = root, version
        project = tomllib.loads((root / "pyproject.toml").read_text())
        packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
        self.import_paths = [(root / package).parent for package in packages]
        self.env = {"PYTHONPATH": os.pathsep.join(map(str, self.import_paths))}

    def server(self, data_dir, *flags, env=None):
        """Its `cardwright serve`, to be used like any `Server`."""
        return Server(data_dir, *flags, env=self.env | (env or {}))

    def python(self, *arguments, stdin=""):
        """What Python prints with its library and client, as in `python("-c", code)`."""
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=clean_environment(self.env),
            input=stdin,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout


@functools.cache
def released(version=LATEST):
    """A clone without that history skips the test. In CI that is a failure."""
    commit = RELEASES[version]
    root = ROOT / "build" / "releases" / commit
    if not root.exists():
        _unpack(commit, root)
    return Release(root, version)


def _unpack(commit, root):
    try:
        archive = subprocess.run(
            ["git", "archive", commit], cwd=ROOT, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        problem = f"Commit {commit[:7]} is not in this clone. Try `git fetch --unshallow`."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(problem)
    root.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
        unpacked = Path(scratch, commit)
        unpacked.mkdir()
        subprocess.run(["tar", "-x", "-C", unpacked], input=archive.stdout, check=True)
        with suppress(OSError):  # another test process got there first
            unpacked.rename(root)
