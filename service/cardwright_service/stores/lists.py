"""The lists that games and results are found by.

A store knows a list only as a name, with entries in the order of their positions. A game is in
one list for everyone, one for each player and one for each player whom it waits for, and each of
those is split by ruleset and by having an open seat. So a move rewrites few entries, and any
combination of filters is a merge of a few lists. Each label has lists of its own, in the order of
creation and with none for waiting, so that no move touches them.
"""

import hashlib
import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

# An entry is for the game itself, for the game under its labels, or else for its result of that
# number.
GAME, LABELS = 0, -1
TOP = "~"  # comes after every position

is_position = re.compile(r"[0-9]{17}:[0-9a-f]{24}:[0-9]{10}").fullmatch


class IndexKeys(NamedTuple):
    """What a game is found by. One that a migration could not read has only these defaults."""

    ruleset: str = ""
    open: bool = False
    players: Collection[str] = ()  # ids, as are the next two
    waiting_for: Collection[str] = ()
    former_players: Collection[str] = ()  # whom only an erasure looks for
    labels: Collection[str] = ()  # as name=value; with none, the labels' lists stay as they are
    created_at: float = 0

    def lists(self) -> list[str]:
        whose = [*self._sitting(), *(("waiting", player) for player in self.waiting_for)]
        names = {_name(*who, self.ruleset, self.open) for who in whose}
        return sorted(names.union(_name("former", player) for player in self.former_players))

    def label_lists(self) -> list[str]:
        whose = self._sitting()
        return [_name(*who, self.ruleset, self.open, tag) for tag in self.labels for who in whose]

    def _sitting(self) -> list[tuple[str, str]]:
        return [("anyone", ""), *(("player", player) for player in self.players)]


class Query(NamedTuple):
    """Whatever is in any of `lists`, and, if there are any, in one of `also`."""

    lists: Sequence[str]
    also: Sequence[str] = ()
    game_id: str = ""  # if they are all of one game, so that only its partition is asked


def games_with(
    rulesets: Iterable[str],
    player_id: str = "",
    waiting_for: str = "",
    open: bool | None = None,
    label: str = "",
) -> Query:
    openness = (False, True) if open is None else (open,)
    kinds = [(ruleset, is_open) for ruleset in rulesets for is_open in openness]

    def lists(role: str, player: str, *label: str) -> list[str]:
        return [_name(role if player else "anyone", player, *kind, *label) for kind in kinds]

    waiting = lists("waiting", waiting_for) if waiting_for else []
    if label:
        return Query(lists("player", player_id or waiting_for, label), waiting)
    if waiting:
        return Query(waiting, lists("player", player_id) if player_id else ())
    return Query(lists("player", player_id))


def games_that_may_know(rulesets: Iterable[str], player_id: str) -> Query:
    """Where the player sits or once sat, and where a migration could not tell who does."""
    unread = IndexKeys().lists()
    return Query([*games_with(rulesets, player_id).lists, _name("former", player_id), *unread])


def results_with(player_id: str = "", game_id: str = "") -> Query:
    return Query([_name("results", player_id, game_id)], game_id=game_id)


def results_labelled(label: str, player_id: str = "") -> Query:
    return Query([_name("labelled results", player_id, label)])


def result_lists(game_id: str, players: Collection[str], labels: Collection[str]) -> list[str]:
    whose = {"", *players}
    queries = [results_with(player, game) for player in whose for game in ("", game_id)]
    queries += [results_labelled(label, player) for player in whose for label in labels]
    return [query.lists[0] for query in queries]


def position(time: float, game_id: str, number: int = GAME) -> str:
    """Sorts by time, and is never the same for two entries of a list."""
    return f"{int(time * 1e6):017d}:{game_id}:{number:010d}"


def read_position(text: str) -> tuple[int, str, int]:
    """Its time in microseconds, its game's id and its number."""
    microseconds, game_id, number = text.split(":")
    return int(microseconds), game_id, int(number)


@lru_cache(maxsize=4096)
def _name(*parts: object) -> str:
    """A hash, so that it is short, safe in any store, and leaves no player's id behind."""
    return hashlib.blake2b(ascii(parts).encode(), digest_size=10).hexdigest()
