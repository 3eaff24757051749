"""Seats change hands at random during play, and each result is checked against a plain tally."""

import json
import random
from collections import Counter
from contextlib import suppress
from secrets import token_hex

import pytest

from tests.support.admin import ADMIN, listed
from tests.support.doors import Refused
from tests.support.hosting import choose
from tests.support.players import Seated, wins

STEPS = 150


class Walk:
    def __init__(self, door, ruleset, invite):
        self.chance = random.Random(0)
        players = "PPP" if ruleset == "makao" else "PPPP"
        self.table = Seated(door, players, ruleset, invite, maxHands=2)
        self.names = dict(zip(self.table.ids, self.table.names, strict=True))
        self.names |= {f"id-{spare}": f"name-{spare}" for spare in (token_hex(6), token_hex(6))}
        self.moves = Counter()  # in this game, by seat and player id
        self.earned = Counter()
        self.results = 0

    def look(self):
        view = self.table.view()
        if view["phase"] == "PHASE_OVER" and view["lastResult"]["number"] > self.results:
            self.check(view["lastResult"])
        return view

    def step(self):
        view = self.look()
        seat = self.chance.randrange(len(view["seats"]))
        acts = [self.go_on, self.sit, self.leave, self.remove, self.hand_over, self.take_back]
        [act] = self.chance.choices(acts, [20, 4, 1, 1, 1, 2])
        try:
            act(view, seat)
        except Refused as refused:
            assert refused.reason in ("NOT_ALLOWED", "SEAT_EMPTY", "SEATS_OPEN", "ALREADY_SEATED")

    def go_on(self, view, _):
        if view["toAct"]:
            seat = view["toAct"][0]
            key = self.table.seats[seat]
            self.table.call("MakeMove", key, move=choose(self.table.call("GetView", key)["view"]))
            self.moves[seat, view["seats"][seat]["playerId"]] += 1
        elif view["phase"] == "PHASE_OVER":
            self.table.call("Rematch")
            self.moves.clear()
        else:
            self.table.call("Deal")

    def sit(self, view, seat):
        player_id = self.chance.choice(list(self.names))
        method = "JoinGame" if view["seats"][seat]["open"] else "ResetSeat"
        person = {"playerId": player_id, "name": self.names[player_id]}
        self.table.seats[seat] = self.table.admin(method, seat=seat, **person)["seatKey"]

    def leave(self, view, seat):
        if not (view["seats"][seat]["left"] or view["seats"][seat]["open"]):
            with suppress(Refused):  # a bot's seat has no key
                assert self.table.leave(seat)["view"]["hand"] == []

    def remove(self, _, seat):
        self.table.admin("LeaveSeat", seat=seat)

    def hand_over(self, _, seat):
        self.table.admin("SetSeat", seat=seat, bot="random")

    def take_back(self, _, seat):
        self.table.admin("SetSeat", seat=seat, bot="")

    def check(self, result):
        self.results += 1
        assert result["number"] == self.results
        players = [player for player in result["players"] if player["moves"]]
        made = [((player["seat"], player["playerId"]), player["moves"]) for player in players]
        assert sorted(made) == sorted(self.moves.items())
        self.earned.update(
            {
                player["playerId"]
                for player in players
                if result["counted"] and player["place"] == 1 and not player["forfeited"]
                if player["moves"] > player["seatMoves"] / 2
            }
        )


@pytest.mark.parametrize(
    ("ruleset", "invite"), [("makao", False), ("makao", True), ("spades-standard", True)]
)
def test_moves_and_wins_go_to_their_makers_and_an_erasure_leaves_nothing(door, ruleset, invite):
    walk = Walk(door, ruleset, invite)
    table = walk.table
    for _ in range(STEPS):
        walk.step()
    while walk.look()["phase"] != "PHASE_OVER":
        walk.step()
    assert {each: won for each, won in wins(door).items() if each in walk.names} == walk.earned

    for player_id, name in walk.names.items():
        door.call("ErasePlayer", headers=ADMIN, playerId=player_id)
        version = table.call("GetView")["version"]
        with table.watch(table.spectator, afterVersion=max(version - 128, 0)) as stream:
            kept = [stream.until(version), listed(door, "ListResults", gameId=table.id), wins(door)]
        assert player_id not in json.dumps(kept) and name not in json.dumps(kept)
