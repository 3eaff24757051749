"""One hand of each ruleset, written out, so that a change of behaviour shows as a diff.

After a change that is meant, write them again: python -m tests.engine.test_playthroughs
"""

import zlib
from itertools import count
from pathlib import Path

import pytest

import cardwright
from tests.support.table import text

FOLDER = Path(__file__).parent / "playthroughs"
SEED = 11


def pick(choices, step):
    """An arbitrary choice that is the same on every Python."""
    return choices[zlib.crc32(b"step %d" % step) % len(choices)]


def choose(view, step):
    if view.pass_count:
        return "pass " + text(view.hand[-view.pass_count :])
    moves = list(map(str, view.legal_moves))
    # Plays and low bids keep the hand short and like a real one.
    move = pick([move for move in moves if move not in ("draw", "end")][:6] or moves, step)
    others = [card for group in view.sets if move in group for card in group if card != move]
    return text([move, *others])


def described(event):
    kind, *fields = event.to_dict().items()
    return text([f"  {kind[1]}", *(f"{name}={value}" for name, value in fields)]).replace("'", "")


def playthrough(ruleset):
    options = {"players": 3} if cardwright.RULESETS[ruleset].game == "makao" else {}
    game = cardwright.new_game(ruleset, seed=SEED, max_hands=1, **options)
    lines = [f"{ruleset}, seed {SEED}", *map(described, game.deal())]
    for step in count():
        if not game.to_act:
            break
        view = game.view(pick(game.to_act, step), history=False)
        move = choose(view, step)
        lines.append(f"seat {view.seat}: {move}  [{', '.join(map(str, view.legal_moves))}]")
        lines += map(described, game.apply(view.seat, move)[1:])
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_a_hand_plays_as_it_is_written_down(ruleset):
    assert playthrough(ruleset) == (FOLDER / f"{ruleset}.txt").read_text()


if __name__ == "__main__":
    for name in cardwright.RULESETS:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), newline="\n")
