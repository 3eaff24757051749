"""What comes due: the clocks, and the notices in the outbox."""

from collections.abc import Sequence
from sqlite3 import Connection

from cardwright_service.stores.base import Notice
from cardwright_service.stores.sqlite.database import Part
from cardwright_service.stores.store import Clocks, Outbox


class SqliteClocks(Part, Clocks):
    async def pulse(self, partition: int, old: str, new: str) -> tuple[str, float]:
        def pulse(db: Connection) -> tuple[str, float]:
            db.execute("UPDATE uptime SET times = ? WHERE times = ?", (new, old))
            first = "SELECT min(deadline) FROM games WHERE deadline IS NOT NULL"
            [(times, deadline)] = db.execute(f"SELECT times, ({first}) FROM uptime")
            return str(times), deadline or 0

        return await self._db.writer.run(pulse)

    async def uptime(self, partition: int) -> str:
        [(times,)] = await self._db.read("SELECT times FROM uptime")
        return str(times)

    async def take_due(
        self, partition: int, now: float, until: float, limit: int, newest: bool
    ) -> list[str]:
        def take(db: Connection) -> list[str]:
            order = "DESC" if newest else "ASC"
            query = f"SELECT id FROM games WHERE deadline <= ? ORDER BY deadline {order} LIMIT ?"
            due = [game_id for (game_id,) in db.execute(query, (now, limit))]
            db.executemany("UPDATE games SET deadline = ? WHERE id = ?", [(until, g) for g in due])
            return due

        return await self._db.writer.run(take)

    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        query = "UPDATE games SET deadline = ? WHERE id = ? AND touched = ?"
        await self._db.write(query, due or None, game_id, saved_at)


class SqliteOutbox(Part, Outbox):
    async def take(self, now: float, until: float, limit: int) -> list[Notice]:
        def take(db: Connection) -> list[Notice]:
            query = "SELECT id, body FROM outbox WHERE due <= ? ORDER BY due LIMIT ?"
            due = [Notice(*row) for row in db.execute(query, (now, limit))]
            db.executemany("UPDATE outbox SET due = ? WHERE id = ?", [(until, n.id) for n in due])
            return due

        return await self._db.writer.run(take)

    async def settle(self, notice: Notice, retry_at: float | None) -> None:
        if retry_at is None:
            await self._db.write("DELETE FROM outbox WHERE id = ?", notice.id)
        else:
            await self._db.write("UPDATE outbox SET due = ? WHERE id = ?", retry_at, notice.id)

    async def trim(self, most: int, limit: int) -> tuple[int, int]:
        def trim(db: Connection) -> tuple[int, int]:
            (waiting,) = db.execute("SELECT count(*) FROM outbox").fetchone()
            extra = min(max(waiting - most, 0), limit)
            query = "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox ORDER BY id LIMIT ?)"
            db.execute(query, [extra])
            return waiting - extra, extra

        return await self._db.writer.run(trim)

    async def waiting(self, partition: int, after_id: str, limit: int) -> list[Notice]:
        query = "SELECT id, body FROM outbox WHERE id > ? ORDER BY id LIMIT ?"
        return [Notice(*row) for row in await self._db.read(query, after_id, limit)]

    async def rewrite(self, notice: Notice, body: bytes) -> bool:
        query = "UPDATE outbox SET body = ? WHERE id = ? AND body = ?"
        values = body, notice.id, notice.body
        return bool(await self._db.writer.run(lambda db: db.execute(query, values).rowcount))


def post(db: Connection, notices: Sequence[Notice]) -> None:
    for notice in notices:
        db.execute("INSERT INTO outbox VALUES (?, ?, ?)", (notice.id, notice.made_at, notice.body))
