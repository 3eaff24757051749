"""The writes with several parts. Each is one statement, so it is atomic and one round trip.

A statement's first part is `game`: the row that it changed, if any. The other parts depend on
that row, and only those with something to do are sent.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from cardwright_service.stores.base import Commit, Described, Notice, entries

Statement = tuple[str, dict[str, Any]]

_CREATE = """
INSERT INTO cardwright_games VALUES (%(id)s, 1, %(deadline)s, %(saved_at)s, %(state)s, 1)
ON CONFLICT DO NOTHING"""
_UPDATE = """
UPDATE cardwright_games SET version = %(version)s, listed = %(version)s, deadline = %(deadline)s,
    touched = %(saved_at)s, state = %(state)s
WHERE id = %(id)s AND version = %(version)s - 1 AND touched = %(follows)s"""
_ENLIST = """
UPDATE cardwright_games SET listed = version
WHERE id = %(id)s AND version = %(version)s AND listed <> version"""
_DELETE = """
DELETE FROM cardwright_games WHERE id = %(id)s AND touched = coalesce(%(saved_at)s, touched)"""

# Each is sent if its value is given. Entries are one text, which costs far less than arrays.
_PARTS = {
    "change": """
        changed AS (
            INSERT INTO cardwright_changes SELECT id, version, %(change)s FROM game
            ON CONFLICT (game_id, version) DO UPDATE SET change = excluded.change)""",
    "entries": """
        entries AS (
            SELECT split_part(line, ' ', 1)::integer AS number, split_part(line, ' ', 2) AS list,
                split_part(line, ' ', 3) AS position
            FROM unnest(string_to_array(%(entries)s, ',')) line),
        unlisted AS (
            DELETE FROM cardwright_entries WHERE game_id = (SELECT id FROM game)
            AND number = ANY (ARRAY(SELECT number FROM entries))
            AND (number, list) NOT IN (SELECT number, list FROM entries)),
        listed AS (
            INSERT INTO cardwright_entries SELECT id, number, list, position FROM game, entries
            ON CONFLICT (game_id, number, list) DO UPDATE SET position = excluded.position)""",
    "forget": """
        forgotten AS (
            DELETE FROM cardwright_changes
            WHERE game_id = (SELECT id FROM game) AND version = ANY (%(forget)s::integer[]))""",
    "rewritten": """
        rewritten AS (
            UPDATE cardwright_changes kept SET change = new.change
            FROM unnest(%(rewritten)s::integer[], %(rewrites)s::bytea[]) new (version, change)
            WHERE game_id = (SELECT id FROM game) AND kept.version = new.version)""",
    "records": """
        recorded AS (
            INSERT INTO cardwright_records SELECT id, version, place, record
            FROM game, unnest(%(records)s::text[]) WITH ORDINALITY AS lines (record, place))""",
    "results": """
        ended AS (
            INSERT INTO cardwright_results SELECT id, number, result
            FROM game, unnest(%(numbers)s::integer[], %(results)s::bytea[]) new (number, result)
            ON CONFLICT (game_id, number) DO UPDATE SET result = excluded.result)""",
    "winners": """
        won AS (
            INSERT INTO cardwright_wins SELECT winner, 1
            FROM game, unnest(%(winners)s::bytea[]) winner
            ON CONFLICT (player_id) DO UPDATE SET wins = cardwright_wins.wins + 1)""",
    "notices": """
        posted AS (
            INSERT INTO cardwright_outbox SELECT new.*
            FROM game, unnest(%(notices)s::text[], %(dues)s::float8[], %(bodies)s::bytea[]) new)""",
}


def save(commit: Commit) -> Statement:
    values = {
        "deadline": commit.deadline or None,
        "saved_at": commit.saved_at,
        "follows": float(commit.follows),
        "state": commit.state,
        "change": commit.change,
        "forget": list(commit.forget),
        "rewritten": [version for version, _ in commit.rewrite],
        "rewrites": [change for _, change in commit.rewrite],
        "records": list(commit.records),
        "winners": [winner.encode() for winner in commit.winners],
    }
    first = _CREATE if commit.version == 1 else _UPDATE
    return _statement(first, values | _listing(commit) | _posting(commit.notices))


def enlist(game: Described) -> Statement:
    return _statement(_ENLIST, _listing(game))


def delete(game_id: str, notices: Sequence[Notice], saved_at: float | None) -> Statement:
    return _statement(_DELETE, {"id": game_id, "saved_at": saved_at} | _posting(notices))


def _listing(game: Commit | Described) -> dict[str, Any]:
    lines = (f"{number} {name} {at}" for number, at, lists in entries(game) for name in lists)
    return {
        "id": game.game_id,
        "version": game.version,
        "entries": ",".join(lines),
        "numbers": [result.number for result in game.results],
        "results": [result.data for result in game.results],
    }


def _posting(notices: Sequence[Notice]) -> dict[str, Any]:
    return {
        "notices": [notice.id for notice in notices],
        "dues": [notice.made_at for notice in notices],
        "bodies": [notice.body for notice in notices],
    }


def _statement(first: str, values: dict[str, Any]) -> Statement:
    return _text(first, *(name for name in _PARTS if values.get(name))), values


@cache
def _text(first: str, *names: str) -> str:
    parts = [f"game AS ({first} RETURNING id, version)", *(_PARTS[name] for name in names)]
    return f"WITH {','.join(parts)} SELECT 1 FROM game"
