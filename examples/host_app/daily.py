"""The daily deal: each user plays the same hand of Hearts, once, against three bots."""

import hmac
from datetime import UTC, datetime

from cardwright_api.v1.result_pb2 import PlayerResult
from cardwright_client import Client


def _today() -> str:
    return datetime.now(UTC).date().isoformat()


def table_for(cardwright: Client, secret: str, user_id: str) -> str:
    """The id of the user's game. Asking again gives the same game, so there is no second try."""
    day = _today()
    return cardwright.create_game(
        "hearts",
        stored=True,
        invite=True,
        directed=True,
        seed=hmac.new(secret.encode(), f"deal {day}".encode(), "sha256").hexdigest(),
        seats=[{}, *[{"bot": "tactics"}] * 3],
        max_hands=1,
        hints=False,
        hand_notices=True,
        labels={"daily": day},
        request_id=f"daily {day} {user_id}",
    ).game_id


def standings(cardwright: Client) -> list[PlayerResult]:
    players = [result.players[0] for result in cardwright.results(label=f"daily={_today()}")]
    named = [player for player in players if player.player_id]  # the others have been erased
    return sorted(named, key=lambda player: (player.forfeited, player.total))
