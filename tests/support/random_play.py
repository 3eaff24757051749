"""Random games of every ruleset, checked as they are played.

The test suite plays a few. For more: python -m tests.support.random_play --games 2000
"""

import argparse
import random
from collections import Counter
from dataclasses import replace

import cardwright
from cardwright import RULESETS, BadInput, Event, Game, IllegalMove, Move, View, parse_move
from cardwright.moves import Pass, Play
from tests.support.table import PACK, RANKS, text

MOST_HANDS = 3
# No hand is longer: Makao stops at 2,000 turns, and each allows one call or catch.
MOST_MOVES = 4100
ADDITIONS = ["rank=7", "rank=4", "suit=H", "suit=S", "any", "target=0", "target=1", "makao"]
WORDS = [
    "draw",
    "end",
    "makao",
    "look",
    "nil",
    "blind nil",
    "bid -1",
    "bid 13",
    "bid 14",
    "trump H",
]


def random_game(ruleset: str, rng: random.Random) -> tuple[Game, dict]:
    """A game with each option drawn from what the ruleset says it takes."""
    while True:
        options = {"max_hands": rng.randint(1, MOST_HANDS)}
        for option in RULESETS[ruleset].options:
            if option.bounds and (option.name == "players" or rng.random() < 0.5):
                low, high = option.bounds
                # Values near zero end games early, so they test more than large ones do.
                near_zero = rng.randint(max(low, -150), min(high, 150))
                options[option.name] = rng.choice([near_zero, rng.randint(low, high)])
            elif not option.bounds and rng.random() < 0.5:
                options[option.name] = rng.choice(option.choices or (True, False))
        try:
            return cardwright.new_game(ruleset, seed=rng.getrandbits(64), **options), options
        except BadInput as error:
            assert "other" in error.details or error.details["field"] == "decks", error  # a clash


class Ledger:
    """Where each card is and who has seen it, worked out from the events alone."""

    def __init__(self, dealt: Event, face_down: set[int], open_hands: bool) -> None:
        self.hands = [list(hand) for hand in dealt.hands]
        self.stock = list(dealt.stock)
        self.pile: list[str] = []  # the trick in play, or the discards
        self.taken: list[str] = []
        self.passed: dict[int, list[str]] = {}
        self.pack = self.all_cards()
        self.open_hands = open_hands
        self.public: set[str] = set()
        self.known: list[set[str]] = [set() for _ in self.hands]
        for seat, hand in enumerate(self.hands):
            if seat not in face_down:
                self._show(seat, hand)
        if dealt.face:
            while (card := self.stock.pop(0)) != dealt.face:
                assert card in ("XB", "XR")
                self.stock.append(card)
                self.public.add(card)
            self._lay([card])

    def all_cards(self) -> list[str]:
        piles = [*self.hands, *self.passed.values(), self.stock, self.pile, self.taken]
        return sorted(card for pile in piles for card in pile)

    def unseen_by(self, viewer: int | None) -> set[str]:
        return set(self.pack) - self.public - (set() if viewer is None else self.known[viewer])

    def note(self, event: Event) -> None:
        match event.kind:
            case "moved" if event.count:
                assert event.count == len(event.move.cards)
                for card in event.move.cards:
                    self.hands[event.seat].remove(card)
                if isinstance(event.move, Pass):
                    self.passed[event.seat] = list(event.move.cards)
                else:
                    self._lay(event.move.cards)
            case "received":
                if event.from_seat is not None:
                    assert sorted(event.cards) == sorted(self.passed.pop(event.from_seat))
                    self.hands[event.seat] += event.cards
                self._show(event.seat, event.cards)
            case "trick_taken":
                assert list(event.cards) == self.pile
                self.taken, self.pile = self.taken + self.pile, []
            case "drew":
                self._note_draw(event)
            case "restocked":
                assert not self.stock
                assert sorted(event.stock) == sorted(self.pile[:-1])
                assert not any(event.for_seat(seat).stock for seat in range(len(self.hands)))
                self.stock, self.pile = list(event.stock), self.pile[-1:]

    def check(self, game: Game) -> None:
        """Every card is somewhere, and where each view says that it is."""
        assert self.all_cards() == self.pack
        for seat, hand in enumerate(self.hands):
            view = game.view(seat, history=False)
            assert view.seats[seat].card_count == len(hand)
            assert sorted(view.hand) == ([] if is_face_down(game, seat) else sorted(hand))
        if hasattr(view.table, "stock_count"):
            shown = view.table.stock_count, view.table.discard_count, view.table.top_discard
            assert shown == (len(self.stock), len(self.pile), self.pile[-1])

    def _note_draw(self, event: Event) -> None:
        laid = [event.played] if event.played else []
        for card in (*event.cards, *laid):
            assert card == self.stock.pop(0)
        self.hands[event.seat] += event.cards
        self._show(event.seat, event.cards)
        self._lay(laid)
        for seat in (None, *range(len(self.hands))):
            may_see = self.open_hands or seat == event.seat
            assert event.for_seat(seat).cards == (event.cards if may_see else ())

    def _show(self, seat: int, cards: list[str]) -> None:
        (self.public if self.open_hands else self.known[seat]).update(cards)

    def _lay(self, cards: list[str]) -> None:
        self.pile += cards
        self.public.update(cards)


def is_face_down(game: Game, seat: int) -> bool:
    return "look" in map(str, game.legal_moves(seat))


def is_offered(view: View, move: Move) -> bool:
    """Whether a view promises a move: listed, or a pass, a set or a play with a call added."""
    if isinstance(move, Pass):
        different = set(move.cards)
        return 0 < view.pass_count == len(move.cards) == len(different & set(view.hand))
    if not isinstance(move, Play) or RULESETS[view.ruleset].game != "makao":
        return move in view.legal_moves
    first = replace(move, cards=move.cards[:1], stand_ins=move.stand_ins[:1], call=False)
    if len(move.cards) > 1 and move.demand:
        if move.demand not in dict(view.table.set_endings).get(move.faces[-1], ()):
            return False
        first = replace(first, demand=None)
    groups = view.table.joker_sets if move.stand_ins else view.sets
    return first in view.legal_moves and (
        len(move.cards) == 1
        or (
            Counter(move.cards) <= Counter(view.hand)
            and any(set(move.faces) <= set(group) for group in groups)
        )
    )


def attempts(view: View, rng: random.Random) -> list[Move]:
    """Moves that a seat might try, most of them near misses."""
    tries = [*rng.sample(WORDS, 4), *rng.sample(PACK, 2), f"catch {rng.randrange(len(view.seats))}"]
    hand = view.hand or PACK
    for card in rng.sample(hand, min(len(hand), 5)):
        tries += [card, f"{card} {rng.choice(ADDITIONS)}"]
    card = rng.choice(hand)
    tries += [f"{card}={rng.choice(PACK)}", text(rng.choices(hand, k=2))]
    tries += ["pass " + text(rng.choices(hand, k=count)) for count in (2, 3)]
    return [*map(parse_move, tries), *sets_to_try(view, rng)]


def sets_to_try(view: View, rng: random.Random) -> list[Move]:
    """Held cards of one rank in some order, maybe with a joker as one more."""
    tries = []
    jokers = [card for card in view.hand if card.rank == "X"]
    for rank in RANKS:
        group = [card for card in view.hand if card.rank == rank]
        if group and jokers and rng.random() < 0.5:
            group.append(f"{rng.choice(jokers)}={rank}{rng.choice('CDHS')}")
        if len(group) > 1:
            laid = text(rng.sample(group, rng.randint(2, len(group))))
            tries.append(parse_move(f"{laid} {rng.choice(['', '', '', *ADDITIONS[::2]])}"))
    return tries


def choose(game: Game, rng: random.Random) -> tuple[int, Move]:
    """A seat and its move. It mostly plays when it can, so that hands end."""
    seat = rng.randrange(game.players)
    if not (rng.random() < 0.5 and game.legal_moves(seat)):
        seat = rng.choice(game.to_act)
    moves = game.legal_moves(seat)
    if not moves:
        view = game.view(seat, history=False)
        assert view.pass_count, f"seat {seat} is waited for, but has no move"
        return seat, parse_move("pass " + text(rng.sample(view.hand, view.pass_count)))
    plays = [move for move in moves if isinstance(move, Play)]
    move = rng.choice(plays if plays and rng.random() < 0.9 else moves)
    if isinstance(move, Play) and RULESETS[game.ruleset].game == "makao" and rng.random() < 0.4:
        view = game.view(seat, history=False)
        sets = [found for found in sets_to_try(view, rng) if is_offered(view, found)]
        move = replace(rng.choice(sets or [move]), call=rng.random() < 0.5)
    return seat, move


def answer(game: Game, seat: int, move: Move) -> tuple | None:
    """All that a refusal tells the seat, or None if the move would be accepted."""
    try:
        game.copy().apply(seat, move)
    except IllegalMove as error:
        return error.reason, str(error), error.details
    return None


class RandomGame:
    """One game, played beside a copy of it and a game reloaded from its snapshot."""

    def __init__(self, ruleset: str, number: int, tally: Counter) -> None:
        self.rng = random.Random(f"{ruleset} {number}")
        self.game, self.options = random_game(ruleset, self.rng)
        self.tally = tally
        self.twins: list[Game] = []

    def play(self) -> None:
        while self.game.phase != "over":
            self._play_hand()
        assert len(self.game.score().hands) <= self.options["max_hands"]
        assert self.game.score().winners
        self.tally["games"] += 1

    def _play_hand(self) -> None:
        game, rng = self.game, self.rng
        self._renew_twins()
        self.undealt = game.copy()
        self.given = rng.random() < 0.25
        ledger = self._deal()
        self.moves: list[tuple[int, Move]] = []
        # The first lead shows who holds the lowest club.
        self.telling = {"2C", "3C"}
        self.reshuffled = False
        while game.to_act:
            # The costly checks thin out as a hand goes on, or long hands would take all the time.
            if rng.random() < 1.5 / (len(self.moves) + 25):
                ledger.check(game)
                self._check_offers(rng.choice([*game.to_act, rng.randrange(game.players)]))
                self._check_secrecy(ledger, rng.choice([None, *range(game.players)]))
                self._renew_twins()
            self._move(ledger, *choose(game, rng))
            assert len(self.moves) <= MOST_MOVES, "the hand does not end"
        ledger.check(game)
        self._check_record()

    def _deal(self) -> Ledger:
        game, cards = self.game, ()
        if self.given:
            (shuffled,) = game.copy().deal()
            cards = shuffled.hands[::-1], shuffled.stock[::-1] or None
        (self.dealt,) = game.deal(*cards)
        assert all(twin.deal(*cards) == (self.dealt,) for twin in self.twins)
        face_down = {seat for seat in range(game.players) if is_face_down(game, seat)}
        return Ledger(self.dealt, face_down, self.options.get("open_hands", False))

    def _move(self, ledger: Ledger, seat: int, move: Move) -> None:
        events = self.game.apply(seat, move)
        assert all(twin.apply(seat, move) == events for twin in self.twins)
        self.moves.append((seat, move))
        for event in events:
            ledger.note(event)
            self.tally[event.kind] += 1
            self.reshuffled |= event.kind == "restocked" and not self.given
        if isinstance(move, Play):
            self.tally["sets"] += len(move.cards) > 1
            if move.demand and move.demand.rank:
                # Drawing under a demand shows how deep in the stock that rank lay.
                self.telling.update(move.demand.rank + suit for suit in "CDHS")

    def _renew_twins(self) -> None:
        game, seat = self.game, self.rng.randrange(self.game.players)
        snapshot = game.dump()
        for twin in self.twins:
            assert twin.dump() == snapshot
            assert (twin.view(seat), twin.score()) == (game.view(seat), game.score())
        self.twins = [game.copy(), cardwright.load_game(snapshot)]

    def _check_offers(self, seat: int) -> None:
        game, before = self.game, self.game.dump()
        view = game.view(seat, history=False)
        assert view.legal_moves == game.legal_moves(seat)
        assert len(set(view.legal_moves)) == len(view.legal_moves)
        for move in (*view.legal_moves, *attempts(view, self.rng)):
            if is_offered(view, move):
                assert answer(game, seat, move) is None, f"{move} is offered, but refused"
                self.tally["accepted"] += 1
                continue
            try:
                game.apply(seat, move)
            except IllegalMove:
                self.tally["refused"] += 1
            else:
                raise AssertionError(f"{move} is not offered, but accepted")
        assert game.dump() == before, "a refused move changed the game"

    def _check_secrecy(self, ledger: Ledger, viewer: int | None) -> None:
        """Play the hand so far again, with the cards that the viewer never saw changed round."""
        unseen = sorted(ledger.unseen_by(viewer) - self.telling)
        # A given deal cannot repeat a reshuffle.
        if self.reshuffled or len(unseen) < 2:
            return
        real, told = self._replay({}, viewer)
        # A change of suit may make another seat's earlier play illegal. One within suits seldom.
        by_suit = [[card for card in unseen if card[1] == suit] for suit in "CDHS"]
        for groups in ([unseen], by_suit):
            swaps = {}
            for group in groups:
                swaps.update(zip(group, self.rng.sample(group, len(group)), strict=True))
            if replayed := self._replay(swaps, viewer):
                break
        else:
            return
        swapped, also_told = replayed
        assert also_told == told, f"events tell {viewer} of hidden cards"
        view = real.view(viewer)
        assert swapped.view(viewer) == view, f"the view tells {viewer} of hidden cards"
        assert repr(swapped) == repr(real)
        for move in attempts(view, self.rng) if viewer is not None else ():
            assert answer(swapped, viewer, move) == answer(real, viewer, move), move
        self.tally["swaps"] += 1

    def _replay(self, swaps: dict[str, str], viewer: int | None) -> tuple[Game, list] | None:
        def swap(cards: tuple[str, ...]) -> list[str]:
            return [swaps.get(card, card) for card in cards]

        game = self.undealt.copy()
        events = [*game.deal(list(map(swap, self.dealt.hands)), swap(self.dealt.stock))]
        for seat, move in self.moves:
            try:
                events += game.apply(seat, Pass(swap(move.cards)) if type(move) is Pass else move)
            except IllegalMove:
                if seat == viewer or not swaps:
                    raise
                return None
        return game, [event.for_seat(viewer) for event in events]

    def _check_record(self) -> None:
        record = self.game.record()
        assert all(twin.record() == record for twin in self.twins)
        assert record["hands"][0]["moves"] == [[seat, str(move)] for seat, move in self.moves]
        (checked,) = cardwright.check_record(record)
        score = self.game.score()
        assert checked.score == score._replace(hands=score.hands[-1:])
        assert checked.verified_deals == (not self.given)


def play_games(ruleset: str, games: int, first: int = 0) -> Counter:
    """Play games by number, and count what happened in them."""
    tally: Counter = Counter()
    for number in range(first, first + games):
        game = RandomGame(ruleset, number, tally)
        try:
            game.play()
        except Exception as error:
            error.add_note(f"To repeat it: {ruleset} --first {number} --games 1 ({game.options})")
            raise
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description="Play random games, and check each.")
    parser.add_argument("rulesets", nargs="*", default=list(RULESETS), help="default: all")
    parser.add_argument("--games", type=int, default=100, help="of each ruleset")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    arguments = parser.parse_args()
    for ruleset in arguments.rulesets:
        tally = +play_games(ruleset, arguments.games, arguments.first)
        print(ruleset, *(f"{name}={count}" for name, count in sorted(tally.items())), flush=True)


if __name__ == "__main__":
    main()
