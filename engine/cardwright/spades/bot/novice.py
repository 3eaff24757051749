"""A beginner at Spades. It grabs tricks and counts no cards, but it looks after its partner."""

from cardwright.bots.chance import Chance
from cardwright.bots.trick_model import bottom, top
from cardwright.core.card_sets import CardSet, unless_only
from cardwright.moves import NIL, Bid
from cardwright.spades.bot.bidding import Bidding, nearest_number
from cardwright.spades.bot.judgement import TRICK
from cardwright.spades.bot.tactics import SpadesTactics
from cardwright.spades.view import SpadesView
from cardwright.views import View

MOST_ERROR = 1.2 * TRICK  # in counting a hand, either way
HONOURS = 4  # of a suit: a partner who is winning with one is left to it


def novice_bid(view: View[SpadesView], chance: Chance) -> Bid:
    options, bids = view.table.options, [seat.bid for seat in view.table.seats]
    bidding, hand = Bidding(options), options.pack.set_of(view.hand)
    if bidding.usual_bid(hand, view.to_act[0], bids) == NIL:
        return NIL
    error = int(MOST_ERROR * (2 * chance.fraction() - 1))
    choices = [move for move in view.legal_moves if isinstance(move, Bid)]
    return nearest_number(choices, bidding.tricks(hand, bids) + error)


def novice_card(model: SpadesTactics, chance: Chance) -> CardSet:
    """The model is of a view without its history."""
    cards, partner = model.playable, model.partners[model.seat]
    if model.seat in model.nils or partner in model.nils or not model.wants_trick():
        return model.choose(cards)[0]
    plain = unless_only(cards, model.trumps)
    suit = chance.pick([plain & suit for suit in model.suits if plain & suit])
    if not model.trick:
        return bottom(suit) if _higher_than(model, top(suit)) > 1 else top(suit)
    winners = cards & model.beaters
    if not winners or model.winner in model.nils or _leaves_to_partner(model):
        return bottom(suit)
    return top(winners) if winners & model.led and model.to_come else bottom(winners)


def _leaves_to_partner(model: SpadesTactics) -> bool:
    if model.winner != model.partners[model.seat]:
        return False
    is_honour = (model.beaters & model.led).bit_count() < HONOURS
    return is_honour or not model.to_come or not model.playable & model.led


def _higher_than(model: SpadesTactics, card: CardSet) -> int:
    return model.order.above[card].bit_count()
