"""Rulesets come from the entry points of whatever is installed."""

import os
import subprocess
import sys
import tomllib

import pytest

import cardwright
from cardwright.registry import GROUP, OWN_ENTRIES
from tests.support.games import on_path
from tests.support.releases import ROOT
from tests.support.table import error_of

HOUSE = "from cardwright import kit\nRULESETS = [kit.makao_ruleset({!r}, 'House', 'Ours.')]"


def package(folder, name, source):
    """As pip would leave it."""
    module = f"{name}_{folder.name}"
    (folder / f"{module}.py").write_text(source)
    (about := folder / f"{name}-1.0.dist-info").mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(f"[{GROUP}]\ngame = {module}:RULESETS\n")


@pytest.mark.parametrize("project", ["pyproject.toml", "engine/pyproject.toml"])
def test_our_games_are_entries_of_the_group(project):
    entries = tomllib.loads((ROOT / project).read_text())["project"]["entry-points"][GROUP]
    assert tuple(entries.values()) == OWN_ENTRIES


def test_a_packages_rulesets_come_after_ours(example_games):
    assert list(cardwright.RULESETS)[-3:] == ["makao-polish", "go-fish", "oh-hell"]


def test_a_games_module_may_be_imported_before_cardwright(example_games):
    program = "import go_fish, cardwright; print(cardwright.new_game('go-fish').players)"
    path = os.pathsep.join([str(example_games), os.environ.get("PYTHONPATH", "")])
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONPATH": path}
    )
    assert printed.strip() == b"4"


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("import no_such_module", "No module named 'no_such_module'"),
        ("RULES = []", "has no attribute 'RULESETS'"),
        ("RULESETS = ['hearts']", "must give a list or tuple of rulesets"),
        (HOUSE.format("makao"), 'a ruleset "makao", and so has cardwright'),
        ("import cardwright\ncardwright.new_game('hearts')", "while the rulesets are being found"),
    ],
)
def test_a_package_that_cannot_be_used_is_named(tmp_path, source, problem):
    package(tmp_path, "faulty", source)
    with on_path(tmp_path):
        error = error_of(cardwright.new_game, "hearts")
    assert (error.reason, error.details) == ("BAD_PACKAGE", {"package": "faulty"})
    assert problem in str(error)


def test_two_packages_with_one_id_are_both_named(tmp_path):
    for name in ("first", "second"):
        package(tmp_path, name, HOUSE.format("house"))
    with on_path(tmp_path), pytest.raises(cardwright.BadPackage, match=r"second .* first"):
        list(cardwright.RULESETS)


def test_a_snapshot_names_the_ruleset_that_is_missing(tmp_path):
    package(tmp_path, "house", HOUSE.format("house"))
    with on_path(tmp_path):
        snapshot = cardwright.new_game("house").dump()
    error = error_of(cardwright.load_game, snapshot)
    assert (error.reason, error.details) == ("BAD_SNAPSHOT", {"ruleset": "house"})
