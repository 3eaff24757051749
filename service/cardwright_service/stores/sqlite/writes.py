"""The writes that take several statements. Each runs within a transaction."""

import time
from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from cardwright_service.stores.base import (
    DELETED,
    Announcement,
    Commit,
    Described,
    Notice,
    entries,
)

_KEPT_ANNOUNCEMENTS = 10_000
_TRIM_EVERY = 500


def save(db: Connection, commit: Commit) -> bool:
    game_id, version = commit.game_id, commit.version
    row = (version, commit.deadline or None, commit.saved_at, commit.state, game_id)
    if version == 1:
        query = """INSERT OR IGNORE INTO games (version, deadline, touched, state, id)
            VALUES (?, ?, ?, ?, ?)"""
        saved = db.execute(query, row)
    else:
        query = """UPDATE games SET version = ?, deadline = ?, touched = ?, state = ?
            WHERE id = ? AND version = ? AND touched = ?"""
        saved = db.execute(query, (*row, version - 1, commit.follows))
    if not saved.rowcount:
        return False
    db.execute("REPLACE INTO changes VALUES (?, ?, ?)", (game_id, version, commit.change))
    for old in commit.forget:
        db.execute("DELETE FROM changes WHERE game_id = ? AND version = ?", (game_id, old))
    for old, change in commit.rewrite:
        query = "UPDATE changes SET change = ? WHERE game_id = ? AND version = ?"
        db.execute(query, (change, game_id, old))
    for record in commit.records:
        db.execute("INSERT INTO records VALUES (?, ?, ?)", (game_id, version, record))
    for winner in commit.winners:
        query = """INSERT INTO wins VALUES (?, 1)
            ON CONFLICT (player_id) DO UPDATE SET wins = wins + 1"""
        db.execute(query, (winner,))
    _list(db, commit)
    _post(db, commit.notices)
    announce(db, [Announcement(game_id, version, commit.saved_at)])
    return True


def enlist(db: Connection, games: Sequence[Described]) -> None:
    query = "SELECT 1 FROM unlisted JOIN games USING (id) WHERE id = ? AND version = ?"
    for game in games:
        if db.execute(query, (game.game_id, game.version)).fetchall():
            _list(db, game)


def delete(db: Connection, game_id: str, notices: Sequence[Notice], saved_at: float | None) -> bool:
    query = "DELETE FROM games WHERE id = ? AND touched = coalesce(?, touched)"
    if not db.execute(query, (game_id, saved_at)).rowcount:
        return False
    _post(db, notices)
    announce(db, [Announcement(game_id, DELETED)])
    return True


def take_due(db: Connection, now: float, until: float, limit: int, newest: bool) -> list[str]:
    order = "DESC" if newest else "ASC"
    query = f"SELECT id FROM games WHERE deadline <= ? ORDER BY deadline {order} LIMIT ?"
    due = [game_id for (game_id,) in db.execute(query, (now, limit))]
    db.executemany("UPDATE games SET deadline = ? WHERE id = ?", [(until, game) for game in due])
    return due


def take_notices(db: Connection, now: float, until: float, limit: int) -> list[Notice]:
    query = "SELECT id, body FROM outbox WHERE due <= ? ORDER BY due LIMIT ?"
    due = list(map(Notice._make, db.execute(query, (now, limit))))
    db.executemany("UPDATE outbox SET due = ? WHERE id = ?", [(until, notice.id) for notice in due])
    return due


def trim_outbox(db: Connection, most: int, limit: int) -> tuple[int, int]:
    (waiting,) = db.execute("SELECT count(*) FROM outbox").fetchone()
    extra = min(max(waiting - most, 0), limit)
    db.execute(
        "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox ORDER BY id LIMIT ?)", [extra]
    )
    return waiting - extra, extra


def set_presence(db: Connection, worker: str, seats: Mapping[str, int], until: float) -> None:
    rows = [(game_id, worker, bits, until if bits else 0) for game_id, bits in seats.items()]
    db.executemany("REPLACE INTO presence VALUES (?, ?, ?, ?)", rows)
    db.execute("DELETE FROM presence WHERE until < ?", (time.time(),))


def announce(db: Connection, announcements: Sequence[Announcement]) -> None:
    for announcement in announcements:
        query = "INSERT INTO notices (game_id, version, touched) VALUES (?, ?, ?)"
        serial = db.execute(query, announcement).lastrowid or 0
        if serial % _TRIM_EVERY == 0:
            db.execute("DELETE FROM notices WHERE serial < ?", (serial - _KEPT_ANNOUNCEMENTS,))


def _list(db: Connection, game: Commit | Described) -> None:
    game_id = game.game_id
    for result in game.results:
        db.execute("REPLACE INTO results VALUES (?, ?, ?)", (game_id, result.number, result.data))
    for number, position, lists in entries(game):
        db.execute("DELETE FROM entries WHERE game_id = ? AND number = ?", (game_id, number))
        rows = [(game_id, number, name, position) for name in lists]
        db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
    db.execute("DELETE FROM unlisted WHERE id = ?", (game_id,))


def _post(db: Connection, notices: Sequence[Notice]) -> None:
    for notice in notices:
        db.execute("INSERT INTO outbox VALUES (?, ?, ?)", (notice.id, notice.made_at, notice.body))
