"""Ratings, worked out from the result in each `game.over` notice."""

from collections import defaultdict
from sqlite3 import Connection
from typing import Any

from openskill.models import PlackettLuce, PlackettLuceRating

from examples.host_app.users import Users

_MODEL = PlackettLuce()


def rate(db: Connection, result: dict[str, Any]) -> None:
    teams: dict[tuple[int, int], list[PlackettLuceRating]] = defaultdict(list)
    for player in result["players"]:
        query = "SELECT mu, sigma, id FROM users WHERE id = ?"
        if row := db.execute(query, (player["playerId"],)).fetchone():
            teams[player["place"], player["side"]].append(_MODEL.rating(*row))
    if result["counted"] and len(teams) > 1:
        rated = _MODEL.rate(list(teams.values()), ranks=[place for place, _ in teams])
        db.executemany(
            "UPDATE users SET mu = ?, sigma = ? WHERE id = ?",
            [(rating.mu, rating.sigma, rating.name) for team in rated for rating in team],
        )


def best(users: Users) -> list[tuple[str, float]]:
    """Names and ratings. A rating is the skill that a player almost surely has."""
    with users.transaction() as db:
        return db.execute(
            "SELECT name, mu - 3 * sigma AS rating FROM users WHERE mu IS NOT NULL"
            " ORDER BY rating DESC LIMIT 20"
        ).fetchall()
