"""Each reason's sentence is true of the move that it explains, judged from the view alone."""

import random
from collections import Counter

import cardwright
from cardwright import suggest
from cardwright.explanations import Sentence
from cardwright.spades.bot import reasons
from cardwright.testing.attempts import choose
from cardwright.testing.random_game import random_game
from tests.support.table import PACK, RANKS, cards

HIGH_TRUMPS = {
    "none": "",
    "jokers": "XB XR",
    "jokers_deuce": "2S XB XR",
    "jokers_deuces": "2S 2D XB XR",
}
LEFT_OUT = {"none": "", "jokers": "2C 2D", "jokers_deuce": "2C 2D", "jokers_deuces": "2C 2H"}


class Moment:
    """A seat's view when it plays a card, read without the bot's help."""

    def __init__(self, view, card):
        shown, options, seat = view.table, view.table.options, view.seat
        self.view, self.card, self.trump, self.trick = view, card, shown.trump, shown.trick.cards
        self.high = cards(HIGH_TRUMPS[options.high_trumps])
        self.legal = [move.cards[0] for move in view.legal_moves]
        self.own = [each for each in view.hand if self.suit(each) == self.suit(card)]
        self.partner = (seat + 2) % 4 if options.partnerships else None
        self.nils = [n for n, s in enumerate(shown.seats) if not s.bid.tricks and not s.tricks]
        self.later = [(seat + step) % 4 for step in range(1, 4 - len(self.trick))]
        self.voids, seen = set(), {*view.hand, *cards(LEFT_OUT[options.high_trumps])}
        for trick in (*(e for e in view.history if e.kind == "trick_taken"), shown.trick):
            for step, each in enumerate(trick.cards):
                player = (trick.leader + step) % 4
                if self.suit(each) != self.suit(trick.cards[0]):
                    self.voids.add((player, self.suit(trick.cards[0])))
                if options.must_break_trump and not step and self.suit(each) == self.trump:
                    trumps = {c for c in seen - set(view.hand) if self.suit(c) == self.trump}
                    self.voids |= {(player, s) for s in "CDHS" if s != self.trump and not trumps}
                seen.add(each)
        self.out = [each for each in {*PACK, *self.high} if each not in seen]
        self.rivals = [each for each in self.out if self.suit(each) == self.suit(card)]

    def suit(self, card):
        return "S" if card in self.high else card[1]

    def rank(self, card):
        return 13 + self.high.index(card) if card in self.high else RANKS.index(card[0])

    def best(self, trick):
        led = self.suit(trick[0])
        return max(
            trick, key=lambda c: (self.suit(c) == self.trump, self.suit(c) == led, self.rank(c))
        )

    def beats(self, card):
        return self.best([*self.trick, card]) == card

    def winner(self):
        return (self.view.table.trick.leader + self.trick.index(self.best(self.trick))) % 4

    def is_lowest(self, among):
        return self.card == min(among, key=self.rank)

    def is_highest(self, among):
        return self.card == max(among, key=self.rank)

    def may_lose(self):
        """Under the trick so far, or for a lead under a card that is out."""
        return not (
            self.beats(self.card) if self.trick else self.is_highest([self.card, *self.rivals])
        )

    def need(self):
        shown, helps = self.view.table.seats, self.view.table.options.nil_tricks_help_partner
        side = [shown[seat] for seat in (self.view.seat, self.partner) if seat is not None]
        return sum(s.bid.tricks - (s.tricks if s.bid.tricks or helps else 0) for s in side)

    def sure_trumps(self):
        own = sorted(
            (self.rank(c) for c in self.view.hand if self.suit(c) == self.trump), reverse=True
        )
        others = [self.rank(c) for c in (*self.out, *self.trick) if self.suit(c) == self.trump]
        return max([0, *(n - sum(r > rank for r in others) for n, rank in enumerate(own, 1))])

    def safe_in_suit(self):
        led = self.suit(self.trick[0])
        opponents = [s for s in self.later if s != self.partner and (s, led) not in self.voids]
        higher = [
            c
            for c in self.out
            if self.suit(c) == led and self.best([*self.trick, self.card, c]) == c
        ]
        return not (opponents and higher)

    def losers(self):
        return [each for each in self.own if not self.beats(each)]


TRUE_OF_A_LEAD = {
    "LEAD_FOR_NIL": lambda m: m.view.seat in m.nils and m.may_lose(),
    "LEAD_TO_COVER": lambda m: m.partner in m.nils and m.is_highest(m.own),
    "LEAD_FOR_DISCARD": lambda m: m.partner in m.nils and (m.partner, m.suit(m.card)) in m.voids,
    "NO_LOSER": lambda m: (
        not any(
            m.suit(own) == m.suit(c) and m.rank(own) < m.rank(c) for own in m.legal for c in m.out
        )
    ),
    "CASH_WINNER": lambda m: not m.may_lose(),
    "LEAD_FOR_TRUMP": lambda m: (
        (m.partner, m.suit(m.card)) in m.voids and (m.partner, m.trump) not in m.voids
    ),
    "LEAD_SHORT": lambda m: m.is_lowest(m.own) and len(m.own) > 1 and m.may_lose(),
    "LEAD_SINGLETON": lambda m: len(m.own) == 1,
}
TRUE_IN_A_TRICK = {
    "KEEP_NIL": lambda m: m.view.seat in m.nils and m.is_highest(m.losers()),
    "COVER_NIL": lambda m: m.partner in m.nils and m.beats(m.card),
    "SHED_WINNER": lambda m: not m.later and all(map(m.beats, m.legal)) and m.is_highest(m.legal),
    "HOPE_TO_LOSE": lambda m: m.later and all(map(m.beats, m.legal)) and m.is_lowest(m.legal),
    "WIN_CHEAPLY": lambda m: not m.later and m.is_lowest(filter(m.beats, m.legal)),
    "BEAT_SUIT": lambda m: m.beats(m.card) and m.safe_in_suit(),
    "PLAY_HIGH": lambda m: m.later and m.beats(m.card) and m.is_highest(m.legal),
    "TRUMP_IN": lambda m: m.suit(m.trick[0]) != m.suit(m.card) == m.trump and m.beats(m.card),
    "TRUST_PARTNER": lambda m: m.winner() == m.partner and not m.beats(m.card),
    "SAVE_HIGH": lambda m: (
        m.is_lowest(m.own) and len(m.own) > 1 and not (m.beats(m.card) and m.safe_in_suit())
    ),
    "THROW_SINGLETON": lambda m: len(m.own) == 1 and not any(map(m.beats, m.legal)),
}
TRUE_OF_EITHER = {
    "BREAK_NIL": lambda m: (
        m.may_lose()
        and any(
            s not in (m.view.seat, m.partner) and (s in m.later or s == m.winner()) for s in m.nils
        )
    ),
    "AVOID_BAGS": lambda m: (
        m.view.table.options.scoring == "standard"
        and m.may_lose()
        and (m.need() <= m.sure_trumps())
    ),
    "ONLY_BAGS": lambda m: m.may_lose() and not m.view.table.seats[m.view.seat].bid.tricks,
    "GIVE_BAGS": lambda m: m.may_lose() and m.need() > len(m.view.hand),
    "LOOK_AHEAD": lambda m: len(m.view.hand) <= 6,
    "SEARCHED": lambda m: len(m.view.hand) <= 6,
    "ONLY_MOVE": lambda m: len(m.legal) == 1,
}


def bid_nil(view):
    return not view.table.seats[view.seat].bid.tricks


def named(hint):
    return hint.values["cards"].split() == list(hint.move.cards)


TRUE_BEFORE_THE_PLAY = {
    "SEE_CARDS": lambda view, hint: str(hint.move) == "look",
    "BLIND_NIL": lambda view, hint: (
        str(hint.move) == "blind nil" and any(seat.total or seat.bags for seat in view.seats)
    ),
    "BLIND_NIL_PAYS": lambda view, hint: str(hint.move) == "blind nil",
    "COUNT_TRICKS": lambda view, hint: str(hint.move) == f"bid {hint.values['tricks']}",
    "BID_FOR_GAME": lambda view, hint: any(seat.total or seat.bags for seat in view.seats),
    "BID_SAFELY": lambda view, hint: 0 < hint.move.tricks < int(hint.values["tricks"]),
    "BID_BOLDLY": lambda view, hint: not 0 < hint.move.tricks <= int(hint.values["tricks"]),
    "BID_NEAREST": lambda view, hint: (
        f"bid {hint.values['tricks']}" not in map(str, view.legal_moves)
    ),
    "BID_NIL": lambda view, hint: str(hint.move) == "nil",
    "NAME_LONG_SUIT": lambda view, hint: hint.values["suit"] == hint.move.suit,
    "PASS_WINNERS": lambda view, hint: bid_nil(view) and named(hint),
    "PASS_LOSERS": lambda view, hint: not bid_nil(view) and named(hint),
    "ONLY_MOVE": lambda view, hint: len(view.legal_moves) == 1,
}


def is_true(view, hint):
    if view.phase != "playing":
        return TRUE_BEFORE_THE_PLAY[hint.reason](view, hint)
    (card,) = hint.move.cards
    moment = Moment(view, card)
    truths = TRUE_OF_EITHER | (TRUE_IN_A_TRICK if moment.trick else TRUE_OF_A_LEAD)
    return hint.values.get("card", card) == card and truths[hint.reason](moment)


def hints(games):
    """Under all options, and after careless moves too."""
    rng = random.Random("hints")
    for number in range(games):
        scores = [320, 480] * 2 if number == 0 else [440, 470] * 2 if number % 2 else None
        game = cardwright.new_game("spades-standard", seed=number, scores=scores)
        if number % 3:
            game, _ = random_game(rng.choice(["spades", "spades-standard"]), rng)
        game.deal()
        carelessness = rng.choice([0, 0, 0.1])
        while game.to_act:
            view = game.view(game.to_act[0])
            yield view, (hint := suggest(view))
            game.apply(
                *choose(game, rng) if rng.random() < carelessness else (view.seat, hint.move)
            )


def test_every_hint_is_true_of_its_move():
    given = Counter()
    for view, hint in hints(120):
        assert is_true(view, hint), (hint, view.hand, view.table)
        given[hint.reason] += 1
    assert given.total() > 6_000
    codes = {value.code for value in vars(reasons).values() if isinstance(value, Sentence)}
    assert codes <= set(given), "each reason of `tactics` came up"
