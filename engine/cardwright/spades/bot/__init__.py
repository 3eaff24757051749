"""The Spades bot."""

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import ONLY_MOVE, RANDOM
from cardwright.bots.trick_search import by_rule_of_thumb
from cardwright.core.card_sets import highest, set_of
from cardwright.core.hand import NAMING_TRUMP, PLAYING
from cardwright.moves import BIDS, BLIND_NIL, LOOK, NIL, NameTrump, Pass
from cardwright.spades.bot import reasons as why
from cardwright.spades.bot.bidding import best_trumps, sound_bid
from cardwright.spades.bot.model import SpadesModel
from cardwright.spades.bot.search import search_before_play, search_play
from cardwright.spades.view import SpadesView
from cardwright.views import View

BLIND_NIL_POINTS = 200
LOW_BIDS = BIDS[1:4]
# A side this near the target is likely to reach it in this hand.
WITHIN_REACH = {"tricks": 5, "standard": 50}


def at_random(view: View[SpadesView]) -> Suggestion:
    if view.pass_count:
        return RANDOM.suggest(Pass(tuple(Chance(view).shuffled(view.hand)[: view.pass_count])))
    moves = view.legal_moves
    modest = [move for move in moves if move == LOOK or move in LOW_BIDS]
    return RANDOM.suggest(Chance(view).pick(modest or moves))


def by_tactics(view: View[SpadesView]) -> Suggestion:
    if not _knows(view):
        return at_random(view)
    if view.phase is PLAYING:
        return by_rule_of_thumb(SpadesModel(view), view)
    if LOOK in view.legal_moves:
        gamble = BLIND_NIL in view.legal_moves and _is_last_chance(view)
        return why.BLIND_NIL.suggest(BLIND_NIL) if gamble else why.SEE_CARDS.suggest(LOOK)
    hand = set_of(view.hand)
    if view.phase is NAMING_TRUMP:
        return why.NAME_LONG_SUIT.suggest(NameTrump(highest(best_trumps(hand)).suit))
    if len(view.legal_moves) == 1:
        return ONLY_MOVE.suggest(NIL)
    bids = [seat.bid for seat in view.table.seats]
    bid = sound_bid(hand, view.to_act[0], bids, view.table.options)
    return (why.COUNT_TRICKS if bid.tricks else why.BID_NIL).suggest(bid)


def by_search(view: View[SpadesView]) -> Suggestion:
    if not _knows(view):
        return at_random(view)
    if view.phase is PLAYING:
        return search_play(view)
    usual = by_tactics(view)
    return search_before_play(view, usual) if view.hand else usual


def _knows(view: View[SpadesView]) -> bool:
    options = view.table.options
    rules = options.high_trumps, options.bidding, options.min_contract, options.nil_exchange
    return rules == ("none", "free", 0, "never")


def _is_last_chance(view: View[SpadesView]) -> bool:
    """Whether the leaders are about to win, by a margin that only a blind nil would close."""
    options, own = view.table.options, view.seats[view.to_act[0]]
    leading = max(seat.total for seat in view.seats)
    side_has_nil = any(
        shown.bid and not shown.bid.tricks and seat.side == own.side
        for seat, shown in zip(view.seats, view.table.seats, strict=True)
    )
    return (
        leading + WITHIN_REACH[options.scoring] >= options.target_score
        and BLIND_NIL_POINTS // 2 < leading - own.total <= BLIND_NIL_POINTS
        and not side_has_nil
    )


BOT = Bot(at_random, by_tactics, by_search)
