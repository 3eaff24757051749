"""A store in Redis or Valkey. Each write is one script, so it is atomic."""

import json
import time
from collections.abc import Sequence
from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from cardwright_service.stores.base import (
    BATCH,
    DELETED,
    FORMAT,
    Commit,
    Notice,
    Store,
    check_format,
)

_FORMAT = "cardwright:format"
_GAME = "cardwright:game:"  # a hash: version, state, and each kept change under its version
_RECORDS = "cardwright:records:"  # a list
_DEADLINES = "cardwright:deadlines"  # sorted sets of game ids
_TOUCHED = "cardwright:touched"
_WINS = "cardwright:wins"  # scores are negative, so that equals come out in the order of their ids
_CHANNEL = "cardwright:changes"

_CONNECTIONS = 32
_QUIET_SECONDS = 10

_SAVE = f"""
local id, version, state, change, now, deadline = unpack(ARGV)
local forget, records, winners = unpack(cjson.decode(ARGV[7]))
local game = KEYS[1]
if tonumber(redis.call('HGET', game, 'version') or 0) ~= version - 1 then return 0 end
redis.call('HSET', game, 'version', version, 'state', state, version, change)
for _, old in ipairs(forget) do redis.call('HDEL', game, old) end
for _, record in ipairs(records) do redis.call('RPUSH', KEYS[2], record) end
for _, winner in ipairs(winners) do redis.call('ZINCRBY', '{_WINS}', -1, winner) end
redis.call('ZADD', '{_TOUCHED}', now, id)
if tonumber(deadline) > 0 then
  redis.call('ZADD', '{_DEADLINES}', deadline, id)
else
  redis.call('ZREM', '{_DEADLINES}', id)
end
redis.call('PUBLISH', '{_CHANNEL}', id .. ' ' .. version)
return 1
"""
_REMOVE = f"""
local function remove(id)
  redis.call('DEL', '{_GAME}' .. id, '{_RECORDS}' .. id)
  redis.call('ZREM', '{_TOUCHED}', id)
  redis.call('ZREM', '{_DEADLINES}', id)
  redis.call('PUBLISH', '{_CHANNEL}', id .. ' {DELETED}')
end
"""
_DELETE = _REMOVE + "remove(ARGV[1])"
_EXPIRE = f"""{_REMOVE}
local old = redis.call('ZRANGEBYSCORE', '{_TOUCHED}', '-inf', '(' .. ARGV[1], 'LIMIT', 0, {BATCH})
for _, id in ipairs(old) do remove(id) end
return #old
"""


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
        self._save = self._redis.register_script(_SAVE)
        self._delete = self._redis.register_script(_DELETE)
        self._expire = self._redis.register_script(_EXPIRE)

    async def prepare(self) -> None:
        # After an outage the idle connections are dead, and each would cost a caller a refusal.
        await self._redis.connection_pool.disconnect(inuse_connections=False)
        await self._redis.set(_FORMAT, FORMAT, nx=True)
        check_format(int(await self._redis.get(_FORMAT)))

    async def close(self) -> None:
        await self._redis.aclose()

    async def load(self, game_id: str) -> bytes | None:
        state: bytes | None = await self._redis.hget(_GAME + game_id, "state")
        return state

    async def save(self, commit: Commit) -> bool:
        game_id, version, state, change, *lists, deadline = commit
        keys = [_GAME + game_id, _RECORDS + game_id]
        arguments = (game_id, version, state, change, time.time(), deadline, json.dumps(lists))
        return bool(await self._save(keys, arguments))

    async def delete(self, game_id: str) -> None:
        await self._delete([], [game_id])

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        versions = list(range(first, last + 1))
        found = await self._redis.hmget(_GAME + game_id, versions)
        return [row for row in zip(versions, found, strict=True) if row[1] is not None]

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        found = await self._redis.lrange(_RECORDS + game_id, skip, skip + limit - 1)
        return [record.decode() for record in found]

    async def versions(self, game_ids: Sequence[str]) -> dict[str, int]:
        async with self._redis.pipeline(transaction=False) as pipeline:
            for game_id in game_ids:
                pipeline.hget(_GAME + game_id, "version")
            found = zip(game_ids, await pipeline.execute(), strict=True)
        return {game_id: int(version) for game_id, version in found if version}

    async def due(self, now: float, limit: int) -> list[str]:
        found = await self._redis.zrangebyscore(_DEADLINES, "-inf", now, start=0, num=limit)
        return [game_id.decode() for game_id in found]

    async def expire(self, before: float) -> int:
        return int(await self._expire([], [before]))

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        found = await self._redis.zrange(_WINS, 0, limit - 1, withscores=True)
        return [(player_id.decode(), -int(score)) for player_id, score in found]

    async def listen(self, notice: Notice) -> None:
        async with self._redis.pubsub(ignore_subscribe_messages=True) as channel:
            await channel.subscribe(_CHANNEL)
            while True:
                message = await channel.get_message(timeout=_QUIET_SECONDS)
                if message and message["type"] == "message":
                    game_id, version = message["data"].decode().split()
                    notice(game_id, int(version))
