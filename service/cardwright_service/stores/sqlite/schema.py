"""The tables, as the steps from each format to the next.

A replica of format 1 may still be running, with statements that rely on the columns of `changes`,
`records` and `wins`, so those tables gain none.
"""

import sqlite3

from cardwright_service.stores.base import FORMAT, check_format

_FORMAT_1 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, version INTEGER NOT NULL, deadline REAL, touched REAL NOT NULL,
        state BLOB NOT NULL)""",
    "CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL",
    "CREATE INDEX games_by_touched ON games (touched)",
    """CREATE TABLE changes (
        game_id TEXT REFERENCES games ON DELETE CASCADE, version INTEGER, change BLOB NOT NULL,
        PRIMARY KEY (game_id, version)) WITHOUT ROWID""",
    """CREATE TABLE records (
        game_id TEXT REFERENCES games ON DELETE CASCADE, version INTEGER, record TEXT NOT NULL)""",
    "CREATE INDEX records_by_game ON records (game_id, version)",
    "CREATE TABLE wins (player_id TEXT PRIMARY KEY, wins INTEGER NOT NULL)",
    "CREATE INDEX wins_in_order ON wins (wins DESC, player_id)",
    # These are announcements. The webhook's notices are in `outbox`.
    "CREATE TABLE notices (serial INTEGER PRIMARY KEY, game_id TEXT, version INTEGER)",
)
_FORMAT_2 = (
    "ALTER TABLE notices ADD COLUMN touched REAL NOT NULL DEFAULT 0",
    """CREATE TABLE entries (
        game_id TEXT REFERENCES games ON DELETE CASCADE, number INTEGER, list TEXT,
        position TEXT NOT NULL, PRIMARY KEY (game_id, number, list)) WITHOUT ROWID""",
    "CREATE INDEX entries_in_order ON entries (list, position)",
    """CREATE TABLE results (
        game_id TEXT REFERENCES games ON DELETE CASCADE, number INTEGER, result BLOB NOT NULL,
        PRIMARY KEY (game_id, number)) WITHOUT ROWID""",
    "CREATE TABLE unlisted (id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE) WITHOUT ROWID",
    "INSERT INTO unlisted SELECT id FROM games",
    # Every save marks its game, and one that writes its entries takes the mark off again.
    """CREATE TRIGGER game_created AFTER INSERT ON games
        BEGIN INSERT OR IGNORE INTO unlisted VALUES (NEW.id); END""",
    """CREATE TRIGGER game_changed AFTER UPDATE OF version ON games
        BEGIN INSERT OR IGNORE INTO unlisted VALUES (NEW.id); END""",
    "CREATE TABLE outbox (id TEXT PRIMARY KEY, due REAL NOT NULL, body BLOB NOT NULL)",
    "CREATE INDEX outbox_by_due ON outbox (due)",
    """CREATE TABLE presence (
        game_id TEXT, worker TEXT, seats INTEGER NOT NULL, until REAL NOT NULL,
        PRIMARY KEY (game_id, worker)) WITHOUT ROWID""",
    "CREATE INDEX presence_by_until ON presence (until)",
    "CREATE TABLE uptime (times TEXT NOT NULL)",
    "INSERT INTO uptime SELECT coalesce(max(touched), '') FROM games",
)
_STEPS = (_FORMAT_1, _FORMAT_2)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Within a transaction that holds the write lock."""
    found = format_of(db)
    check_format(found)
    for step in _STEPS[found:]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {FORMAT}")
