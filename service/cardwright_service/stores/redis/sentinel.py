"""A primary that Sentinel may replace with any of its replicas.

In a failover by command, the old primary takes writes for some seconds more, and they are lost.
So a write is answered once every replica has it, or the sentinels say that no failover has begun.
"""

import asyncio
import math
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis.asyncio.sentinel import SentinelConnectionPool

from cardwright_service.stores.redis.primary import NotReplicated, Primary, exchange, replicas_in
from cardwright_service.stores.redis.script import Command

_NEWS_SECONDS = 3  # for a promotion to be known to every sentinel
_SHUN_SECONDS = 10  # a sentinel that did not answer
_STRAGGLER_MILLISECONDS = 50
_HICCUP_MILLISECONDS = 950


class _Copies(NamedTuple):
    """Replicas, by address."""

    connected: frozenset[object] = frozenset()
    holding: frozenset[object] = frozenset()


class SentinelPrimary(Primary):
    def __init__(self, pool: SentinelConnectionPool) -> None:
        super().__init__(pool)
        self._name, self._sentinels = pool.service_name, pool.sentinel_manager.sentinels
        self._shunned_until: dict[object, float] = {}
        self._last, self._vouched_for = _Copies(), False
        self._absent_since: dict[object, float] = {}  # replicas that have left, or lag
        self._unseen, self._unseen_since = 0, -math.inf  # those that only the sentinels count

    async def close(self) -> None:
        await super().close()
        for sentinel in self._sentinels:
            await sentinel.aclose()

    async def _replicate(self, commands: list[Command]) -> list[Any]:
        await self._pool.ensure_connection(self._writer)  # once: a new one could lead elsewhere
        everyone = len(self._last.connected)
        replies, copies = await self._wait(everyone, _STRAGGLER_MILLISECONDS, commands)
        if late := copies.connected - copies.holding - self._absent_since.keys():
            _, copies = await self._wait(len(copies.holding) + len(late), _HICCUP_MILLISECONDS)
        if copies.connected and not copies.holding:
            _, copies = await self._wait(1, _HICCUP_MILLISECONDS)
        if copies.connected and not copies.holding:
            raise NotReplicated("No replica of Redis took a write in time.")
        all_hold_it = copies.holding == copies.connected and not self._unseen
        if not (all_hold_it and self._vouched_for and copies == self._last):
            self._note(copies)
            await self._check_no_failover()
            self._vouched_for = True
        return replies

    async def _wait(
        self, wanted: int, milliseconds: int, first: Sequence[Command] = ()
    ) -> tuple[list[Any], _Copies]:
        """`WAIT` says how many replicas have the writes, and the offsets just after say which."""
        commands = [*first, (b"WAIT", wanted, milliseconds), (b"ROLE",)]
        *replies, count, role = await exchange(self._writer, commands)
        offsets = replicas_in(role)
        if offsets and not isinstance(count, int):
            raise NotReplicated(f"WAIT was refused: {count}")
        ahead = sorted(offsets, key=offsets.__getitem__, reverse=True)[:count] if offsets else []
        return replies, _Copies(frozenset(offsets), frozenset(ahead))

    def _note(self, copies: _Copies) -> None:
        now, since = time.monotonic(), self._absent_since
        absent = copies.connected.union(self._last.connected, since) - copies.holding
        self._absent_since = {replica: since.get(replica, now) for replica in absent}
        self._last, self._vouched_for = copies, False

    async def _check_no_failover(self) -> None:
        """At first only the sentinel that was given the command knows."""
        asked_at, states = time.monotonic(), await self._states()
        if not states:
            raise NotReplicated("No sentinel says whether a failover has begun.")
        for state in states:
            has_moved = (state["ip"], state["port"]) != self.address
            if has_moved or "failover_in_progress" in state["flags"]:
                await super().close()  # the next connection asks where the primary is
                raise NotReplicated("Sentinel is replacing the primary.")
        # A new worker has not seen the replicas that left before it started.
        unseen = max(max(state["num-slaves"] for state in states) - len(self._last.connected), 0)
        if unseen > self._unseen:
            self._unseen_since = asked_at
        self._unseen = unseen
        doubted_at = max([self._unseen_since, *self._absent_since.values()])
        heard_all = all(state["num-other-sentinels"] < len(states) for state in states)
        if not heard_all and asked_at < doubted_at + _NEWS_SECONDS:
            raise NotReplicated("A replica has left or lags, and may have been promoted.")

    async def _states(self) -> list[dict[str, Any]]:
        """The primary as each sentinel sees it. One that hangs must not slow every write."""
        now, sentinels = time.monotonic(), self._sentinels
        asked = [each for each in sentinels if self._shunned_until.get(each, 0) <= now] or sentinels
        questions = (each.sentinel_masters() for each in asked)
        answers = await asyncio.gather(*questions, return_exceptions=True)
        states = []
        for sentinel, answer in zip(asked, answers, strict=True):
            if isinstance(answer, dict) and self._name in answer:
                states.append(answer[self._name])
            else:
                self._shunned_until[sentinel] = now + _SHUN_SECONDS
        return states
