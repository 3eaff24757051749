"""A game hosted through a door, as a frontend would keep it."""

from tests.support.doors import refusal

BOT = {"bot": "tactics"}
# Seat 0 holds the clubs, seat 1 the diamonds, seat 2 the hearts and seat 3 the spades.
ONE_SUIT_EACH = [{"cards": [rank + suit for rank in "23456789TJQKA"]} for suit in "CDHS"]


class Hosted:
    def __init__(self, door, ruleset="hearts", headers=None, **fields):
        self.door = door
        self.created = door.call("CreateGame", headers=headers, ruleset=ruleset, **fields)
        self.id, self.state = self.created["gameId"], self.created["state"]
        self.host, self.seats = self.created["hostKey"], self.created["seatKeys"]
        self.spectator, self.invite = self.created["spectatorKey"], self.created["inviteKey"]

    def call(self, method, key=None, door=None, **fields):
        """Call with the host key unless another is given, and keep any new state."""
        carried = {"state": self.state} if self.state else {}
        fields = {"gameId": self.id} | carried | fields
        reply = (door or self.door).call(method, self.host if key is None else key, **fields)
        self.state = reply.get("state") or self.state
        return reply

    def refusal(self, method, key=None, **fields):
        return refusal(self.call, method, key, **fields)

    def view(self, seat=None):
        return self.call("GetView", **({} if seat is None else {"seat": seat}))["view"]

    def move(self, seat, text, **fields):
        return self.call("MakeMove", self.seats[seat], move={"text": text}, **fields)

    def touch(self, seat=0, **fields):
        """Make a change to a stored game that moves no card: give a seat a new key."""
        reply = self.call("ResetSeat", seat=seat, **fields)
        self.seats[seat] = reply["seatKey"]
        return reply

    def watch(self, key, door=None, **fields):
        return (door or self.door).watch(key, gameId=self.id, **fields)

    def step(self, door=None):
        """Deal, or make one move from what a view offers."""
        view = self.view()
        if view["phase"] == "PHASE_WAITING":
            return self.call("Deal", door=door)
        seat = view["toAct"][0]
        return self.call("MakeMove", self.seats[seat], door, move=choose(self.view(seat)))

    def play_out(self):
        while (reply := self.step())["view"]["phase"] != "PHASE_OVER":
            pass
        return reply


def choose(view, chance=None):
    """A move made of nothing but what the view says: the first listed, or one by `chance`."""
    if view["passCount"]:
        return {"passCards": {"cards": view["hand"][: view["passCount"]]}}
    plays = [move for move in view["legalMoves"] if "play" in move]
    if not (chance and plays):
        return (chance.choice if chance else lambda moves: moves[0])(view["legalMoves"][:4])
    move = chance.choice(plays)
    [card] = move["play"]["cards"]
    for group in view["sets"]:
        if card in group["cards"]:
            others = list(group["cards"])
            others.remove(card)
            if not _may_end_with(others[-1], move["play"].get("demand"), view):
                break
            return {"play": move["play"] | {"cards": [card, *others], "call": True}}
    return move


def _may_end_with(card, demand, view):
    """A set makes only the demands of its last card."""
    endings = {end["card"]: end["demands"] for end in view["makao"].get("setEndings", [])}
    return not demand or demand in endings.get(card, [demand])


def kinds(events):
    return [next(iter(event)) for event in events]
