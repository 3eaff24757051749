"""A small Oh Hell, written as docs/adding-a-game.md says, gets all that the page promises."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytest

import cardwright
from cardwright import IllegalMove
from cardwright.core.deals import bad_deal
from cardwright.core.hand import BIDDING, dealer_of
from cardwright.core.packs import USUAL_PACK
from cardwright.core.rules import Rules, Ruleset, Scoring
from cardwright.core.tricks import TRICK_LAYOUT, TrickHand
from cardwright.events import Moved
from cardwright.explanations import SENTENCES, Sentence, Topic
from cardwright.moves import BIDS, Bid
from cardwright.saving.codecs import CARD_SET, Layout, many, one_of
from tests.support.table import error_of, next_move

PLAYERS, FIRST_HAND_SIZE = 3, 4
PAGE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


class OhHellHand(TrickHand):
    def __init__(self):
        super().__init__(PLAYERS, USUAL_PACK)
        self.bids = [None] * PLAYERS

    def start(self, deal, hands_played, totals):
        self._take_up(deal)
        self.trumps = self.pack.suits[deal.stock[0].suit]
        self.phase, self.to_act = BIDDING, ((dealer_of(hands_played, PLAYERS) + 1) % PLAYERS,)
        return replace(self._dealt(hands_played), stock=deal.stock, face=deal.stock[0])

    def _moves_before_play(self, seat):
        return BIDS[: self.card_count(seat) + 1] if seat in self.to_act else ()

    def _apply_before_play(self, seat, move):
        if self.phase is not BIDDING or not isinstance(move, Bid):
            raise self._wrong_phase(move)
        self._check_turn(seat)
        if move not in self._moves_before_play(seat):
            raise IllegalMove("BAD_BID", "Bid no more than your cards.")
        self.bids[seat], left = move, (seat + 1) % PLAYERS
        self.to_act = (left,)
        if all(self.bids):
            self._give_lead(left)
        return (Moved(seat, move),)

    def _leads(self, held):
        return held

    def _objection(self):
        raise AssertionError("Any card may be led or discarded.")


class OhHellView(NamedTuple):
    bids: tuple


class OhHellRules(Rules):
    layout = Layout(**TRICK_LAYOUT.codecs, trumps=CARD_SET, bids=many(one_of(None, *BIDS), list))
    players, sides, pack = PLAYERS, tuple(range(PLAYERS)), USUAL_PACK.cards

    def __init__(self, options):
        self._aim = Sentence("OH_HELL_AIM", "Take exactly the tricks that you bid.")
        self._made = Sentence("OH_HELL_MADE", "Took the {bid:# trick} bid.")

    def hand_size_after(self, hands_played):
        return FIRST_HAND_SIZE - hands_played % FIRST_HAND_SIZE

    def new_hand(self):
        return OhHellHand()

    def check_deal(self, deal):
        size = self.hand_size_after(deal.hands_played)
        if not deal.stock or any(len(cards) != size for cards in deal.hands):
            raise bad_deal(f"Give hands of {size} cards, and a card to turn up.")

    def describe(self):
        yield self._aim.rule(Topic.AIM)

    def score_hand(self, hand, totals, bags):
        lines = [
            self._made.line(seat, 10 + taken, bid=taken)
            for seat, taken in enumerate(hand.tricks_taken())
            if taken == hand.bids[seat].tricks
        ]
        return Scoring(tuple(lines), bags)

    def ends_game(self, totals):
        return False

    def standings(self, hand, totals):
        return [-total for total in totals]

    def table_view(self, hand, viewer):
        return OhHellView(tuple(hand.bids))


@pytest.fixture
def oh_hell(monkeypatch):
    for code in ("OH_HELL_AIM", "OH_HELL_MADE"):  # so that they leave no trace
        monkeypatch.setitem(SENTENCES, code, "")
        del SENTENCES[code]
    ruleset = Ruleset("oh-hell", "oh_hell", "Oh Hell", "", (), OhHellRules, bot=None)
    monkeypatch.setitem(cardwright.RULESETS, ruleset.id, ruleset)


def test_a_game_whose_hands_shrink_is_dealt_saved_scored_and_checked(oh_hell):
    game, sizes = cardwright.new_game("oh-hell", seed=1, max_hands=FIRST_HAND_SIZE), []
    while game.phase != "over":
        game.deal()
        sizes.append(len(game.view(0).hand))
        while game.to_act:
            game = cardwright.load_game(game.dump())
            game.apply(*next_move(game))
        [checked] = cardwright.check_record(game.record())
        assert (checked.score.totals, checked.verified_deals) == (game.score().totals, 1)
    assert sizes == [4, 3, 2, 1]
    assert game.score().winners
    assert [rule.code for rule in game.describe()] == ["OH_HELL_AIM", "GAME_HAND_LIMIT"]


def test_a_given_deal_is_checked_against_the_hands_number(oh_hell):
    game = cardwright.new_game("oh-hell", hands_played=FIRST_HAND_SIZE - 1)
    assert error_of(game.deal, ["2C 3C", "2D 3D", "2H 3H"], ["2S"]).reason == "BAD_DEAL"
    assert game.deal(["2C", "2D", "2H"], ["2S"])[0].counts == (1, 1, 1)


def test_the_page_names_all_that_a_game_must_write():
    wanted = Rules.__abstractmethods__ | TrickHand.__abstractmethods__
    page = PAGE.read_text()
    assert [name for name in sorted(wanted) if f"`{name}`" not in page] == []
