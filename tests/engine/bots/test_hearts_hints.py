"""Every Hearts hint says only what is true of its move, as judged here from the view alone."""

import random
from collections import Counter

import cardwright
from cardwright import suggest
from cardwright.bots import search
from cardwright.explanations import Sentence
from cardwright.hearts.bot import reasons
from cardwright.testing.attempts import choose
from tests.support.table import PACK, RANKS, cards

PENALTY_CARDS = {*cards("2H-AH"), "QS"}
LEFT_OUT = {3: {"2D"}, 4: set(), 5: {"2D", "2C"}}


def above(card, among):
    return [c for c in among if c[1] == card[1] and RANKS.index(c[0]) > RANKS.index(card[0])]


def below(card, among):
    return [c for c in among if above(c, [card])]


class Moment:
    """What the seat can see as it makes the move."""

    def __init__(self, view, hint):
        self.view, self.values, self.hand = view, hint.values, view.hand
        self.cards, self.card = hint.move.cards, hint.move.cards[0]
        self.legal = [move.cards[0] for move in view.legal_moves]
        self.trick = view.table.trick.cards if view.table.trick else ()
        earlier = [c for event in view.history if event.kind == "trick_taken" for c in event.cards]
        players = len(view.seats)
        self.out = set(PACK) - LEFT_OUT[players] - {*earlier, *self.trick, *self.hand}
        self.leads = not self.trick and not view.pass_count
        self.follows = bool(self.trick) and self.card[1] == self.trick[0][1]
        self.discards = bool(self.trick) and not self.follows
        self.later = [(view.seat + n) % players for n in range(1, players - len(self.trick))]
        self.first_round = all(card[1] != self.card[1] for card in earlier)
        self.losers = [card for card in self.legal if not self.wins(card)]
        self.higher_held, self.lower_held = above(self.card, self.hand), below(self.card, self.hand)
        self.clean = not PENALTY_CARDS & {*self.trick, self.card}
        self.takers = [seat for seat, shown in enumerate(view.table.seats) if shown.points]

    def wins(self, card):
        """So far."""
        return not self.trick or (card[1] == self.trick[0][1] and not above(card, self.trick))

    def taker_after(self, card):
        if self.wins(card):
            return self.view.seat
        best = (above(self.trick[0], sorted(self.trick, key=PACK.index)) or self.trick[:1])[-1]
        return (self.view.table.trick.leader + self.trick.index(best)) % len(self.view.seats)

    def may_hold(self, seat, card):
        """As far as the seat's voids and this seat's pass show."""
        view, players = self.view, len(self.view.seats)
        step = {"left": 1, "right": -1, "across": 2, "none": 0}[view.table.pass_direction]
        if card not in self.out or (
            card in view.table.passed and seat != (view.seat + step) % players
        ):
            return False
        tricks = [event for event in view.history if event.kind == "trick_taken"]
        led = [trick for trick in tricks if trick.cards[0][1] == card[1]]
        return all(trick.cards[(seat - trick.leader) % players][1] == card[1] for trick in led)

    def can_be_beaten(self, card):
        return any(self.may_hold(seat, c) for seat in self.later for c in above(card, self.out))

    def ending(self, card):
        """None if the game would go on, and otherwise whether this seat would be alone in front."""
        table, taker = self.view.table, self.taker_after(card)
        worth = dict.fromkeys(PENALTY_CARDS, 1) | {
            "QS": 13,
            "JD": -10 * table.options.jack_of_diamonds,
        }
        totals = [
            s.total + t.card_points for s, t in zip(self.view.seats, table.seats, strict=True)
        ]
        totals[taker] += sum(worth.get(c, 0) for c in (*self.trick, card))
        own = totals.pop(self.view.seat)
        return own < min(totals) if max(own, *totals) >= table.options.target_score else None

    def completes_moon(self):
        return len(self.takers) < 2 and not PENALTY_CARDS & self.out

    def rival_has_every_point(self):
        return self.takers == [int(self.values["seat"])] != [self.view.seat]

    def usual(self):
        return self.values["usual"]


def stops_moon(m):
    elsewhere = m.taker_after(m.card) not in m.takers and m.takers[0] not in m.later
    return m.rival_has_every_point() and not m.clean and elsewhere


def shoots_moon(m):
    gives_points_away = m.trick and not m.clean and not m.wins(m.card)
    return m.takers in ([], [m.view.seat]) and not gives_points_away


TRUE_WHEN = {
    "ONLY_MOVE": lambda m: m.legal == [m.card],
    "PASS_DANGER": lambda m: m.values["cards"].split() == list(m.cards),
    "VOID_SUIT": lambda m: {c for c in m.hand if c.suit == m.values["suit"]} == set(m.cards),
    "VOID_AND_PASS": lambda m: (
        {c for c in m.hand if c.suit == m.values["suit"]} | {*m.values["cards"].split()}
        == set(m.cards)
    ),
    "FLUSH_QUEEN": lambda m: (
        m.leads and m.card.suit == "S" and "QS" in m.out and not above("QS", m.hand)
    ),
    "LEAD_LOW": lambda m: (
        m.leads and not m.lower_held and len(above(m.card, m.out)) >= len(below(m.card, m.out)) > 0
    ),
    "LEAST_RISK": lambda m: m.leads and below(m.card, m.out) and above(m.card, m.out),
    "LEAD_WINNER": lambda m: m.leads and not above(m.card, m.out),
    "SURE_LOSER": lambda m: m.leads and above(m.card, m.out) and not below(m.card, m.out),
    "QUEEN_CANNOT_FALL": lambda m: (
        m.card in ("KS", "AS") and m.clean and not any(m.may_hold(seat, "QS") for seat in m.later)
    ),
    "WIN_EARLY": lambda m: (
        m.first_round
        and m.clean
        and m.wins(m.card)
        and not m.higher_held
        and m.card.rank in "TJQKA"
    ),
    "WIN_CLEAN": lambda m: not m.later and m.clean and m.wins(m.card),
    "SAFE_TRICK": lambda m: m.follows and m.clean and m.wins(m.card),
    "DUCK_HIGH": lambda m: m.follows and m.losers[-1:] == [m.card],
    "PLAY_LOW": lambda m: (
        m.follows and not m.losers and not m.lower_held and m.can_be_beaten(m.card)
    ),
    "WIN_HIGH": lambda m: (
        m.follows and not m.losers and not m.higher_held and not m.can_be_beaten(m.legal[0])
    ),
    "DROP_QUEEN": lambda m: m.card == "QS" and not m.wins("QS"),
    "KEEP_QUEEN": lambda m: m.follows and not m.losers and "QS" in m.legal and m.card != "QS",
    "DISCARD_DANGER": lambda m: m.discards and below(m.card, m.out),
    "DISCARD_SPARE": lambda m: m.discards,
    "TAKE_JACK": lambda m: (
        m.view.table.options.jack_of_diamonds and "JD" in (*m.trick, m.card) and m.wins(m.card)
    ),
    "KEEP_JACK": lambda m: (
        m.view.table.options.jack_of_diamonds and "JD" in m.legal and m.card != "JD"
    ),
    "SHOOT_MOON": shoots_moon,
    "STOP_MOON": stops_moon,
    "KEEP_STOPPER": lambda m: (
        m.discards
        and m.rival_has_every_point()
        and m.card != m.values["kept"] in m.hand
        and below(m.values["kept"], m.out)
    ),
    "END_GAME": lambda m: m.ending(m.card) is True or m.completes_moon(),
    "KEEP_GAME_ALIVE": lambda m: (
        (m.ending(m.card) is None and False in map(m.ending, m.legal)) or m.completes_moon()
    ),
    "LOOK_AHEAD": lambda m: (
        m.values["move"] != m.usual() and m.values["share"] != m.values["other"]
    ),
    "SEARCHED": lambda m: len(m.legal) != 1,
}


def hints(level, hands):
    """From hands of every kind, early and late in a game, among careful and careless seats."""
    rng = random.Random(level)
    for seed in range(hands):
        players = rng.choice([3, 4, 4, 5])
        game = cardwright.new_game(
            "hearts",
            seed=seed,
            players=players,
            scores=[rng.choice([20, 70, 97, 99]) * (seed % 2) for _ in range(players)],
            hands_played=seed % 4,
            jack_of_diamonds=seed % 3 == 0,
            points_on_first_trick=seed % 5 == 0,
            moon=rng.choice(["add", "subtract", "auto"]),
        )
        game.deal()
        while game.to_act:
            view = game.view(game.to_act[0])
            hint = suggest(view, level)
            yield view, hint
            game.apply(*(choose(game, rng) if rng.random() < 0.1 else (view.seat, hint.move)))


def test_thousands_of_hints_are_true_and_every_reason_comes_up(monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS_PER_MOVE", 20)
    seen = Counter()
    for view, hint in (*hints("tactics", 200), *hints("search", 12)):
        code = hint.values.get("finding") or hint.reason
        assert TRUE_WHEN[code](Moment(view, hint)), (hint, view.hand, view.table)
        assert hint.values.get("card", hint.values.get("move")) in (str(hint.move), None)
        seen[code] += 1
    codes = {reason.code for reason in vars(reasons).values() if isinstance(reason, Sentence)}
    assert set(seen) | {"SEARCHED"} == set(TRUE_WHEN) >= codes - {"TRACK_CARDS"}
