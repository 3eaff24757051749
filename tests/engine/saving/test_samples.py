"""Files in each format. They are never regenerated: every release must open them."""

import base64
import json
from pathlib import Path

import pytest

import cardwright
from cardwright.saving.versions import LATEST_VERSION

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
SNAPSHOTS = {
    path.stem: json.loads(path.read_text()) for path in sorted(SAMPLES.glob("snapshot-v*.json"))
}
every_snapshot = pytest.mark.parametrize("sample", SNAPSHOTS.values(), ids=SNAPSHOTS)


def opened(sample):
    return cardwright.load_game(base64.b64decode(sample["snapshot"]))


def known_fields(now, then):
    """`now` without the fields that have been added since `then` was written."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: known_fields(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_fields, now, then))
    return now


def assert_as_written(now, then):
    assert known_fields(now, then) == then


@every_snapshot
def test_a_snapshot_opens_whole(sample):
    game = opened(sample)
    assert_as_written(game.view(sample["view"]["seat"]).to_dict(), sample["view"])
    assert [list(game.view(seat).hand) for seat in range(game.players)] == sample["hands"]
    assert_as_written(game.score().to_dict(), sample["score"])
    if sample["last_record"]:
        assert_as_written(game.record(), sample["last_record"])


@every_snapshot
def test_a_snapshot_plays_on_to_the_same_end_and_the_same_next_deal(sample):
    game = opened(sample)
    moves = sample["record"]["hands"][0]["moves"]
    for seat, move in moves[sample["moves_made"] :]:
        game.apply(seat, move)
    assert_as_written(game.record(), sample["record"])
    following = game.rematch() if game.phase == "over" else game
    following.deal()
    assert following.view().commitment == sample["next_commitment"]


def test_each_format_has_its_samples():
    formats = {name: base64.b64decode(sample["snapshot"])[2] for name, sample in SNAPSHOTS.items()}
    assert all(f"-v{version}-" in name for name, version in formats.items())
    assert set(formats.values()) == set(range(1, LATEST_VERSION + 1))


def test_the_snapshots_hold_every_game_and_every_kind_of_move_and_saved_event():
    games = list(map(opened, SNAPSHOTS.values()))
    events = [event for game in games for event in game.view().history]
    moves = [event.move for event in events if event.kind == "moved"]
    assert len({game.ruleset for game in games}) == 10
    # A hand's score is kept on the score sheet, not among its events.
    kinds = cardwright.Event.__subclasses__()  # with the service's own, if it has been imported
    every_event = {kind.kind for kind in kinds if kind.__module__ == cardwright.Event.__module__}
    assert {event.kind for event in events} == every_event - {
        "hand_scored",
        "game_over",
        "happened",
    }
    # The events and moves of a packaged game are in its own samples.
    our_moves = {kind for kind in cardwright.Move.__subclasses__() if kind.__name__ != "Action"}
    assert {move.verb for move in moves} == {kind.verb for kind in our_moves}
    written = ", ".join(map(str, moves))
    for part in ("rank=", "suit=", " any", "target=", "XB=", " makao", "blind nil"):
        assert part in written
    causes = {event.cause for event in events if event.kind == "drew"}
    assert causes == {"turn", "attack", "demand", "caught", "chain"}


def test_format_1_records_of_every_ruleset_still_check():
    lines = (SAMPLES / "record-v1.jsonl").read_text().splitlines()
    checked = cardwright.check_record(lines)
    assert len({game.ruleset for game in checked}) == 9
    for game, record in zip(checked, map(json.loads, lines), strict=True):
        assert list(game.score.totals) == record["hands"][-1]["totals"]
        assert game.verified_deals == sum("seed" in hand for hand in record["hands"])
