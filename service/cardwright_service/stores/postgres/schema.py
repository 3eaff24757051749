"""The tables, as the steps from each format to the next."""

from typing import Any

from psycopg import AsyncConnection
from psycopg.errors import InsufficientPrivilege, InvalidSchemaName

from cardwright_service.stores.base import FORMAT, UnusableStore, check_format

# Player ids are bytes, because a caller's text may hold a NUL, which `text` cannot.
_FORMAT_1 = """
CREATE TABLE cardwright_format AS SELECT 1 AS version;
CREATE TABLE cardwright_games (
    id text PRIMARY KEY, version integer NOT NULL, deadline double precision,
    touched double precision NOT NULL, state bytea NOT NULL);
CREATE INDEX ON cardwright_games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ON cardwright_games (touched);
CREATE TABLE cardwright_changes (
    game_id text REFERENCES cardwright_games ON DELETE CASCADE, version integer,
    change bytea NOT NULL, PRIMARY KEY (game_id, version));
CREATE TABLE cardwright_records (
    game_id text REFERENCES cardwright_games ON DELETE CASCADE, version integer, place integer,
    record text NOT NULL, PRIMARY KEY (game_id, version, place));
CREATE TABLE cardwright_wins (player_id bytea PRIMARY KEY, wins integer NOT NULL);
CREATE INDEX ON cardwright_wins (wins DESC, player_id);
"""
_FORMAT_2 = """
CREATE TABLE cardwright_entries (
    game_id text REFERENCES cardwright_games ON DELETE CASCADE, number integer,
    list text COLLATE "C", position text COLLATE "C" NOT NULL,
    PRIMARY KEY (game_id, number, list));
CREATE INDEX ON cardwright_entries (list, position);
CREATE TABLE cardwright_results (
    game_id text REFERENCES cardwright_games ON DELETE CASCADE, number integer,
    result bytea NOT NULL, PRIMARY KEY (game_id, number));
CREATE TABLE cardwright_outbox (
    id text COLLATE "C" PRIMARY KEY, due double precision NOT NULL, body bytea NOT NULL);
CREATE INDEX ON cardwright_outbox (due);
CREATE TABLE cardwright_presence (
    game_id text, worker text, seats integer NOT NULL, until double precision NOT NULL,
    PRIMARY KEY (game_id, worker));
CREATE INDEX ON cardwright_presence (until);
CREATE TABLE cardwright_uptime (id integer PRIMARY KEY, times text NOT NULL);
INSERT INTO cardwright_uptime SELECT 1, coalesce(max(touched)::text, '') FROM cardwright_games;
"""
# A result may outlast its game, so two tables lose their references to it.
_FORMAT_3 = """
ALTER TABLE cardwright_games DROP COLUMN IF EXISTS listed;
ALTER TABLE cardwright_entries DROP CONSTRAINT cardwright_entries_game_id_fkey;
ALTER TABLE cardwright_results DROP CONSTRAINT cardwright_results_game_id_fkey;
CREATE TABLE cardwright_rulesets (id text PRIMARY KEY);
CREATE TABLE cardwright_unlisted (
    id text PRIMARY KEY REFERENCES cardwright_games ON DELETE CASCADE);
INSERT INTO cardwright_unlisted SELECT id FROM cardwright_games;
"""
_STEPS = (_FORMAT_1, _FORMAT_2, _FORMAT_3)

_EXISTS = """SELECT 1 FROM pg_tables
    WHERE tablename = 'cardwright_format' AND schemaname = ANY (current_schemas(false))"""


async def format_of(db: AsyncConnection[Any]) -> int:
    """Within a transaction."""
    await db.execute("SET LOCAL search_path TO DEFAULT")  # a pooler's other clients may change it
    if not await (await db.execute(_EXISTS)).fetchall():
        return 0
    try:
        async with db.transaction():  # a savepoint, so that advice can be asked for after an error
            [(found,)] = await (await db.execute("TABLE cardwright_format")).fetchall()
    except InsufficientPrivilege:
        grant = "SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN"
        raise UnusableStore(f"The role may not use the store. {await _advice(db, grant)}") from None
    return int(found)


async def migrate(db: AsyncConnection[Any]) -> None:
    found = 0
    try:
        async with db.transaction():
            await db.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
            await db.execute("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0")
            await db.execute("SELECT pg_advisory_xact_lock(hashtext('cardwright'))")
            found = await format_of(db)
            check_format(found)
            for step in _STEPS[found:]:
                await db.execute(step)
            await db.execute(f"UPDATE cardwright_format SET version = {FORMAT}")
    except (InsufficientPrivilege, InvalidSchemaName):
        problem = "The role may not create the store's tables."
        if found:
            problem = "To migrate the store, the role must own its tables, and may create more."
        raise UnusableStore(f"{problem} {await _advice(db, 'USAGE, CREATE ON')}") from None


async def _advice(db: AsyncConnection[Any], rights: str) -> str:
    query = "SELECT quote_ident(coalesce(current_schema(), 'public')), quote_ident(current_user)"
    [(schema, role)] = await (await db.execute(query)).fetchall()
    return f"As the database's owner, run: GRANT {rights} SCHEMA {schema} TO {role};"
