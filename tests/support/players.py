"""Stored games whose seats have players with ids of their own."""

import secrets
from datetime import datetime

from tests.support.admin import ADMIN
from tests.support.hosting import BOT, Hosted
from tests.support.stores import eventually


class Seated(Hosted):
    """`players` has a letter for each seat: P for a person, B for a bot. The table is rated."""

    def __init__(self, door, players="PPPP", ruleset="hearts", invite=False, **fields):
        self.ids = [f"id-{secrets.token_hex(6)}" for _ in players]
        self.names = [f"name-{secrets.token_hex(6)}" for _ in players]
        people = {
            seat: {"name": self.names[seat], "playerId": self.ids[seat]}
            for seat, kind in enumerate(players)
            if kind == "P"
        }
        seats = [({} if invite else people[n]) if n in people else BOT for n in range(len(players))]
        if ruleset.startswith("makao"):
            fields["makao"] = {"players": len(players)} | fields.get("makao", {})
        super().__init__(door, ruleset, ADMIN, stored=True, invite=invite, seats=seats, **fields)
        if invite:
            self.seats = [""] * len(players)
            for seat, person in people.items():
                self.seats[seat] = self.admin("JoinGame", seat=seat, **person)["seatKey"]

    def admin(self, method, **fields):
        return self.call(method, "", headers=ADMIN, **fields)

    def touch(self, seat=0, **fields):
        return super().touch(seat, headers=ADMIN, **fields)

    def leave(self, seat, **fields):
        return self.call("LeaveSeat", self.seats[seat], **fields)

    def result(self):
        return self.view()["lastResult"]

    def play(self, until=lambda view: False):
        """Each person makes the hinted move, until the game is over. Returns the public view."""
        view = self.view()
        while view["phase"] != "PHASE_OVER" and not until(view):
            if view["toAct"]:
                key = self.seats[view["toAct"][0]]
                view = self.call("MakeMove", key, move=self.call("GetHint", key)["move"])["view"]
            else:
                view = self.admin("Deal")["view"]
        return self.view()


class Friends(Seated):
    """An invite table that is not rated."""

    def __init__(self, door, players="PPPP", ruleset="hearts", **fields):
        seats = [{} if kind == "P" else BOT for kind in players]
        Hosted.__init__(self, door, ruleset, stored=True, invite=True, seats=seats, **fields)
        self.seats = [
            self.call("JoinGame", self.invite)["seatKey"] if kind == "P" else "" for kind in players
        ]


def under_way(door, players, ruleset="makao", kind=Seated, **fields):
    """Each person has made a move."""
    table = kind(door, players, ruleset, **fields)
    people = [table.seats[seat] for seat, sitter in enumerate(players) if sitter == "P"]
    table.play(lambda _: all(table.call("GetView", key)["view"]["turn"] for key in people))
    return table


def column(result, name):
    return [player[name] for player in result["players"]]


def timeless(reply):
    reply["view"].pop("serverTime", None)
    return reply


def wins(door):
    entries = door.call("GetLeaderboard", limit=1000)["entries"]
    return {entry["playerId"]: entry["wins"] for entry in entries}


def out_of_patience(table, seat):
    """Wait until the other players may give this seat to a bot."""

    def passed():
        view = table.view()
        deadline, now = view["seats"][seat]["patienceDeadline"], view["serverTime"]
        return datetime.fromisoformat(deadline) < datetime.fromisoformat(now)

    eventually(passed)
