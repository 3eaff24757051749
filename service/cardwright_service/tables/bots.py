"""Bots' moves at a table. A few cheap ones are made on the loop, and the rest in the pool."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cardwright import Game, Move, Suggestion, View, suggest
from cardwright.advice.suggesting import reads_history
from cardwright.bots.general import GLIMPSE
from cardwright.bots.search import PLAYOUTS_PER_MOVE
from cardwright_service.base.platform import Allowance, Owner, Platform
from cardwright_service.base.refusals import Exhausted
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.pace import (
    Pace,
    always_searches,
    playouts_of,
    searches,
    thinking_seconds,
)
from cardwright_service.tables.table import Table

T = TypeVar("T")

BOT_WORK = "costly moves by bots"
# What counts as one against the rate limit. A call's first moves are free.
_MOVES_PER_UNIT = 128
_PLAYOUTS_PER_UNIT = 1000
_MOVES_BETWEEN_PAUSES = 8
_SAVING_SECONDS = 1


@dataclass(slots=True)
class Budget:
    """The search that one call has left. A count and not a time, so that a retry moves alike."""

    playouts: int
    allowance: Callable[[], Allowance]  # of its caller
    mover: str
    started: float = field(default_factory=time.time)
    _thought: dict[tuple[bytes, object], Any] = field(default_factory=dict)

    def owner(self, game_id: str) -> Owner:
        return Owner(self.allowance().origin, game_id, self.mover)

    async def once(self, game: Game, who: object, think: Callable[[], Awaitable[T]]) -> T:
        """A retry that finds the same game thinks no more, or quick changes could keep it out."""
        key = game.dump(), who
        if key not in self._thought:
            self._thought[key] = await think()
        thought: T = self._thought[key]
        return thought


class _Run(NamedTuple):
    """What bots did in the pool."""

    moves: list[tuple[int, Move]]
    playouts: int
    search_seconds: float


class Bots:
    def __init__(self, platform: Platform) -> None:
        self._jobs = platform.jobs
        self._pace = Pace() if platform.paces_bots else None

    async def advise(self, view: View[Any], level: str, owner: Owner) -> Suggestion:
        """One move. A search is made in the pool or, if that is full, not at all."""
        forced = len(view.legal_moves) <= 1 and not view.pass_count
        if forced or not searches(view.ruleset, level):
            return suggest(view, level)
        try:
            return await self._jobs.run(owner, suggest, view, level)
        except Exhausted:
            if always_searches(view.ruleset):
                raise
            return suggest(view, "tactics")

    async def play(self, draft: Draft, budget: Budget) -> None:
        """Move for each bot that is waited for, until only people are or the hand ends."""
        levels = [seat.bot for seat in draft.table.seats]
        if not any(levels) or await _play_cheaply(draft, levels, budget):
            return
        allowance = budget.allowance()
        try:
            think = partial(self._think, draft.table, levels, budget, allowance)
            moves = await budget.once(draft.table.game, tuple(levels), think)
        except (Exhausted, TimeoutError):  # the pool is busy, or the caller has had its share
            # Falling back to `random` would let a player weaken the bot that stands in for a rival.
            if always_searches(draft.table.game.ruleset):
                raise
            budget.playouts = 0
            while not await _play_cheaply(draft, levels, budget):
                allowance.spend(BOT_WORK)
            return
        for made, (seat, move) in enumerate(moves, 1):
            draft.move(seat, move)
            if made % _MOVES_PER_UNIT == 0:
                await asyncio.sleep(0)

    async def _think(
        self, table: Table, levels: list[str], budget: Budget, allowance: Allowance
    ) -> list[tuple[int, Move]]:
        allowance.spend(BOT_WORK)
        # A copy, since a job that is no longer waited for may start after the game has moved on.
        game, owner = table.game.copy(), budget.owner(table.id)
        done_by = budget.started + _seconds_to_think(table, levels)
        job = self._jobs.run(owner, _play_out, game, levels, budget.playouts, done_by)
        try:  # `wait_for` needs an event loop, and a browser has neither that nor clocks
            left = done_by - time.time()
            run = await (job if left == math.inf else asyncio.wait_for(job, left))
        except asyncio.CancelledError:  # its caller has left, but the job goes on
            allowance.charge(BOT_WORK, max(budget.playouts, 0) // _PLAYOUTS_PER_UNIT)
            raise
        # The real work tells of the bots' cards, so time and charges go by the most it could be.
        wanted = sum(playouts_of(game.ruleset, levels[seat]) for seat, _ in run.moves)
        most = budget.playouts + PLAYOUTS_PER_MOVE if budget.playouts > 0 else 0
        if always_searches(game.ruleset):
            most += len(run.moves) * GLIMPSE
        playouts = min(wanted, most)
        budget.playouts -= playouts
        units = len(run.moves) // _MOVES_PER_UNIT + playouts // _PLAYOUTS_PER_UNIT
        allowance.charge(BOT_WORK, units)
        if self._pace:
            wait = self._pace.seconds(game.ruleset, playouts) - run.search_seconds
            self._pace.note(game.ruleset, run.playouts, run.search_seconds)
            await asyncio.sleep(max(min(wait, done_by - time.time()), 0))
        return run.moves


def _seconds_to_think(table: Table, levels: Sequence[str]) -> float:
    """A move must be saved within the grace, so bots that have a cheap move may not outlast it."""
    ruleset = table.game.ruleset
    timed = table.turn_seconds or table.patience_seconds
    if timed and not always_searches(ruleset) and (grace := thinking_seconds(ruleset, levels)):
        return grace - _SAVING_SECONDS
    return math.inf


async def _play_cheaply(draft: Draft, levels: Sequence[str], budget: Budget) -> bool:
    """Make up to a unit of moves, and stop short of a search. True if no more are due."""
    for made, seat in enumerate(_bots_to_act(draft.table.game, levels)):
        view, level = _situation(draft.table.game, seat, levels[seat], budget.playouts)
        if made == _MOVES_PER_UNIT or searches(view.ruleset, level):
            return False
        draft.move(seat, suggest(view, level).move)
        if (made + 1) % _MOVES_BETWEEN_PAUSES == 0:
            await asyncio.sleep(0)
    return True


def _play_out(game: Game, levels: Sequence[str], playouts: int, done_by: float) -> _Run:
    """In the pool, on its own copy of the game."""
    moves, used, seconds = [], 0, 0.0
    for seat in _bots_to_act(game, levels):
        if time.time() > done_by:
            raise TimeoutError
        view, level = _situation(game, seat, levels[seat], playouts - used)
        started = time.perf_counter()
        advice = suggest(view, level)
        if searches(game.ruleset, level):
            seconds += time.perf_counter() - started
        game.apply(seat, advice.move)
        moves.append((seat, advice.move))
        used += advice.playouts
    return _Run(moves, used, seconds)


def _bots_to_act(game: Game, levels: Sequence[str]) -> Iterator[int]:
    while waiting := [seat for seat in game.to_act if levels[seat]]:
        yield waiting[0]


def _situation(game: Game, seat: int, level: str, playouts: int) -> tuple[View[Any], str]:
    """What a bot sees, and the level that it can afford."""
    if playouts <= 0 and searches(game.ruleset, level):
        level = "novice" if always_searches(game.ruleset) else "tactics"
    return game.view(seat, history=reads_history(game.ruleset, level)), level
