"""docs/adding-a-game.md, followed as it is written."""

import inspect
import os
import re
import subprocess
import sys
from collections import defaultdict

from cardwright import kit
from tests.support.games import EXAMPLES, install
from tests.support.releases import ROOT

PAGE = ROOT / "docs" / "adding-a-game.md"
TEXT = PAGE.read_text("utf-8")


def files():
    """A block that names a file after its language is the next part of that file."""
    found = defaultdict(list)
    for name, block in re.findall(r"^```\w+ (\S+)\n(.*?)^```", TEXT, re.MULTILINE | re.DOTALL):
        found[name].append(block)
    return {name: "\n".join(blocks) for name, blocks in found.items()}


def test_the_packages_install_and_do_what_the_page_shows(tmp_path):
    written = files()
    project = written["go_fish/pyproject.toml"]
    written["kings/pyproject.toml"] = re.sub("go[-_]fish", "kings", project)
    for name, text in written.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    site = install(tmp_path / "go_fish", tmp_path / "kings", into=tmp_path / "site")
    path = os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")])
    shown = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "doctest", "-v", PAGE],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert shown.returncode == 0, shown.stdout
    assert f"{TEXT.count('>>> ')} passed" in shown.stdout


def test_the_page_builds_the_example():
    for name in ("go_fish/go_fish.py", "go_fish/pyproject.toml"):
        assert files()[name].split() == (EXAMPLES / name).read_text("utf-8").split()


def test_the_page_names_all_that_a_game_may_write_or_call():
    for_the_engine = {"start", "cards", "legal_moves", "apply", "carry_out", "read_move", "copy"}
    members = {name for kind in (kit.Hand, kit.TrickHand) for name in vars(kind) if name[0] != "_"}
    names = {*kit.__all__, *members, *inspect.signature(kit.Power).parameters} - for_the_engine
    assert [name for name in sorted(names) if not re.search(rf"\b{name}\b", TEXT)] == []
