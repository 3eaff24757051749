"""The pages. Each asks Cardwright, so the site keeps no game key and no copy of a game."""

import hmac
import secrets
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    flash,
    g,
    redirect,
    render_template,
    request,
    session,
)
from flask.typing import ResponseReturnValue as Page
from standardwebhooks import Webhook, WebhookVerificationError

from cardwright_api.v1.view_pb2 import PHASE_OVER, PHASE_WAITING
from cardwright_client import CardwrightError, Client
from examples.host_app import daily, feats, ratings
from examples.host_app.users import Users

_PATIENCE_SECONDS = 24 * 60 * 60
_LONGEST_NAME = 64
_LOBBY_SIZE = 50

pages = Blueprint("pages", __name__)


class Parts(NamedTuple):
    cardwright: Client  # with the admin key
    table_url: str  # where browsers find Cardwright's web table
    webhook: Webhook
    users: Users


def set_up(
    app: Flask, cardwright: Client, table_url: str, secret: str, webhook_secret: str, db: Path
) -> None:
    # Other sites' forms are sent without the cookie, so they cannot act for a user.
    app.config.update(SECRET_KEY=secret, SESSION_COOKIE_SAMESITE="Lax")
    app.extensions["parts"] = Parts(cardwright, table_url, Webhook(webhook_secret), Users(db))
    app.register_blueprint(pages)


def parts() -> Parts:
    found: Parts = current_app.extensions["parts"]
    return found


@pages.before_request
def require_user() -> Page | None:
    g.user = parts().users.find(session.get("user", ""))
    if g.user or request.endpoint in ("pages.sign_in", "pages.webhook"):
        return None
    return render_template("sign_in.html"), 200 if request.method == "GET" else 401


@pages.after_request
def never_cache(response: Response) -> Response:
    """Or Back, from the table, would show the games as they were."""
    response.cache_control.no_store = True
    return response


@pages.errorhandler(CardwrightError)
def refused(error: CardwrightError) -> Page:
    if request.method == "GET":
        return "The games cannot be reached just now.", 503
    flash(error.message)
    return redirect("/")


@pages.post("/sign-in")
def sign_in() -> Page:
    name, password = request.form["name"].strip(), request.form["password"]
    sound = password and 0 < len(name) <= _LONGEST_NAME
    if user_id := sound and parts().users.sign_in(name, password):
        session["user"] = user_id
    else:
        flash("That name and password do not go together.")
    return redirect("/")


@pages.post("/sign-out")
def sign_out() -> Page:
    session.clear()
    return redirect("/")


@pages.post("/delete-account")
def delete_account() -> Page:
    parts().cardwright.erase_player(g.user.id)
    parts().users.delete(g.user.id)
    return sign_out()


@pages.get("/")
def home() -> Page:
    cardwright = parts().cardwright
    mine = [
        (game, seat)
        for game in cardwright.list_games(player_id=g.user.id).games
        if (seat := _my_seat(game.seats)) is not None
    ]
    lobby = (
        game
        for game in cardwright.games(open=True)
        if game.phase != PHASE_OVER
        and any(seat.player_id for seat in game.seats)
        and _my_seat(game.seats) is None
    )
    return render_template(
        "home.html",
        mine=mine,
        lobby=list(islice(lobby, _LOBBY_SIZE)),
        standings=daily.standings(cardwright),
        feats=feats.of(parts().users, g.user.id),
        page=secrets.token_hex(8),  # sent with each form, so that a second click is a repeat
        rulesets={each.id: each.name for each in cardwright.list_rulesets().rulesets},
        ratings=ratings.best(parts().users),
        over=PHASE_OVER,
    )


@pages.post("/games")
def create() -> Page:
    cardwright, ruleset = parts().cardwright, request.form["ruleset"]
    players = {each.id: each.players for each in cardwright.list_rulesets().rulesets}
    if ruleset not in players:
        abort(400)
    people = request.form.get("people", 2, type=int)
    game = cardwright.create_game(
        ruleset,
        stored=True,
        invite=True,
        seats=[{} if seat < people else {"bot": "tactics"} for seat in range(players[ruleset])],
        max_hands=request.form.get("hands", type=int),
        patience_seconds=_PATIENCE_SECONDS,
        hints=False,  # the game is rated
        hand_notices=True,
        request_id=f"{g.user.id} {request.form['page']}",
    )
    return play(game.game_id)


@pages.post("/daily")
def play_daily() -> Page:
    game_id = daily.table_for(parts().cardwright, current_app.config["SECRET_KEY"], g.user.id)
    return play(game_id)


@pages.post("/games/<game_id>/play")
def play(game_id: str) -> Page:
    """Join, or go on from this device. The key goes to the browser, and any earlier one dies."""
    game, secret = parts().cardwright.table(game_id), current_app.config["SECRET_KEY"]
    click = f"key {game_id} {g.user.id} {request.form['page']}"
    key = hmac.new(secret.encode(), click.encode(), "sha256").hexdigest()
    view = game.view()
    if (seat := _my_seat(view.seats)) is None:
        seat = game.join(g.user.name, player_id=g.user.id, seat_key=key).seat
    else:
        game.reset_seat(seat, seat_key=key)
    if view.directed and view.phase == PHASE_WAITING:
        game.deal(request_id="the deal")
    # A browser sends a link's fragment to no server, so the key reaches no log.
    link = urlencode({"game": game_id, "seat": seat, "key": key, "back": request.host_url})
    return redirect(f"{parts().table_url}/#{link}", 303)


@pages.post("/games/<game_id>/leave")
def leave(game_id: str) -> Page:
    game = parts().cardwright.table(game_id)
    if (seat := _my_seat(game.view().seats)) is not None:
        # With the seat's own key it is a resignation. The admin's would only remove the player.
        game.reset_seat(seat).leave()
    return redirect("/")


@pages.post("/webhook")
def webhook() -> Page:
    try:
        notice = parts().webhook.verify(request.get_data(), dict(request.headers))
    except WebhookVerificationError:
        abort(401)
    with parts().users.transaction() as db:
        # A notice can come twice, always with the same id.
        query = "INSERT OR IGNORE INTO notices VALUES (?)"
        if db.execute(query, (request.headers["webhook-id"],)).rowcount:
            if notice["type"] == "game.over":
                ratings.rate(db, notice["data"]["result"])
            elif notice["type"] == "hand.over":
                feats.count(db, notice["data"])
    return "", 204


def _my_seat(seats: Any) -> int | None:
    """Of a summary's seats, or a view's."""
    mine = (n for n, seat in enumerate(seats) if seat.player_id == g.user.id and not seat.left)
    return next(mine, None)
