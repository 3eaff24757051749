"""One random game, checked as it is played beside a copy and a game loaded from its snapshot."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from cardwright.advice.sampling import sample_game
from cardwright.advice.suggesting import suggest
from cardwright.cards import PACK, RANKS, SUITS, Card, Cards, in_order, parse_cards
from cardwright.errors import BadInput, IllegalMove
from cardwright.events import Dealt, Event, Events, Restocked
from cardwright.game import Game, load_game, new_game
from cardwright.kit.hand import MOST_MOVES
from cardwright.moves import Action, Move, Pass, Play
from cardwright.phases import OVER
from cardwright.records.replaying import check_record
from cardwright.registry import Ruleset, find_ruleset
from cardwright.testing.attempts import attempts, choose, is_offered
from cardwright.testing.ledger import Ledger, expect, name_of
from cardwright.views import GameTable

MOST_HANDS = 3
PLAYOUTS = 30
Swaps = dict[Card, Card]


def random_game(ruleset: str, rng: Random) -> tuple[Game, dict[str, Any]]:
    """A game with each option drawn from what the ruleset says it takes."""
    for _ in range(1000):
        options: dict[str, Any] = {"max_hands": rng.randint(1, MOST_HANDS)}
        for option in find_ruleset(ruleset).options:
            if option.bounds and (option.name == "players" or rng.random() < 0.5):
                low, high = option.bounds
                # Values near zero end games early, so they test more than large ones do.
                near_zero = rng.randint(max(low, min(-150, high)), min(high, max(150, low)))
                options[option.name] = rng.choice([near_zero, rng.randint(low, high)])
            elif not option.bounds and rng.random() < 0.5:
                options[option.name] = rng.choice(option.choices or (True, False))
        try:
            return new_game(ruleset, seed=rng.getrandbits(64), **options), options
        except BadInput as error:  # these options do not go together
            refusal = error
    raise refusal


def answer(game: Game, seat: int, move: Move | str) -> tuple[object, ...] | None:
    """All that a refusal tells the seat, or None if the move would be accepted."""
    try:
        game.copy().apply(seat, move)
    except IllegalMove as error:
        return error.reason, str(error), error.details
    return None


class RandomGame:
    def __init__(self, ruleset: Ruleset, number: int, tally: Counter[str]) -> None:
        self.ruleset, self.tally = ruleset, tally
        self.rng = Random(f"{ruleset.id} {number}")
        self.game, self.options = random_game(ruleset.id, self.rng)
        self.twins: list[Game] = []
        self.moves: list[tuple[int, Move]] = []  # of this hand

    def play(self) -> None:
        expect(self.game.describe(), "the rules are not described")
        self.game.view(0).to_dict()  # a table is also drawn before its first deal
        while self.game.phase is not OVER:
            self._play_hand()
        expect(len(self.game.score().hands) <= self.options["max_hands"], "too many hands")
        expect(self.game.score().winners, "nobody won")
        self.tally["games"] += 1

    def _play_hand(self) -> None:
        game, rng = self.game, self.rng
        self._renew_twins()
        self.undealt, self.moves = game.copy(), []
        self.given = rng.random() < 0.25
        self.telling = set(parse_cards(["2C", "3C"]))  # a first lead shows who has the lowest club
        self.reshuffled = False
        ledger = self._deal()
        while game.to_act:
            # The costly checks thin out as a hand goes on, or long hands would take all the time.
            if rng.random() < 1.5 / (len(self.moves) + 25) or not self.moves:
                ledger.check(game)
                self._check_offers(rng.choice([*game.to_act, rng.randrange(game.players)]))
                self._check_secrecy(ledger, rng.choice([None, *range(game.players)]))
                self._check_bots(rng.choice(game.to_act))
                self._renew_twins()
            self._move(ledger, *choose(game, rng))
            expect(len(self.moves) < MOST_MOVES, f"the hand is not over in {MOST_MOVES} moves")
        ledger.check(game)
        self._check_record()

    def _deal(self) -> Ledger:
        cards: tuple[Any, ...] = ()
        if self.given:
            shuffled = self.game.copy().deal()[0]
            assert isinstance(shuffled, Dealt)
            cards = shuffled.hands[::-1], shuffled.stock[::-1] or None
        dealt, *others = events = self.game.deal(*cards)
        assert isinstance(dealt, Dealt)
        self._expect_of_twins(events, [twin.deal(*cards) for twin in self.twins])
        self.dealt, ledger = dealt, Ledger(dealt)
        for event in others:
            ledger.note(event)
        return ledger

    def _move(self, ledger: Ledger, seat: int, move: Move) -> None:
        try:
            reads_back = self.game.read_move(str(move)) == move
        except BadInput:
            reads_back = False
        expect(reads_back, f'"{move}" does not read back. Is its verb in `verbs`?')
        events = self.game.apply(seat, move)
        self._expect_of_twins(events, [twin.apply(seat, move) for twin in self.twins])
        self.moves.append((seat, move))
        for event in events:
            ledger.note(event)
            self.tally[event.kind] += 1
            self.reshuffled |= isinstance(event, Restocked) and not self.given
        if isinstance(move, Play):
            self.tally["sets"] += len(move.cards) > 1
            if move.demand and move.demand.rank:
                # Drawing under a demand shows how deep in the stock that rank lay.
                self.telling.update(card for card in PACK if card.rank == move.demand.rank)

    def _expect_of_twins(self, real: object, theirs: list[Any]) -> None:
        for twin, name in zip(theirs, ("a copy", "a game loaded from a snapshot"), strict=False):
            expect(twin == real, f"{name} went another way than the game")

    def _renew_twins(self) -> None:
        game, seat = self.game, self.rng.randrange(self.game.players)
        snapshot = game.dump()
        self._expect_of_twins(
            (snapshot, game.view(seat), game.score()),
            [(twin.dump(), twin.view(seat), twin.score()) for twin in self.twins],
        )
        self.twins = [game.copy(), load_game(snapshot)]

    def _check_offers(self, seat: int) -> None:
        game, before = self.game, self.game.dump()
        view = game.view(seat, history=False)
        expect(len(set(view.legal_moves)) == len(view.legal_moves), "a move is listed twice")
        for move in (*view.legal_moves, *attempts(game, view, self.rng)):
            if is_offered(view, move):
                expect(answer(game, seat, move) is None, f"{move} is offered, but refused")
                self.tally["accepted"] += 1
                continue
            try:
                game.apply(seat, move)
            except IllegalMove:
                self.tally["refused"] += 1
            else:
                raise AssertionError(f"{move} is not offered, but accepted")
        expect(game.dump() == before, "a refused move, or a move on a copy, changed the game")

    def _check_bots(self, seat: int) -> None:
        view = self.game.view(seat)
        for level in self.ruleset.levels:
            move = suggest(view, level, playouts=PLAYOUTS).move
            expect(answer(self.game, seat, move) is None, f"{level} chose {move}, which is refused")
            self.tally["bot moves"] += 1
        if "search" in self.ruleset.levels:
            sampled = sample_game(view, len(self.moves)).view(seat)
            expect(sampled._replace(commitment=view.commitment) == view, "a sample looks different")

    def _check_secrecy(self, ledger: Ledger, viewer: int | None) -> None:
        """Play the hand so far again, with the cards that the viewer never saw changed round."""
        copies = max(ledger.pack.values())  # only cards with as many copies can change places
        hidden = ledger.unseen_by(viewer) - self.telling
        unseen = sorted(card for card in hidden if ledger.pack[card] == copies)
        # A given deal cannot repeat a reshuffle.
        if self.reshuffled or len(unseen) < 2:
            return
        real, told = self._replay({}, viewer)
        view, who = real.view(viewer), name_of(viewer)
        for swaps in self._swaps(unseen):
            try:
                swapped, also_told = self._replay(swaps, viewer)
            except IllegalMove:
                continue
            # A packaged game's own events may tell of hidden cards by its rules: "Go fish!"
            if also_told == told or type(view.table) is not GameTable:
                break
        else:
            return
        expect(also_told == told, f"events tell {who} of hidden cards")
        expect(swapped.view(viewer) == view, f"the view tells {who} more than the events did")
        expect(repr(swapped) == repr(real), "a game's repr tells of hidden cards")
        for move in attempts(real, view, self.rng) if viewer is not None else ():
            assert viewer is not None
            same = answer(swapped, viewer, move) == answer(real, viewer, move)
            expect(same, f"the refusal of {move} tells {who} of hidden cards")
        self.tally["swaps"] += 1

    def _swaps(self, unseen: list[Card]) -> Iterator[Swaps]:
        """Ever milder ones, since a wide one may make another seat's earlier move illegal."""
        rng = self.rng
        by_suit = [[card for card in unseen if card.suit == suit] for suit in SUITS]
        by_rank = [[card for card in unseen if card.rank == rank] for rank in RANKS]
        for groups in ([unseen], by_suit, by_rank):
            yield {
                card: other
                for group in groups
                for card, other in zip(group, rng.sample(group, len(group)), strict=True)
            }

    def _replay(self, swaps: Swaps, viewer: int | None) -> tuple[Game, list[Event]]:
        def swap(cards: Cards) -> Cards:
            return tuple([swaps.get(card, card) for card in cards])

        def swap_arg(arg: Any) -> Any:
            return in_order(swap(arg)) if isinstance(arg, tuple) else swaps.get(arg, arg)

        game = self.undealt.copy()
        events: Events = game.deal(list(map(swap, self.dealt.hands)), swap(self.dealt.stock))
        for seat, move in self.moves:
            if isinstance(move, Pass):
                move = Pass(swap(move.cards))
            elif isinstance(move, Action) and move.secret:
                move = replace(move, args=tuple(map(swap_arg, move.args)))
            try:
                events += game.apply(seat, move)
            except IllegalMove:
                own = seat == viewer and type(game.view(history=False).table) is not GameTable
                expect(swaps and not own, f"{move} was accepted, but is refused in a replay")
                raise
        return game, [event.for_seat(viewer) for event in events]

    def _check_record(self) -> None:
        record = self.game.record()
        self._expect_of_twins(record, [twin.record() for twin in self.twins])
        moves = [[seat, str(move)] for seat, move in self.moves]
        expect(record["hands"][0]["moves"] == moves, "the record has other moves than were made")
        (checked,) = check_record(record)
        score = self.game.score()
        expect(
            checked.score == score._replace(hands=score.hands[-1:]), "the record's score differs"
        )
        expect(checked.verified_deals == (not self.given), "the record's deal is not verified")
