"""Hooks for counting the calls' work. They do nothing until a server sets them to its metrics."""

from collections.abc import Callable
from dataclasses import dataclass


def _ignore(*_: object) -> None:
    pass


@dataclass(slots=True)
class Monitor:
    # Method, door, code, reason and seconds.
    call_answered: Callable[[str, str, str, str, float], None] = _ignore
    watchers_added: Callable[[int], None] = _ignore
    game_created: Callable[[], None] = _ignore
    game_finished: Callable[[], None] = _ignore
    store_down: Callable[[bool], None] = _ignore


MONITOR = Monitor()
