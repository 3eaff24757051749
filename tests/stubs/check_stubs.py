"""Run by `make test-stubs`, which builds the C++ example first. Plain pytest passes this by."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cardwright

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "build/stubs/cpp/play_hand"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def generate(language, folder, **options):
    return run(sys.executable, ROOT / "tools/stubs.py", language, folder, **options)


@pytest.mark.parametrize("ruleset", ["hearts", "spades-auction", "makao"])
def test_the_example_plays_a_hand_whose_record_holds(server, ruleset):
    done = run(EXAMPLE, server.grpc, ruleset)
    assert done.returncode == 0, done.stderr
    [game] = cardwright.check_record(done.stdout)
    assert (game.ruleset, len(game.score.hands), game.verified_deals) == (ruleset, 1, 1)


def test_the_example_reads_the_reason_of_a_refusal(server):
    done = run(EXAMPLE, server.grpc, "poker")
    assert done.returncode == 1
    assert done.stderr.startswith("BAD_OPTION: ")


@pytest.mark.parametrize(
    ("language", "stub"),
    [
        ("php", "GameServiceClient.php"),
        ("ruby", "game_service_services_pb.rb"),
    ],
)
def test_the_other_plugins_that_come_with_grpc_write_a_stub(language, stub, tmp_path):
    done = generate(language, tmp_path)
    assert done.returncode == 0, done.stderr
    assert "WatchGame" in next(tmp_path.rglob(stub)).read_text()


def test_an_unknown_language_is_told_the_known_ones(tmp_path):
    done = generate("cobol", tmp_path / "out")
    assert done.returncode == 1
    assert '"cobol"' in done.stderr
    assert "cpp, csharp" in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_missing_plugin_is_named_with_where_to_get_it(tmp_path):
    (tmp_path / "protoc").symlink_to(shutil.which("protoc"))
    done = generate("go", tmp_path / "out", env=os.environ | {"PATH": str(tmp_path)})
    assert done.returncode == 1
    assert done.stderr.startswith("protoc-gen-go is not on the PATH. Get it from `go install")
