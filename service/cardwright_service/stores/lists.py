"""The lists that games and results are found by.

A store knows a list only as a name, with entries in the order of their positions. A game is in
one list for everyone, one for each player and one for each player whom it waits for, and each of
those is split by ruleset and by having an open seat. So a move rewrites few entries, and any
combination of filters is a merge of a few lists.
"""

import hashlib
import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwright import RULESETS

GAME = 0  # an entry is for the game itself, or else for its result of that number
TOP = "~"  # comes after every position

is_position = re.compile(r"[0-9]{17}:[0-9a-f]{24}:[0-9]{10}").fullmatch


class Listing(NamedTuple):
    """What a game is found by. One that cannot be read has only these defaults."""

    ruleset: str = ""
    open: bool = False
    players: Collection[str] = ()  # ids, as are the next two
    waiting_for: Collection[str] = ()
    former_players: Collection[str] = ()  # whom only an erasure looks for

    def lists(self) -> list[str]:
        whose = [("anyone", "")]
        whose += [("player", player) for player in self.players]
        whose += [("waiting", player) for player in self.waiting_for]
        names = {_name(*who, self.ruleset, self.open) for who in whose}
        return sorted(names.union(_name("former", player) for player in self.former_players))


class Query(NamedTuple):
    """Whatever is in any of `lists`, and, if there are any, in one of `also`."""

    lists: Sequence[str]
    also: Sequence[str] = ()


def games_with(
    player_id: str = "", waiting_for: str = "", open: bool | None = None, ruleset: str = ""
) -> Query:
    def lists(role: str, player: str) -> list[str]:
        return [
            _name(role, player, name, is_open)
            for name in ([ruleset] if ruleset else [*RULESETS, ""])
            for is_open in ([False, True] if open is None else [open])
        ]

    if waiting_for:
        return Query(lists("waiting", waiting_for), lists("player", player_id) if player_id else ())
    return Query(lists("player" if player_id else "anyone", player_id))


def games_that_know(player_id: str) -> Query:
    """Where the player sits, or once sat."""
    return Query([*games_with(player_id).lists, _name("former", player_id)])


def results_with(player_id: str = "", game_id: str = "") -> Query:
    return Query([_name("results", player_id, game_id)])


def result_lists(game_id: str, players: Collection[str]) -> list[str]:
    return [_name("results", player, game) for player in {"", *players} for game in ("", game_id)]


def position(time: float, game_id: str, number: int = GAME) -> str:
    """Sorts by time, and is never the same for two entries of a list."""
    return f"{int(time * 1e6):017d}:{game_id}:{number:010d}"


@lru_cache(maxsize=4096)
def _name(*parts: object) -> str:
    """A hash, so that it is short, safe in any store, and leaves no player's id behind."""
    return hashlib.blake2b(ascii(parts).encode(), digest_size=10).hexdigest()
