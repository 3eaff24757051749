"""A small Oh Hell, to show that the core takes a trick game whose hands change in size."""

import pytest

import cardwright
from cardwright.core.deals import bad_deal
from cardwright.core.packs import USUAL_PACK
from cardwright.core.rules import Rules, Ruleset, Scoring
from cardwright.core.tricks import TRICK_LAYOUT, TrickHand
from tests.support.table import error_of, play_out


class OhHellHand(TrickHand):
    def start(self, deal, hands_played, totals):
        self._take_up(deal)
        self.trumps = self.pack.suit_of[deal.stock[0].order]
        self._give_lead(hands_played % self.players)
        return self._dealt(hands_played, deal.stock)

    def _leads(self, held):
        return held

    def _objection(self):
        raise AssertionError("any card may be led")

    def _apply_before_play(self, seat, move):
        raise self._wrong_phase(move)


class OhHellRules(Rules):
    layout, players, sides, pack = TRICK_LAYOUT, 3, (0, 1, 2), USUAL_PACK.cards

    def hand_size_after(self, hands_played):
        return 3 - hands_played

    def new_hand(self):
        return OhHellHand(self.players, USUAL_PACK)

    def check_deal(self, deal):
        if {len(hand) for hand in deal.hands} != {self.hand_size_after(deal.hands_played)}:
            raise bad_deal("These hands are the wrong size.")

    def describe(self):
        return ()

    def score_hand(self, hand, totals, bags):
        return Scoring((), bags)

    def ends_game(self, totals):
        return False

    def standings(self, hand, totals):
        return totals

    def table_view(self, hand, viewer):
        return ()


@pytest.fixture
def game(monkeypatch):
    ruleset = Ruleset("oh-hell", "oh_hell", "Oh Hell", "", (), lambda _: OhHellRules(), None)
    monkeypatch.setitem(cardwright.RULESETS, ruleset.id, ruleset)
    return cardwright.new_game(ruleset.id, seed=1, max_hands=3)


def test_each_hand_is_dealt_by_its_number_and_its_record_holds(game):
    for size in (3, 2, 1):
        assert game.deal()[0].counts == (size, size, size)
        play_out(game)
        assert cardwright.check_record(game.record())[0].verified_deals == 1
    assert game.phase == "over"


def test_a_given_deal_is_checked_against_the_hands_number(game):
    hands = ["2C 3C", "4C 5C", "6C 7C"]
    assert error_of(game.deal, hands, "AS").reason == "BAD_DEAL"
    game.deal()
    play_out(game)
    assert game.deal(hands, "AS")[0].counts == (2, 2, 2)
