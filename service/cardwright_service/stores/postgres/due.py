"""What comes due: the clocks, and the notices in the outbox."""

from cardwright_service.stores.base import Notice
from cardwright_service.stores.postgres import writes
from cardwright_service.stores.postgres.database import Part
from cardwright_service.stores.store import Clocks, Outbox

_TAKE = """
UPDATE {table} SET {due} = %s WHERE id = ANY (ARRAY(
    SELECT id FROM {table} WHERE {due} <= %s ORDER BY {due} {order} LIMIT %s
    FOR NO KEY UPDATE SKIP LOCKED))
RETURNING {columns}"""


class PostgresClocks(Part, Clocks):
    async def pulse(self, partition: int, old: str, new: str) -> tuple[str, float]:
        [(times, deadline)] = await self._db.run(writes.PULSE, [new, old])
        return times, deadline or 0

    async def uptime(self, partition: int) -> str:
        [(times,)] = await self._db.run("SELECT times FROM cardwright_uptime WHERE id = 1", [])
        return str(times)

    async def take_due(
        self, partition: int, now: float, until: float, limit: int, newest: bool
    ) -> list[str]:
        order = "DESC" if newest else "ASC"
        query = _TAKE.format(table="cardwright_games", due="deadline", order=order, columns="id")
        return [game_id for (game_id,) in await self._db.run(query, [until, now, limit])]

    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        query = "UPDATE cardwright_games SET deadline = %s WHERE id = %s AND touched = %s"
        await self._db.run(query, [due or None, game_id, saved_at])


class PostgresOutbox(Part, Outbox):
    async def take(self, now: float, until: float, limit: int) -> list[Notice]:
        query = _TAKE.format(table="cardwright_outbox", due="due", order="ASC", columns="id, body")
        return [Notice(*row) for row in await self._db.run(query, [until, now, limit])]

    async def settle(self, notice: Notice, retry_at: float | None) -> None:
        if retry_at is None:
            await self._db.run("DELETE FROM cardwright_outbox WHERE id = %s", [notice.id])
        else:
            query = "UPDATE cardwright_outbox SET due = %s WHERE id = %s"
            await self._db.run(query, [retry_at, notice.id])

    async def trim(self, most: int, limit: int) -> tuple[int, int]:
        query = """
            WITH outbox AS (SELECT count(*) AS waiting FROM cardwright_outbox),
            dropped AS (
                DELETE FROM cardwright_outbox WHERE id = ANY (ARRAY(
                    SELECT id FROM cardwright_outbox ORDER BY id
                    LIMIT (SELECT least(greatest(waiting - %s, 0), %s) FROM outbox)))
                RETURNING id)
            SELECT waiting, (SELECT count(*) FROM dropped) FROM outbox"""
        [(waiting, dropped)] = await self._db.run(query, [most, limit])
        return waiting - dropped, dropped

    async def waiting(self, partition: int, after_id: str, limit: int) -> list[Notice]:
        query = "SELECT id, body FROM cardwright_outbox WHERE id > %s ORDER BY id LIMIT %s"
        return [Notice(*row) for row in await self._db.run(query, [after_id, limit])]

    async def rewrite(self, notice: Notice, body: bytes) -> bool:
        query = "UPDATE cardwright_outbox SET body = %s WHERE id = %s AND body = %s RETURNING id"
        return bool(await self._db.run(query, [body, notice.id, notice.body]))
