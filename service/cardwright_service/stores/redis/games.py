"""The games, with their changes and records."""

from collections.abc import Sequence

from cardwright_service.stores.base import DELETED, Announcement, Commit, Notice, Revision, Stored
from cardwright_service.stores.redis.due import Backlogs
from cardwright_service.stores.redis.leaderboard import HOME, Leaderboard
from cardwright_service.stores.redis.partitions import Part, Partitions, as_listed, as_stored
from cardwright_service.stores.redis.script import Script
from cardwright_service.stores.store import Games

_GAMES = Script("games")


class RedisGames(Part, Games):
    def __init__(
        self, partitions: Partitions, backlogs: Backlogs, leaderboard: Leaderboard
    ) -> None:
        super().__init__(partitions)
        self._backlogs, self._leaderboard = backlogs, leaderboard

    async def read(self, game_id: str) -> Stored | None:
        partitions = self._partitions
        found = await partitions.read(partitions.of(game_id), _GAMES("read", id=game_id))
        return as_stored(*found) if found else None

    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        partitions = self._partitions
        ids = partitions.split(game_ids)
        found = await partitions.on_those_up(
            ids, lambda each: partitions.read(each, _GAMES("revisions", ids=ids[each]))
        )
        rows = (row for rows in found.values() for row in rows if row)
        return {game_id.decode(): Revision(version, float(at)) for game_id, version, at in rows}

    async def save(self, commit: Commit) -> bool:
        partition = self._partitions.of(commit.game_id)
        call = _GAMES(
            "save",
            **as_listed(commit),
            version=commit.version,
            saved_at=commit.saved_at,
            follows=commit.follows,
            deadline=commit.deadline,
            state=commit.state,
            change=commit.change,
            forget=commit.forget,
            rewrite=[{"version": version, "change": change} for version, change in commit.rewrite],
            records=commit.records,
            winners=commit.winners,
            has_leaderboard=partition == HOME,
            notices=_posted(commit.notices),
            publish=self._partitions.topology.publish,
            announcement=Announcement(commit.game_id, commit.version, commit.saved_at).line(),
        )
        saved = await self._partitions.write(partition, call)
        if commit.notices:
            self._backlogs.forget(partition)
        if commit.winners:
            self._leaderboard.collect_soon(partition)
        return bool(saved)

    async def delete(
        self, game_id: str, notices: Sequence[Notice], saved_at: float | None, spare: Sequence[int]
    ) -> bool:
        partition = self._partitions.of(game_id)
        call = _GAMES(
            "delete",
            id=game_id,
            saved_at=saved_at or 0,
            spare=spare,
            notices=_posted(notices),
            publish=self._partitions.topology.publish,
            announcement=Announcement(game_id, DELETED).line(),
        )
        deleted = await self._partitions.write(partition, call)
        if notices:
            self._backlogs.forget(partition)
        return bool(deleted)

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        call = _GAMES("changes", id=game_id, first=first, last=last)
        return sorted(map(tuple, await self._partitions.read(self._partitions.of(game_id), call)))

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        return await self._records(game_id, skip, skip + limit - 1)

    async def last_record(self, game_id: str) -> str | None:
        return next(iter(await self._records(game_id, -1, -1)), None)

    async def idle(self, partition: int, before: float, limit: int) -> list[Stored]:
        found = await self._partitions.read(partition, _GAMES("idle", before=before, limit=limit))
        return [as_stored(*row) for row in found if row]

    async def _records(self, game_id: str, first: int, last: int) -> list[str]:
        call = _GAMES("records", id=game_id, first=first, last=last)
        found = await self._partitions.read(self._partitions.of(game_id), call)
        return [record.decode() for record in found]


def _posted(notices: Sequence[Notice]) -> list[dict[str, object]]:
    return [{"id": notice.id, "due": notice.made_at, "body": notice.body} for notice in notices]
