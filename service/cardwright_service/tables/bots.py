"""Bots' moves at a table. A few cheap ones are made on the loop, and the rest in the pool."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cardwright import Game, Move, Suggestion, View, suggest
from cardwright.bots.suggesting import reads_history
from cardwright_service.refusals import Exhausted
from cardwright_service.server.process_pool import Owner, ProcessPool
from cardwright_service.server.rate_limit import Allowance
from cardwright_service.tables.table import Table

BOT_WORK = "costly moves by bots"
# What counts as one against the rate limit. A call's first moves are free.
_MOVES_PER_UNIT = 128
_PLAYOUTS_PER_UNIT = 1000
_MOVES_BETWEEN_PAUSES = 8


@dataclass(slots=True)
class Budget:
    """The search that one call has left. A count and not a time, so that a retry moves alike."""

    playouts: int
    allowance: Callable[[], Allowance]  # of its caller


class Bots:
    def __init__(self, process_pool: ProcessPool) -> None:
        self._process_pool = process_pool

    async def search(self, view: View[Any], owner: Owner) -> Suggestion:
        if not _needs_search(view, "search"):
            return suggest(view, "search")
        try:
            return await self._process_pool.run(owner, suggest, view, "search")
        except Exhausted:
            return suggest(view, "tactics")

    async def play(self, table: Table, budget: Budget) -> None:
        """Move for each bot that is waited for, until only people are or the hand ends."""
        levels = [seat.bot for seat in table.seats]
        if not any(levels) or await _play_cheaply(table, levels, budget):
            return
        allowance = budget.allowance()
        try:
            await self._play_in_pool(table, levels, budget, allowance)
        except Exhausted:  # the pool is full, or the caller has had its share
            budget.playouts = 0
            while not await _play_cheaply(table, levels, budget):
                allowance.spend(BOT_WORK)

    async def _play_in_pool(
        self, table: Table, levels: list[str], budget: Budget, allowance: Allowance
    ) -> None:
        allowance.spend(BOT_WORK)
        owner = Owner(allowance.origin, table.id)
        moves, playouts = await self._process_pool.run(
            owner, _play_out, table.game, levels, budget.playouts
        )
        budget.playouts -= playouts
        allowance.charge(BOT_WORK, len(moves) // _MOVES_PER_UNIT + playouts // _PLAYOUTS_PER_UNIT)
        for made, (seat, move) in enumerate(moves, 1):
            table.move(seat, move)
            if made % _MOVES_PER_UNIT == 0:
                await asyncio.sleep(0)


async def _play_cheaply(table: Table, levels: Sequence[str], budget: Budget) -> bool:
    """Make up to a unit of moves, and stop short of a search. True if that was all of them."""
    for made, seat in enumerate(_bots_to_act(table.game, levels)):
        view, level = _situation(table.game, seat, levels[seat], budget.playouts)
        if made == _MOVES_PER_UNIT or _needs_search(view, level):
            return False
        table.move(seat, suggest(view, level).move)
        if (made + 1) % _MOVES_BETWEEN_PAUSES == 0:
            await asyncio.sleep(0)
    return True


def _play_out(
    game: Game, levels: Sequence[str], playouts: int
) -> tuple[list[tuple[int, Move]], int]:
    """In the pool, on its own copy of the game. Returns the moves, and the playouts used."""
    moves, used = [], 0
    for seat in _bots_to_act(game, levels):
        advice = suggest(*_situation(game, seat, levels[seat], playouts - used))
        game.apply(seat, advice.move)
        moves.append((seat, advice.move))
        used += advice.playouts
    return moves, used


def _bots_to_act(game: Game, levels: Sequence[str]) -> Iterator[int]:
    while waiting := [seat for seat in game.to_act if levels[seat]]:
        yield waiting[0]


def _situation(game: Game, seat: int, level: str, playouts: int) -> tuple[View[Any], str]:
    """What a bot sees, and the level that it can afford."""
    if level == "search" and playouts <= 0:
        level = "tactics"
    return game.view(seat, history=reads_history(game.ruleset, level)), level


def _needs_search(view: View[Any], level: str) -> bool:
    return level == "search" and (len(view.legal_moves) > 1 or view.pass_count > 0)
