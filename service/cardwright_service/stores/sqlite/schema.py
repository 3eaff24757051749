"""The tables, as the steps from each format to the next."""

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
    "CREATE TABLE outbox (id TEXT PRIMARY KEY, due REAL NOT NULL, body BLOB NOT NULL)",
    "CREATE INDEX outbox_by_due ON outbox (due)",
    """CREATE TABLE presence (
        game_id TEXT, worker TEXT, seats INTEGER NOT NULL, until REAL NOT NULL,
        PRIMARY KEY (game_id, worker)) WITHOUT ROWID""",
    "CREATE INDEX presence_by_until ON presence (until)",
    "CREATE TABLE uptime (times TEXT NOT NULL)",
    "INSERT INTO uptime SELECT coalesce(max(touched), '') FROM games",
)
_FORMAT_3 = (
    "DROP TRIGGER IF EXISTS game_created",
    "DROP TRIGGER IF EXISTS game_changed",
    "ALTER TABLE notices RENAME TO announcements",
    # A result may outlast its game, so these two lose their references to it.
    "ALTER TABLE entries RENAME TO old_entries",
    """CREATE TABLE entries (
        game_id TEXT, number INTEGER, list TEXT, position TEXT NOT NULL,
        PRIMARY KEY (game_id, number, list)) WITHOUT ROWID""",
    "INSERT INTO entries SELECT * FROM old_entries",
    "DROP TABLE old_entries",
    "CREATE INDEX entries_in_order ON entries (list, position)",
    "ALTER TABLE results RENAME TO old_results",
    """CREATE TABLE results (
        game_id TEXT, number INTEGER, result BLOB NOT NULL,
        PRIMARY KEY (game_id, number)) WITHOUT ROWID""",
    "INSERT INTO results SELECT * FROM old_results",
    "DROP TABLE old_results",
    "CREATE TABLE rulesets (id TEXT PRIMARY KEY) WITHOUT ROWID",
    "INSERT OR IGNORE INTO unlisted SELECT id FROM games",
)
_STEPS = (_FORMAT_1, _FORMAT_2, _FORMAT_3)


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
