"""The store's operations, most of them one script."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

import orjson
from redis import ReadOnlyError, RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from cardwright_service.stores.base import (
    TIMEOUT_SECONDS,
    Announcement,
    Commit,
    Described,
    Hear,
    Notice,
    Revision,
    Store,
    Stored,
    check_format,
    entries,
    seats_by_game,
)
from cardwright_service.stores.batcher import Batcher
from cardwright_service.stores.lists import Query
from cardwright_service.stores.redis import scripts

_CHANNEL = "cardwright:announcements"
_FORMAT_1_CHANNEL = "cardwright:changes"

_CONNECTIONS = 32
_QUIET_SECONDS = 10
_FIELDS_AT_ONCE = 256


class RedisStore(Store):
    failures = (RedisError, OSError)

    def __init__(self, url: str) -> None:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=_CONNECTIONS,
            timeout=None,
            socket_timeout=None,
            socket_connect_timeout=2,
            socket_keepalive=True,
            retry=Retry(NoBackoff(), 0),
        )
        try:
            pool.make_connection()  # type: ignore[no-untyped-call]
        except TypeError:
            raise ValueError("an option that Redis does not have") from None
        self._redis: Any = Redis.from_pool(pool)
        self._scripts: dict[str, Any] = {}
        self._saves = Batcher(self._save_all, TIMEOUT_SECONDS)

    async def connect(self) -> int:
        # After an outage the idle connections are dead, and each would cost a caller a refusal.
        await self._redis.connection_pool.disconnect(inuse_connections=False)
        return int(await self._redis.get(scripts.FORMAT_KEY) or 0)

    async def migrate(self) -> None:
        with suppress(ReadOnlyError):  # its games can be read as they are
            check_format(await self._run(scripts.MIGRATE))

    async def close(self) -> None:
        await self._redis.aclose()

    async def read(self, game_id: str) -> Stored | None:
        found = await self._run(scripts.READ, game_id)
        return _stored(*found) if found else None

    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        found = zip(game_ids, await self._run(scripts.REVISIONS, game_ids), strict=True)
        return {game_id: Revision(row[0], float(row[1])) for game_id, row in found if row}

    async def save(self, commit: Commit) -> bool:
        return await self._saves.submit(commit)

    async def delete(self, game_id: str, notices: Sequence[Notice], saved_at: float | None) -> bool:
        bodies = [notice.body for notice in notices]
        values = (game_id, _time(saved_at), _due(notices))
        return bool(await self._run(scripts.DELETE, *values, blobs=bodies))

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        key, versions = scripts.GAME_KEY + game_id, list(range(first, last + 1))
        if len(versions) > _FIELDS_AT_ONCE:
            kept = (int(name) for name in await self._redis.hkeys(key) if name.isdigit())
            versions = sorted(version for version in kept if first <= version <= last)
        found = await self._redis.hmget(key, versions) if versions else []
        return [row for row in zip(versions, found, strict=True) if row[1] is not None]

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        found = await self._redis.lrange(scripts.RECORDS + game_id, skip, skip + limit - 1)
        return [record.decode() for record in found]

    async def last_record(self, game_id: str) -> str | None:
        found = await self._redis.lindex(scripts.RECORDS + game_id, -1)
        return found.decode() if found else None

    async def idle(self, before: float, limit: int) -> list[Stored]:
        return [_stored(*row) for row in await self._run(scripts.IDLE, repr(before), limit)]

    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        return [(at, _stored(*row)) for at, row in await self._page(query, before, limit)]

    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        return await self._page(query, before, limit)

    async def unlisted(self, limit: int) -> list[Stored]:
        return [_stored(*row) for row in await self._run(scripts.UNLISTED, limit)]

    async def enlist(self, games: Sequence[Described]) -> None:
        rows = [(game.game_id, game.version, _entries(game)) for game in games]
        results = [result.data for game in games for result in game.results]
        await self._run(scripts.ENLIST, rows, blobs=results)

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        found = await self._redis.zrange(scripts.WINS, 0, limit - 1, withscores=True)
        return [(player_id.decode(), -int(score)) for player_id, score in found]

    async def erase_wins(self, player_id: str) -> None:
        await self._redis.zrem(scripts.WINS, player_id)

    async def take_due(self, now: float, until: float, limit: int, newest: bool) -> list[str]:
        due = await self._run(scripts.TAKE_DUE, _time(now), _time(until), limit, newest)
        return [game_id.decode() for game_id in due]

    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        await self._run(scripts.SET_DUE, game_id, repr(saved_at), _time(due))

    async def uptime(self) -> str:
        return str((await self._run(scripts.UPTIME)).decode())

    async def swap_uptime(self, old: str, new: str) -> bool:
        return bool(await self._run(scripts.SWAP_UPTIME, old, new))

    async def take_notices(self, now: float, until: float, limit: int) -> list[Notice]:
        return _notices(await self._run(scripts.TAKE_NOTICES, _time(now), _time(until), limit))

    async def settle_notice(self, notice_id: str, retry_at: float | None) -> None:
        if retry_at is None:
            await self._run(scripts.DROP_NOTICE, notice_id)
        else:
            await self._redis.zadd(scripts.OUTBOX_DUE, {notice_id: retry_at}, xx=True)

    async def trim_outbox(self, most: int, limit: int) -> tuple[int, int]:
        left, dropped = await self._run(scripts.TRIM_OUTBOX, most, limit)
        return left, dropped

    async def waiting_notices(self, after_id: str, limit: int) -> list[Notice]:
        return _notices(await self._run(scripts.WAITING_NOTICES, after_id, limit))

    async def rewrite_notice(self, notice_id: str, body: bytes) -> None:
        await self._run(scripts.REWRITE_NOTICE, notice_id, blobs=[body])

    async def set_presence(self, worker: str, seats: Mapping[str, int], until: float) -> None:
        now = time.time()
        times = (_time(until), _time(now), math.ceil(until - now))
        await self._run(scripts.SET_PRESENCE, worker, seats, *times)

    async def presence(self, game_ids: Sequence[str], but: str, now: float) -> dict[str, int]:
        found = await self._run(scripts.PRESENCE, game_ids, but, _time(now))
        return seats_by_game((game_id.decode(), seats) for game_id, seats in found)

    async def announce(self, announcements: Sequence[Announcement]) -> None:
        await self._redis.publish(_CHANNEL, "\n".join(map(Announcement.line, announcements)))

    async def listen(self, hear: Hear) -> None:
        async with self._redis.pubsub(ignore_subscribe_messages=True) as channels:
            await channels.subscribe(_CHANNEL, _FORMAT_1_CHANNEL)
            while True:
                message = await channels.get_message(timeout=_QUIET_SECONDS)
                if message and message["type"] == "message":
                    for line in message["data"].decode().splitlines():
                        hear(Announcement.from_line(line))

    async def _save_all(self, commits: list[Commit]) -> list[bool]:
        values, blobs = zip(*map(_saving, commits), strict=True)
        return list(map(bool, await self._run(scripts.SAVE, values, blobs=chain(*blobs))))

    async def _page(self, query: Query, before: str, limit: int) -> list[tuple[str, Any]]:
        page: list[tuple[str, Any]] = []
        while len(page) < limit:
            read = await self._run(scripts.PAGE, *query, before, limit)
            page += [(position.decode(), found) for position, found in read if found]
            if len(read) < limit:
                break
            before = read[-1][0].decode()
        return page[:limit]

    async def _run(self, script: str, *values: object, blobs: Iterable[bytes] = ()) -> Any:
        if script not in self._scripts:
            self._scripts[script] = self._redis.register_script(script)
        return await self._scripts[script](args=(orjson.dumps(values), *blobs))


def _saving(commit: Commit) -> tuple[tuple[object, ...], tuple[bytes, ...]]:
    """A commit's values and blobs, in the order that the script takes them."""
    blobs = (
        commit.state,
        commit.change,
        *(result.data for result in commit.results),
        *(change for _, change in commit.rewrite),
        *(notice.body for notice in commit.notices),
    )
    values = (
        commit.game_id,
        commit.version,
        _time(commit.saved_at),
        repr(commit.follows),
        _time(commit.deadline),
        _entries(commit),
        commit.forget,
        [version for version, _ in commit.rewrite],
        commit.records,
        commit.winners,
        _due(commit.notices),
    )
    return values, blobs


def _time(seconds: float | None) -> str:
    return repr(seconds) if seconds else ""


def _entries(game: Commit | Described) -> list[tuple[object, ...]]:
    return list(map(tuple, entries(game)))


def _due(notices: Sequence[Notice]) -> list[tuple[str, str]]:
    return [(notice.id, _time(notice.made_at)) for notice in notices]


def _stored(game_id: bytes, version: int, saved_at: bytes, state: bytes) -> Stored:
    return Stored(game_id.decode(), version, float(saved_at), state)


def _notices(rows: list[list[bytes]]) -> list[Notice]:
    return [Notice(notice_id.decode(), body) for notice_id, body in rows]
