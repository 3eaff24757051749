import pickle
import zlib

import pytest

import cardwright
from cardwright import BadInput, load_game
from tests.support.table import error_of, next_move, play_out


@pytest.fixture(scope="module")
def snapshot():
    game = cardwright.new_game("makao", seed=1)
    game.deal()
    for _ in range(12):
        game.apply(*next_move(game))
    return game.dump()


def with_checksum(body):
    return body + zlib.crc32(body).to_bytes(4, "little")


def assert_refused(data):
    error = error_of(load_game, data)
    assert (type(error), error.reason) == (BadInput, "BAD_SNAPSHOT")
    return error


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview])
def test_a_snapshot_loads_and_dumps_as_the_same_bytes(snapshot, kind):
    assert load_game(kind(snapshot)).dump() == snapshot


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_a_game_saved_before_its_deal_keeps_its_secret(ruleset):
    game = cardwright.new_game(ruleset)
    assert load_game(game.dump()).deal() == game.deal()


def test_a_finished_game_keeps_its_score_record_and_rematch():
    game = cardwright.new_game("hearts", max_hands=1)
    game.deal()
    play_out(game)
    loaded = load_game(game.dump())
    assert (loaded.phase, loaded.score(), loaded.record()) == ("over", game.score(), game.record())
    assert loaded.rematch().deal() == game.rematch().deal()


def test_a_game_is_pickled_as_its_snapshot(snapshot):
    assert pickle.loads(pickle.dumps(load_game(snapshot))).dump() == snapshot


def test_a_snapshot_grows_only_by_a_score_row_with_each_hand():
    game, sizes = cardwright.new_game("hearts", seed=1, passing=False, target_score=1000), []
    for _ in range(12):
        game.deal()
        sizes.append(len(game.dump()))
        play_out(game)
    assert sizes[11] - sizes[1] == 10 * 8


@pytest.mark.parametrize("data", [b"", b"CW", b"{}", pickle.dumps({"a": 1}), "CW\x01", None, 7])
def test_what_is_no_snapshot_is_refused(data):
    assert_refused(data)


def test_a_snapshot_with_any_byte_changed_is_refused(snapshot):
    for place in range(len(snapshot)):
        damaged = bytearray(snapshot)
        damaged[place] ^= 1 << place % 8
        assert_refused(damaged)


def test_a_snapshot_cut_short_or_lengthened_is_refused_even_with_a_fresh_checksum(snapshot):
    body = snapshot[:-4]
    for changed in (*(body[:length] for length in range(len(body))), body + b"\0"):
        assert_refused(changed)
        assert_refused(with_checksum(changed))


def test_a_snapshot_of_a_newer_format_asks_for_an_upgrade(snapshot):
    error = assert_refused(with_checksum(b"CW\x03" + snapshot[3:-4]))
    assert (error.details, "Upgrade" in str(error)) == ({"version": "3"}, True)


def test_a_snapshot_of_a_ruleset_that_this_release_lacks_is_refused(snapshot):
    assert_refused(with_checksum(snapshot[:-4].replace(b'"makao"', b'"skato"')))
