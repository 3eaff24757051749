"""Atheris on one parser: python -m tests.fuzz.parsers TARGET [libFuzzer flags].

Whatever the input, a parser gives a value that holds up, or its documented error.
"""

import base64
import contextlib
import json
import sys
import tempfile
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardwright", "cardwright_service"]):
    import cardwright
    from cardwright.snapshot import load_state
    from cardwright_service.tables.sealing import Ring
    from tests.fuzz import framing

RING = Ring(["fuzz" * 8])


@contextlib.contextmanager
def allowing(*reasons):
    try:
        yield
    except cardwright.CardwrightError as error:
        assert not reasons or error.reason in reasons
        assert error.message.encode()
        assert len(error.message) < 500


def games():
    """Each ruleset at the deal, in play and at the end of a hand."""
    for ruleset in cardwright.RULESETS:
        game = cardwright.new_game(ruleset, seed=1)
        game.deal()
        for count in range(10_000):
            if count in (0, 9) or not game.to_act:
                yield game.copy()
            if not game.to_act:
                break
            game.apply(game.to_act[0], cardwright.suggest(game.view(game.to_act[0])).move)


GAMES = list(games())
SEAL = RING.seal("game", b"a table")


def text_of(data):
    return data.decode(errors="surrogateescape")


def card(data):
    with allowing("BAD_CARD"):
        found = cardwright.parse_card(text_of(data))
        assert cardwright.parse_card(str(found)) is found


def move(data):
    with allowing("BAD_MOVE", "BAD_CARD"):
        found = cardwright.parse_move(text_of(data))
        assert cardwright.parse_move(str(found)) == found
        for original in GAMES:
            game = original.copy()
            try:
                game.apply(game.to_act[0] if game.to_act else 0, found)
            except cardwright.IllegalMove:
                assert game.view(0, history=False) == original.view(0, history=False)
            else:
                assert cardwright.load_game(game.dump()).view(0) == game.view(0)


def snapshot(data):
    with allowing("BAD_SNAPSHOT"):
        cardwright.load_game(data)
    # With a true checksum, so that the input gets past it to the readers. A forgery that reads
    # as a game is outside what snapshots promise, so it is not played on.
    with allowing("BAD_SNAPSHOT"):
        state = load_state(data + zlib.crc32(data).to_bytes(4, "little"))
        state.history.events()


def record(data):
    with allowing():
        cardwright.check_record(text_of(data))


def seal(data):
    for state in (text_of(data), base64.urlsafe_b64encode(data).decode().rstrip("=")):
        with allowing("BAD_STATE", "UNKNOWN_SECRET", "GAME_UNREADABLE"):
            RING.open("game", state)
            assert state == SEAL


MOVES = ["pass QS KS AH", "bid 4", "blind nil", "trump H", "XR=JS rank=7", "QC target=2 makao"]
TARGETS = {
    "card": (card, ["QS", "10h", "Q♠\ufe0f", "🂭"]),
    "move": (move, [*MOVES, "3H 3S", "AS suit=H", "AS any", "catch 2", "draw", "look"]),
    "snapshot": (snapshot, [game.dump()[:-4] for game in GAMES]),
    "record": (record, [json.dumps(game.record()) for game in GAMES if not game.to_act]),
    "seal": (seal, [SEAL, base64.urlsafe_b64decode(SEAL + "==")]),
    **framing.TARGETS,
}


def main(name, *flags):
    target, examples = TARGETS[name]
    with tempfile.TemporaryDirectory() as corpus:
        for number, example in enumerate(examples):
            data = example if isinstance(example, bytes) else example.encode()
            Path(corpus, str(number)).write_bytes(data)
        atheris.Setup([name, corpus, "-timeout=20", "-artifact_prefix=build/", *flags], target)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
