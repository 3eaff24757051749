"""Search in Hearts. A plan is a card or a pass, and whether to go for the moon after it."""

from itertools import combinations
from typing import NamedTuple

from cardwright.bots.reasons import Suggestion, look_ahead
from cardwright.bots.search import best_candidate
from cardwright.bots.trick_search import (
    Deals,
    card_counts,
    distinct_cards,
    finish,
    imagined,
    why_instead,
)
from cardwright.core.card_sets import CARDS_IN, CLUBS, DIAMONDS, HEARTS, CardSet, set_of
from cardwright.core.tricks import holder_of
from cardwright.hearts.bot import reasons as why
from cardwright.hearts.bot.judgement import moon_losers
from cardwright.hearts.bot.model import NOBODY, HeartsModel, receiver
from cardwright.hearts.bot.passing import by_danger, choose_pass, moon_pass, usual_pass
from cardwright.hearts.legality import LOWEST_CLUB
from cardwright.hearts.passing import PASS_SIZE
from cardwright.hearts.scoring import QUEEN_OF_SPADES
from cardwright.hearts.view import HeartsView
from cardwright.moves import Pass
from cardwright.views import View

_SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)
MOON_HOPE = 4  # with more losers than this, a moon is not worth the playouts
PASS_SHORTLIST = 5
STEPS_TO_PASS = 15  # for each seat


class Plan(NamedTuple):
    cards: CardSet
    moon: bool


def search_play(view: View[HeartsView]) -> Suggestion:
    model = HeartsModel(view)
    seat, cards = model.seat, model.playable
    card, reason = model.choose(cards)
    usual = Plan(card, model.shooter == seat)
    choices = distinct_cards(model, cards, card, QUEEN_OF_SPADES | model.jack)
    if len(choices) == 1:
        return reason.suggest(model.play_of(card))
    plans = [usual, *(Plan(choice, False) for choice in choices)]
    if model.moon_is_open() and moon_losers(model.held[seat], model.outstanding()) <= MOON_HOPE:
        plans += [Plan(choice, True) for choice in choices]

    known = model.held[:]
    known[receiver(view, seat)] |= set_of(view.table.passed) & model.unplayed
    deals = Deals(model, view, known, card_counts(view))

    def play_out(hands: list[CardSet], plan: Plan) -> tuple[int, int]:
        twin = imagined(model, hands)
        twin.shooter = seat if plan.moon else NOBODY
        return finish(twin, plan.cards)

    best, playouts = best_candidate(
        list(dict.fromkeys(plans)), lambda: (deals.deal(), deals.steps), play_out
    )
    if best.moon:
        reason = why.SHOOT_MOON
    elif best.cards != card:
        reason = why_instead(model, best.cards, card)
    return reason.suggest(model.play_of(best.cards), playouts)


def search_pass(view: View[HeartsView]) -> Suggestion:
    model = HeartsModel(view)
    seat, hand = model.seat, model.held[model.seat]
    cards, reason = choose_pass(hand, model.pack.whole, model.jack)
    usual = Plan(cards, reason is why.SHOOT_MOON)
    plans = [usual, *(Plan(cards, False) for cards in _passes_worth_trying(hand))]
    shed = moon_pass(hand, model.pack.whole)
    if moon_losers(hand ^ shed, model.pack.whole & ~hand | shed) <= MOON_HOPE:
        plans.append(Plan(shed, True))
    # Whoever has passed already is imagined as it was before, so the order makes no odds.
    deals = Deals(model, view, model.held, [len(view.hand)] * model.players)
    opening = LOWEST_CLUB[model.players]

    def imagine() -> tuple[list[CardSet], int]:
        hands = deals.deal()
        passes = [usual_pass(cards, model.jack)[0] for cards in hands]
        for other, cards in enumerate(passes):
            if other != seat:
                hands[other] ^= cards
                hands[receiver(view, other)] |= cards
        return hands, deals.steps + STEPS_TO_PASS * model.players

    def play_out(hands: list[CardSet], plan: Plan) -> tuple[int, int]:
        twin = imagined(model, hands)
        twin.held[seat] ^= plan.cards
        twin.held[receiver(view, seat)] |= plan.cards
        twin.shooter = seat if plan.moon else NOBODY
        twin.turn = holder_of(opening, twin.held)
        return finish(twin, opening)

    best, playouts = best_candidate(list(dict.fromkeys(plans)), imagine, play_out)
    move = Pass(CARDS_IN[best.cards])
    if best.moon:
        reason = why.SHOOT_MOON
    elif best.cards != usual.cards:
        voids = any(hand & suit and not hand & suit & ~best.cards for suit in _SIDE_SUITS)
        aim = "Keep the hand that is easiest to duck with"
        reason = why.VOID_SUIT if voids else look_ahead(aim, move, Pass(CARDS_IN[usual.cards]))
    return reason.suggest(move, playouts)


def _passes_worth_trying(hand: CardSet) -> list[CardSet]:
    """Any three of the most dangerous cards, and each short suit made up with the worst."""
    ranked = by_danger(hand)
    passes = [sum(cards) for cards in combinations(ranked[:PASS_SHORTLIST], PASS_SIZE)]
    for suit in _SIDE_SUITS:
        room = PASS_SIZE - (hand & suit).bit_count()
        if 0 <= room < PASS_SIZE:
            passes.append(hand & suit | sum([card for card in ranked if not card & suit][:room]))
    return passes
