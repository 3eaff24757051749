"""The random-play suite that every ruleset must pass."""

from collections import Counter

from cardwright.registry import find_ruleset
from cardwright.testing.random_game import RandomGame


def check_ruleset(id: str, games: int = 20, first: int = 0) -> Counter[str]:
    """Play random games with random options. Raises `AssertionError` at the first fault.

    Games are numbered from `first`, and a number always gives the same game. Returns counts of
    what happened and of the checks made.
    """
    ruleset, tally = find_ruleset(id), Counter[str]()
    for number in range(first, first + games):
        game = RandomGame(ruleset, number, tally)
        try:
            game.play()
        except Exception as error:
            error.add_note(f'To repeat it: check_ruleset("{id}", games=1, first={number})')
            error.add_note(f"Options: {game.options}. Moves of this hand: {len(game.moves)}.")
            raise
    return tally
