"""Search in Spades: for a bid, for trump and for a card."""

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
from cardwright.core.card_sets import SPADES, SUIT_SETS, CardSet
from cardwright.moves import BIDS, NIL, Bid, Move, NameTrump
from cardwright.spades.bot import reasons as why
from cardwright.spades.bot.bidding import (
    TRICK,
    best_trumps,
    nil_chance,
    prospects,
    sound_bid,
    tricks_in,
)
from cardwright.spades.bot.model import SpadesModel
from cardwright.spades.leading import first_leader
from cardwright.spades.options import PLAYERS
from cardwright.spades.view import SpadesView
from cardwright.views import View

DEALS_COMPARED = 3  # of which the one that best suits the bids is played out
NIL_HOPE = 20  # with a lower chance in 100, nil is not worth the playouts
LIKELY_NIL = 50
STEPS_TO_WEIGH = 5  # a hand, for one trump suit


class BidDeals:
    """Imagined deals in which each seat tends to hold what it bid."""

    def __init__(self, model: SpadesModel, view: View[SpadesView]) -> None:
        self._deals = Deals(model, view, model.held, card_counts(view))
        self._trumps = model.trumps
        self._bidders = [
            (seat, shown.bid.tricks, model.played[seat])
            for seat, shown in enumerate(view.table.seats)
            if seat != model.seat and shown.bid and not shown.bid.blind and model.trumps
        ]

    def imagine(self) -> tuple[list[CardSet], int]:
        count = DEALS_COMPARED if self._bidders else 1
        hands = min([self._deals.deal() for _ in range(count)], key=self._misfit)
        return hands, count * (self._deals.steps + STEPS_TO_WEIGH * len(self._bidders))

    def _misfit(self, hands: list[CardSet]) -> int:
        misfit = 0
        for seat, bid, played in self._bidders:
            dealt = hands[seat] | played
            if bid:
                misfit += (tricks_in(dealt, self._trumps) - TRICK * bid) ** 2
            else:
                misfit += max(LIKELY_NIL - nil_chance(dealt, self._trumps), 0) ** 2
        return misfit


def search_play(view: View[SpadesView]) -> Suggestion:
    model = SpadesModel(view)
    cards = model.playable
    usual, reason = model.choose(cards)
    best, playouts = best_candidate(
        distinct_cards(model, cards, usual),
        BidDeals(model, view).imagine,
        lambda hands, card: finish(imagined(model, hands), card),
    )
    if best != usual:
        reason = why_instead(model, best, usual)
    return reason.suggest(model.play_of(best), playouts)


def search_before_play(view: View[SpadesView], usual: Suggestion) -> Suggestion:
    """Try other bids or trumps against the one that the rules of thumb give."""
    model = SpadesModel(view)
    first_bidder = (view.dealer + 1) % PLAYERS
    in_order = [(first_bidder + step) % PLAYERS for step in range(PLAYERS)]
    steps_a_bid = 2 * STEPS_TO_WEIGH * (len(SUIT_SETS) if model.options.auction else 1)

    def play_out(hands: list[CardSet], move: Move) -> tuple[int, int]:
        twin = imagined(model, hands)
        bids = [seat.bid for seat in view.table.seats]
        if isinstance(move, Bid):
            bids[model.seat] = move
        later = [seat for seat in in_order if not bids[seat]]
        for seat in later:
            bids[seat] = sound_bid(hands[seat], seat, bids, model.options)
        twin.close_bidding([bid for bid in bids if bid])
        declarer = max(in_order, key=lambda seat: twin.bids[seat].tricks)
        if isinstance(move, NameTrump):
            twin.name_trumps(SUIT_SETS[move.suit])
        elif model.options.auction:
            twin.name_trumps(best_trumps(hands[declarer]) if twin.bids[declarer].tricks else SPADES)
        twin.turn = first_leader(twin.held, first_bidder, model.options)
        result, steps = finish(twin)
        return result, steps + steps_a_bid * (len(later) + 1)

    moves = dict.fromkeys([usual.move, *_worth_trying(view, model)])
    best, playouts = best_candidate(list(moves), BidDeals(model, view).imagine, play_out)
    if best == usual.move:
        return usual._replace(playouts=playouts)
    if best == NIL:
        return why.BID_NIL.suggest(best, playouts)
    aim = "Judge the hand by how it plays, not only by its high cards"
    return look_ahead(aim, best, usual.move).suggest(best, playouts)


def _worth_trying(view: View[SpadesView], model: SpadesModel) -> list[Move]:
    if NIL not in view.legal_moves:
        return list(view.legal_moves)
    highest = max(seat.bid.tricks if seat.bid else 0 for seat in view.table.seats)
    tricks, chance = prospects(model.held[model.seat], highest, model.options)
    counted = tricks // TRICK
    near = [*BIDS[max(counted - 1, 1) : counted + 3], *([NIL] if chance >= NIL_HOPE else [])]
    return [bid for bid in near if bid in view.legal_moves]
