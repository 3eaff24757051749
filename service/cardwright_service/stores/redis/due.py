"""What comes due: the clocks, and the notices in the outbox."""

import time
from functools import partial
from typing import Any, NamedTuple

from cardwright_service.stores.base import Notice, Reconnected
from cardwright_service.stores.redis.partitions import Part, Partitions
from cardwright_service.stores.redis.script import Script
from cardwright_service.stores.store import Clocks, Outbox

_DUE = Script("due")
# For each partition that a primary has. A pulse is up to three requests: a script, ROLE and WAIT.
_IDLE_PULSE_SECONDS = 2.5
_TAKING_SECONDS = 0.5


class Backlog(NamedTuple):
    waiting: int
    first_due: float
    known_until: float


class Backlogs(Part):
    """What each outbox last held. A pulse looks, so that an idle worker need not ask."""

    def __init__(self, partitions: Partitions) -> None:
        super().__init__(partitions)
        self._seen: dict[int, Backlog] = {}
        self.idle_pulse_seconds = _IDLE_PULSE_SECONDS

    def note(self, partition: int, backlog: list[Any]) -> None:
        until = time.monotonic() + 2 * self.idle_pulse_seconds
        self._seen[partition] = Backlog(backlog[0], float(backlog[1]), until)

    def forget(self, partition: int) -> None:
        self._seen.pop(partition, None)

    def of(self, partition: int) -> Backlog | None:
        seen = self._seen.get(partition)
        return seen if seen and seen.known_until > time.monotonic() else None

    def may_be_due(self, partition: int, now: float) -> bool:
        seen = self.of(partition)
        return not seen or 0 < seen.first_due <= now

    def waiting(self) -> int:
        return sum(seen.waiting for seen in self._seen.values())


class RedisClocks(Part, Clocks):
    def __init__(self, partitions: Partitions, backlogs: Backlogs) -> None:
        super().__init__(partitions)
        self._backlogs = backlogs
        self._sessions: dict[int, object] = {}  # of each partition's last pulse, if it worked

    async def pulse(self, partition: int, old: str, new: str) -> tuple[str, float]:
        """Idle pulses are far apart, so a broken connection may be the only sign of an outage."""
        last = self._sessions.pop(partition, None)
        session = await self._partitions.session(partition)
        if last and last is not session:
            raise Reconnected("The connection to Redis was lost.")
        call = _DUE("pulse", old=old, new=new)
        uptime, deadline, backlog = await self._partitions.write(partition, call)
        self._sessions[partition] = session
        sharing = self._partitions.topology.most_on_one_primary()
        self._backlogs.idle_pulse_seconds = _IDLE_PULSE_SECONDS * sharing
        self._backlogs.note(partition, backlog)
        return uptime.decode(), float(deadline)

    async def uptime(self, partition: int) -> str:
        return str((await self._partitions.read(partition, _DUE("uptime"))).decode())

    async def take_due(
        self, partition: int, now: float, until: float, limit: int, newest: bool
    ) -> list[str]:
        call = _DUE("take_due", now=now, later=until, limit=limit, newest=newest)
        return [game_id.decode() for game_id in await self._partitions.write(partition, call)]

    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        call = _DUE("set_due", id=game_id, saved_at=saved_at, due=due)
        await self._partitions.write(self._partitions.of(game_id), call)


class RedisOutbox(Part, Outbox):
    def __init__(self, partitions: Partitions, backlogs: Backlogs) -> None:
        super().__init__(partitions)
        self._backlogs = backlogs
        self._turns = list(partitions.all)  # those that were asked longest ago come first

    async def take(self, now: float, until: float, limit: int) -> list[Notice]:
        async def take(share: int, partition: int) -> list[Notice]:
            call = _DUE("take_notices", now=now, later=until, limit=share)
            rows, backlog = await self._partitions.write(partition, call)
            self._backlogs.note(partition, backlog)
            return _notices(rows, partition)

        taken: list[Notice] = []
        due = [each for each in self._turns if self._backlogs.may_be_due(each, now)]
        # What is claimed must be returned before the call times out, or it would wait for nothing.
        stop_at = time.monotonic() + _TAKING_SECONDS
        while (asked := due[: limit - len(taken)]) and time.monotonic() < stop_at:
            self._turns.sort(key=asked.__contains__)
            share = (limit - len(taken)) // len(asked)
            found = await self._partitions.on_those_up(asked, partial(take, share))
            taken += (notice for notices in found.values() for notice in notices)
            due = due[len(asked) :] + [each for each in found if len(found[each]) == share]
        return taken

    async def settle(self, notice: Notice, retry_at: float | None) -> None:
        if retry_at is None:
            await self._drop(notice.partition, [notice.id])
        else:
            call = _DUE("put_off_notice", id=notice.id, due=retry_at)
            backlog = await self._partitions.write(notice.partition, call)
            self._backlogs.note(notice.partition, backlog)

    async def trim(self, most: int, limit: int) -> tuple[int, int]:
        partitions, backlogs = self._partitions, self._backlogs

        async def first_ids(count: int, partition: int) -> list[bytes]:
            ids, backlog = await partitions.write(partition, _DUE("first_notices", limit=count))
            backlogs.note(partition, backlog)
            return list(ids)

        unknown = [each for each in partitions.all if not backlogs.of(each)]
        await partitions.on_those_up(unknown, partial(first_ids, 1))
        if backlogs.waiting() <= most:
            return backlogs.waiting(), 0
        found = await partitions.on_those_up(partitions.all, partial(first_ids, limit))
        first = sorted((each.decode(), at) for at, ids in found.items() for each in ids)
        extra = first[: min(max(backlogs.waiting() - most, 0), limit)]
        dropped = await partitions.on_those_up(
            {at for _, at in extra},
            lambda partition: self._drop(
                partition, [each for each, at in extra if at == partition]
            ),
        )
        return backlogs.waiting(), sum(dropped.values())

    async def waiting(self, partition: int, after_id: str, limit: int) -> list[Notice]:
        call = _DUE("waiting_notices", after=after_id, limit=limit)
        return _notices(await self._partitions.read(partition, call), partition)

    async def rewrite(self, notice: Notice, body: bytes) -> bool:
        call = _DUE("rewrite_notice", id=notice.id, old=notice.body, new=body)
        return bool(await self._partitions.write(notice.partition, call))

    async def _drop(self, partition: int, ids: list[str]) -> int:
        dropped, backlog = await self._partitions.write(partition, _DUE("drop_notices", ids=ids))
        self._backlogs.note(partition, backlog)
        return int(dropped)


def _notices(rows: list[list[bytes]], partition: int) -> list[Notice]:
    return [Notice(notice_id.decode(), body, partition) for notice_id, body in rows]
