"""One side makes any calls that its keys allow, while the other plays in good time.

The honest player never gets a counted loss in a game that they did not sit down for and play. The
loser never leaves a counted game without a result that names them.
"""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.support.admin import listed
from tests.support.doors import Refused
from tests.support.hosting import choose
from tests.support.players import Seated, out_of_patience

HONEST, LOSER = 0, 1
TABLES, CALLS = 12, 40


class Match:
    """The loser holds their seat's key, the host key and the invite key."""

    def __init__(self, door, players, ruleset, seed):
        self.chance = random.Random(seed)
        self.hints = self.chance.random() < 0.5
        fields = {"patienceSeconds": 1, "hints": self.hints, "maxHands": 2}
        self.table = Seated(door, players, ruleset, invite=True, **fields)
        self.keys = [self.table.seats[LOSER], self.table.host]
        # Games, by number:
        self.wanted = {1}  # the honest player sat down for it
        self.staked = set()  # it was dealt as counted, with the loser in their seat
        self.resigned = set()  # the loser left it with cards in their hand

    def honest(self, method, **fields):
        return self.table.call(method, self.table.seats[HONEST], **fields)["view"]

    def look(self):
        view = self.honest("GetView")
        number = view.get("lastResult", {}).get("number", 0) + (view["phase"] != "PHASE_OVER")
        seats = view["seats"]
        assert (seats[HONEST]["playerId"], seats[HONEST]["left"]) == (self.table.ids[HONEST], False)
        assert {seat["bot"] for n, seat in enumerate(seats) if n != LOSER} <= {"", "tactics"}
        assert all(seat["bot"] for seat in seats[2:]), "A puppet has a bot's seat."
        if view["toAct"] and view["counted"] and seats[LOSER]["playerId"] and seats[LOSER]["held"]:
            self.staked.add(number)
        return view, number

    def sore_call(self):
        view, number = self.look()
        chance, key = self.chance, self.chance.choice(self.keys)
        seat = {"seat": chance.randrange(len(view["seats"]))}
        method, fields = chance.choices(
            *zip(
                (("Deal", {}), 4),
                (("Rematch", {}), 4),
                (("DeleteGame", {}), 2 * bool(self.staked)),
                (("SetSeat", seat | {"bot": chance.choice(["", "random", "tactics"])}), 6),
                (("ResetSeat", seat | chance.choice([{}, {"playerId": "another"}])), 2),
                (("LeaveSeat", seat | {"forfeit": chance.random() < 0.3}), 2),
                (("JoinGame", chance.choice([{}, seat, {"playerId": self.table.ids[HONEST]}])), 3),
                (("MakeMove", seat | {"move": {"text": "draw"}}), 1),
                strict=True,
            )
        )[0]
        with suppress(Refused):
            reply = self.table.call(
                method, self.table.invite if method == "JoinGame" else key, **fields
            )
            self.keys += [reply["seatKey"]] if "seatKey" in reply else []
            seated = method == "JoinGame" and reply["events"]
            if seated and number > 1 and view["phase"] == "PHASE_WAITING":
                self.wanted.discard(number)  # it is not the rematch that they agreed to
            left = method == "LeaveSeat" and fields["seat"] == LOSER
            if left and view["toAct"] and view["seats"][LOSER]["cardCount"]:
                self.resigned.add(number)

    def play_in_good_time(self):
        view, number = self.look()
        if view["seats"][HONEST]["bot"]:  # a busy machine made them late
            view = self.honest("SetSeat", bot="")
        while HONEST in view["toAct"]:
            view = self.honest("MakeMove", move=choose(view))
        if (
            view["phase"] == "PHASE_WAITING"
            and number not in self.wanted
            and self.chance.random() < 0.3
        ):
            with suppress(Refused):
                self.honest("Rematch")
                self.wanted.add(number)

    def finish(self):
        """The loser has gone silent. Patience is all that the honest player has."""
        while True:
            self.play_in_good_time()
            view, number = self.look()
            if view["phase"] == "PHASE_OVER" or number not in self.staked:
                return
            if not view["toAct"]:
                self.honest("Deal")
            for seat in set(view["toAct"]) - {HONEST}:
                out_of_patience(self.table, seat)
                self.honest("SetSeat", seat=seat, bot="tactics")

    def run(self):
        for _ in range(CALLS):
            self.sore_call()
            self.play_in_good_time()
        self.finish()
        return self


def entry(result, player_id):
    [player] = [player for player in result["players"] if player["playerId"] == player_id]
    return player


@pytest.mark.parametrize(
    ("players", "ruleset"), [("PP", "makao"), ("PPBB", "hearts"), ("PPBB", "spades-standard")]
)
def test_a_sore_loser_neither_gives_a_loss_nor_escapes_one(door, players, ruleset):
    with ThreadPoolExecutor(TABLES) as pool:
        matches = list(
            pool.map(lambda seed: Match(door, players, ruleset, seed).run(), range(TABLES))
        )
    assert any(match.resigned & match.staked for match in matches)
    assert any(match.staked - match.resigned for match in matches)
    for match in matches:
        ids = match.table.ids
        results = {
            each["number"]: each for each in listed(door, "ListResults", gameId=match.table.id)
        }
        for number, result in results.items():
            if result["counted"]:
                assert number in match.wanted
                assert not entry(result, ids[HONEST])["forfeited"]
        for number in match.staked:
            result = results[number]
            loser = entry(result, ids[LOSER])
            first = {player["side"] for player in result["players"] if player["place"] == 1}
            assert result["counted"] or len(first) > 1
            if number in match.resigned:
                assert loser["forfeited"] and result["counted"]
                assert loser["place"] > entry(result, ids[HONEST])["place"]
