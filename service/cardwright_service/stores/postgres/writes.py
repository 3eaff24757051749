"""The writes with several parts. Each is one statement, so it is atomic and one round trip.

A statement first changes games, and names as `game` those that passed its check. Its other parts
write only those games' rows, and are sent only if they have any. Rows travel as JSON, which costs
the driver far less than arrays. Every table is reached by `= ANY (ARRAY(…))`, which the planner
can only answer from an index, whatever it believes of the table's size.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

import orjson

from cardwright_service.stores.base import (
    Commit,
    Described,
    Notice,
    StoredResult,
    entries,
    result_entry,
)

Statement = tuple[str, dict[str, str]]  # it returns the ids of the games that it changed
Rows = defaultdict[str, list[dict[str, object]]]  # by part

_GAMES = """games AS (SELECT * FROM json_to_recordset(%(games)s::json)
    AS (id text, version integer, deadline float8, saved_at float8, follows float8, state bytea,
        number integer, old bytea, new bytea))"""
_NAMED = "kept.id = ANY (ARRAY(SELECT id FROM games)) AND kept.id = games.id"
_CREATE = """
INSERT INTO cardwright_games SELECT id, 1, deadline, saved_at, state FROM games
ON CONFLICT DO NOTHING RETURNING id"""
_UPDATE = f"""
UPDATE cardwright_games kept SET version = games.version,
    deadline = games.deadline, touched = saved_at, state = games.state
FROM games WHERE {_NAMED} AND kept.version = games.version - 1 AND touched = follows
RETURNING kept.id"""
_ENLIST = f"DELETE FROM cardwright_unlisted kept USING games WHERE {_NAMED} RETURNING kept.id"
# The other parts see the game's entries as of the statement's start, so it must not change since.
_DELETE = f"""
DELETE FROM cardwright_games kept USING games WHERE {_NAMED}
AND touched = coalesce(saved_at, (SELECT touched FROM cardwright_games WHERE id = games.id))
RETURNING kept.id"""
_GONE = "SELECT id FROM games WHERE (SELECT 1 FROM cardwright_games WHERE id = games.id) IS NULL"
_REPLACE_RESULT = """
UPDATE cardwright_results kept SET result = games.new FROM games
WHERE game_id = ANY (ARRAY(SELECT id FROM games)) AND game_id = id
AND kept.number = games.number AND result = games.old RETURNING id"""

# The columns of each part's rows, after the game's id, and what is done with them.
_PARTS = {
    "changes": (
        "version integer, change bytea",
        """INSERT INTO cardwright_changes TABLE changes
        ON CONFLICT (game_id, version) DO UPDATE SET change = excluded.change""",
    ),
    "forgotten": (
        "version integer",
        """DELETE FROM cardwright_changes WHERE ctid = ANY (ARRAY(
            SELECT (SELECT ctid FROM cardwright_changes
                WHERE game_id = forgotten.id AND version = forgotten.version) FROM forgotten))""",
    ),
    "rewritten": (
        "version integer, change bytea",
        """UPDATE cardwright_changes kept SET change = rewritten.change FROM rewritten
        WHERE game_id = ANY (ARRAY(SELECT id FROM rewritten))
        AND game_id = id AND kept.version = rewritten.version""",
    ),
    "entries": (
        "number integer, position text, lists text[]",
        """INSERT INTO cardwright_entries SELECT id, number, unnest(lists), position FROM entries
        ON CONFLICT (game_id, number, list) DO UPDATE SET position = excluded.position""",
        """DELETE FROM cardwright_entries WHERE ctid = ANY (ARRAY(
            SELECT unnest(ARRAY(SELECT ctid FROM cardwright_entries
                WHERE game_id = entries.id AND number = entries.number AND list <> ALL (lists)))
            FROM entries))""",
    ),
    "unlisted": (
        "spare integer[]",
        *(
            f"""DELETE FROM {table} USING unlisted
            WHERE game_id = ANY (ARRAY(SELECT id FROM unlisted))
            AND game_id = id AND number <> ALL (spare)"""
            for table in ("cardwright_entries", "cardwright_results")
        ),
    ),
    "rulesets": (
        "ruleset text",
        """INSERT INTO cardwright_rulesets SELECT DISTINCT ruleset FROM rulesets ORDER BY 1
        ON CONFLICT DO NOTHING""",
    ),
    "records": (
        "version integer, place integer, record text",
        "INSERT INTO cardwright_records TABLE records",
    ),
    "results": (
        "number integer, result bytea",
        """INSERT INTO cardwright_results TABLE results
        ON CONFLICT (game_id, number) DO UPDATE SET result = excluded.result""",
    ),
    "winners": (
        "player bytea",
        """INSERT INTO cardwright_wins SELECT player, count(*) FROM winners GROUP BY 1 ORDER BY 1
        ON CONFLICT (player_id) DO UPDATE SET wins = cardwright_wins.wins + excluded.wins""",
    ),
    "notices": (
        "notice text, due float8, body bytea",
        "INSERT INTO cardwright_outbox SELECT notice, due, body FROM notices",
    ),
}

# The pulse adds no rows to each table of a save, so that any lock which stops saves stops it too.
_NO_ROWS = ", ".join(
    f"no_{table} AS (INSERT INTO cardwright_{table} TABLE cardwright_{table} LIMIT 0)"
    for table in ("games", "changes", "entries", "records", "results", "wins", "outbox")
)
PULSE = f"""
WITH {_NO_ROWS},
swapped AS (UPDATE cardwright_uptime SET times = %s WHERE id = 1 AND times = %s RETURNING times)
SELECT coalesce((TABLE swapped), times), (SELECT min(deadline) FROM cardwright_games)
FROM cardwright_uptime WHERE id = 1"""


def create(commits: Iterable[Commit]) -> Statement:
    return _statement(_CREATE, _saving(commits))


def update(commits: Iterable[Commit]) -> Statement:
    """Of different games."""
    return _statement(_UPDATE, _saving(commits))


def enlist(games: Iterable[Described]) -> Statement:
    rows: Rows = defaultdict(list)
    for game in games:
        rows["games"].append({"id": game.game_id})
        rows["rulesets"].append({"id": game.game_id, "ruleset": game.keys.ruleset})
        _list(rows, game)
    return _statement(_ENLIST, rows)


def delete(
    game_id: str, notices: Sequence[Notice], saved_at: float | None, spare: Sequence[int]
) -> Statement:
    rows: Rows = defaultdict(list, games=[{"id": game_id, "saved_at": saved_at}])
    rows["unlisted"].append({"id": game_id, "spare": spare})
    _post(rows, game_id, notices)
    return _statement(_DELETE, rows)


def delete_results(game_id: str, spare: Sequence[int]) -> Statement:
    rows: Rows = defaultdict(list, games=[{"id": game_id}])
    rows["unlisted"].append({"id": game_id, "spare": spare})
    return _statement(_GONE, rows)


def replace_result(game_id: str, old: bytes, new: StoredResult) -> Statement:
    rows: Rows = defaultdict(list)
    rows["games"].append({"id": game_id, "number": new.number, "old": old, "new": new.data})
    rows["entries"].append({"id": game_id, **result_entry(game_id, new)._asdict()})
    return _statement(_REPLACE_RESULT, rows)


def _saving(commits: Iterable[Commit]) -> Rows:
    rows: Rows = defaultdict(list)
    for commit in commits:
        game: dict[str, object] = {"id": commit.game_id, "version": commit.version}
        times = {"saved_at": commit.saved_at, "follows": commit.follows}
        rows["games"].append(
            game | times | {"deadline": commit.deadline or None, "state": commit.state}
        )
        rows["changes"].append(game | {"change": commit.change})
        if commit.version == 1:
            rows["rulesets"].append(game | {"ruleset": commit.keys.ruleset})
        for version in commit.forget:
            rows["forgotten"].append(game | {"version": version})
        for version, change in commit.rewrite:
            rows["rewritten"].append(game | {"version": version, "change": change})
        for place, record in enumerate(commit.records, 1):
            rows["records"].append(game | {"place": place, "record": record})
        for winner in commit.winners:
            rows["winners"].append(game | {"player": winner.encode()})
        _list(rows, commit)
        _post(rows, commit.game_id, commit.notices)
    return rows


def _list(rows: Rows, game: Commit | Described) -> None:
    for entry in entries(game):
        rows["entries"].append({"id": game.game_id, **entry._asdict()})
    for result in game.results:
        rows["results"].append({"id": game.game_id, "number": result.number, "result": result.data})


def _post(rows: Rows, game_id: str, notices: Sequence[Notice]) -> None:
    for notice in notices:
        row = {"id": game_id, "notice": notice.id, "due": notice.made_at, "body": notice.body}
        rows["notices"].append(row)


def _statement(first: str, rows: Rows) -> Statement:
    # Writers that lock games in one order cannot deadlock.
    rows["games"].sort(key=lambda game: str(game["id"]))
    values = {name: orjson.dumps(part, default=_bytea).decode() for name, part in rows.items()}
    return _text(first, *(name for name in _PARTS if name in rows)), values


def _bytea(data: bytes) -> str:
    return "\\x" + data.hex()


@cache
def _text(first: str, *names: str) -> str:
    parts = [_GAMES, f"game AS ({first})"]
    for name in names:
        columns, *writes = _PARTS[name]
        parts.append(f"""{name} AS (
            SELECT * FROM json_to_recordset(%({name})s::json) AS (id text, {columns})
            WHERE id = ANY (ARRAY(TABLE game)))""")
        parts += (f"{name}_{number} AS ({write})" for number, write in enumerate(writes))
    return f"WITH {', '.join(parts)} TABLE game"
