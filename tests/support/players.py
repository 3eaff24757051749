"""Stored games whose seats have players with ids of their own."""

import secrets

from tests.support.admin import ADMIN
from tests.support.hosting import BOT, Hosted


class Seated(Hosted):
    """`players` has a letter for each seat: P for a person, B for a bot."""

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
        super().__init__(door, ruleset, stored=True, invite=invite, seats=seats, **fields)
        if invite:
            self.seats = [""] * len(players)
            for seat, person in people.items():
                self.seats[seat] = self.admin("JoinGame", seat=seat, **person)["seatKey"]

    def admin(self, method, **fields):
        return self.call(method, "", headers=ADMIN, **fields)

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
                view = self.call("Deal")["view"]
        return self.view()


def wins(door):
    entries = door.call("GetLeaderboard", limit=1000)["entries"]
    return {entry["playerId"]: entry["wins"] for entry in entries}
