"""Bots' moves at a table."""

import asyncio
from typing import Any

from cardwright import Suggestion, View, suggest
from cardwright_service.server.process_pool import ProcessPool
from cardwright_service.tables.table import Table

_MOVES_BETWEEN_PAUSES = 8


class Budget:
    """The search that one call has left. A count and not a time, so that a retry moves alike."""

    def __init__(self, playouts: int) -> None:
        self.playouts = playouts


class Bots:
    def __init__(self, process_pool: ProcessPool) -> None:
        self._process_pool = process_pool

    async def advise(self, view: View[Any], level: str) -> Suggestion:
        forced = len(view.legal_moves) <= 1 and not view.pass_count
        if level == "search" and not forced:
            return await self._process_pool.run(suggest, view, level)
        return suggest(view, level)

    async def play(self, table: Table, budget: Budget) -> None:
        """Move for each bot that is waited for, until only people are or the hand ends."""
        game, seats = table.game, table.seats
        moves = 0
        while waiting := [seat for seat in game.to_act if seats[seat].bot]:
            seat = waiting[0]
            level = seats[seat].bot
            if level == "search" and budget.playouts <= 0:
                level = "tactics"
            advice = await self.advise(game.view(seat), level)
            table.move(seat, advice.move)
            budget.playouts -= advice.playouts
            moves += 1
            if moves % _MOVES_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
