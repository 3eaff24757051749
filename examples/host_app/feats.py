"""Each user's moons and nils, counted from the score lines in each `hand.over` notice."""

from sqlite3 import Connection
from typing import Any

from examples.host_app.users import Users

_FEATS = {"MOON_SHOT": "moons", "SUN_SHOT": "moons", "NIL_MADE": "nils", "BLIND_NIL_MADE": "nils"}


def count(db: Connection, data: dict[str, Any]) -> None:
    for line in data["hand"]["scoreLines"]:
        # In Hearts, each seat is a side.
        seat = data["game"]["seats"][int(line["values"].get("seat", line["side"]))]
        if line["code"] in _FEATS and not seat["bot"]:
            query = "INSERT INTO feats SELECT id, ? FROM users WHERE id = ?"
            db.execute(query, (_FEATS[line["code"]], seat["playerId"]))


def of(users: Users, user_id: str) -> dict[str, int]:
    with users.transaction() as db:
        return dict(
            db.execute("SELECT kind, count(*) FROM feats WHERE id = ? GROUP BY 1", (user_id,))
        )
