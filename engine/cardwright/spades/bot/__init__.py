"""The Spades bot."""

from collections.abc import Sequence

from cardwright.bots import Bot
from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Lookahead
from cardwright.bots.reasons import AS_A_NOVICE, BY_CHANCE, FORCED, Suggestion, suggestion
from cardwright.bots.sampling import replayed_to
from cardwright.bots.search import glance, search
from cardwright.bots.trick_model import ImaginedDeal
from cardwright.cards import Cards
from cardwright.moves import BLIND_NIL, LOOK, Bid, Move, NameTrump, Pass
from cardwright.phases import NAMING_TRUMP, PLAYING
from cardwright.spades.bot import reasons as why
from cardwright.spades.bot.bidding import Bidding, nearest_number
from cardwright.spades.bot.deals import SpadesDeals
from cardwright.spades.bot.forecast import Forecast, Prospects
from cardwright.spades.bot.judgement import TRICK
from cardwright.spades.bot.lookahead import OpeningLookahead, PlayLookahead
from cardwright.spades.bot.novice import novice_bid, novice_card
from cardwright.spades.bot.outcomes import Ending
from cardwright.spades.bot.tactics import SpadesTactics
from cardwright.spades.view import SpadesView
from cardwright.views import View

LOW_BIDS = 3
# No rule of thumb can count out the last tricks, so there `tactics` takes a glance ahead.
LAST_TRICKS = 4
LAST_TRICKS_WITH_A_NIL = 6
DEALS_A_GLANCE = 4
DEALS_FOR_THE_GAME = 24  # in a hand that may end it


def at_random(view: View[SpadesView], salt: str) -> Suggestion:
    chance, moves = Chance(view, salt), view.legal_moves
    if view.pass_count:
        return suggestion(Pass(tuple(chance.shuffled(view.hand)[: view.pass_count])), BY_CHANCE())
    modest = [move for move in moves if isinstance(move, Bid) and move.tricks][:LOW_BIDS]
    return suggestion(chance.pick([LOOK] if LOOK in moves else modest or moves), BY_CHANCE())


def as_novice(view: View[SpadesView], salt: str) -> Suggestion:
    view, chance = view._replace(history=()), Chance(view, salt)
    move: Move
    if view.phase is PLAYING:
        model = SpadesTactics(view)
        move = model.play_of(novice_card(model, chance))
    elif LOOK in view.legal_moves:
        move = LOOK
    elif view.pass_count or view.phase is NAMING_TRUMP:
        move = by_tactics(view, salt).move
    else:
        move = novice_bid(view, chance)
    return suggestion(move, AS_A_NOVICE())


def by_tactics(view: View[SpadesView], salt: str) -> Suggestion:
    if view.phase is PLAYING:
        return _play(view, salt)
    if LOOK in view.legal_moves:
        if BLIND_NIL in view.legal_moves and Forecast(view).favours_blind_nil():
            at_any_score = Forecast(_at_the_start(view)).favours_blind_nil()
            return suggestion(BLIND_NIL, why.BLIND_NIL_PAYS() if at_any_score else why.BLIND_NIL())
        return suggestion(LOOK, why.SEE_CARDS())
    if view.pass_count:
        return _pass(view)
    return _name_trump(view) if view.phase is NAMING_TRUMP else _bid(view)


def _bid(view: View[SpadesView]) -> Suggestion:
    choices = [move for move in view.legal_moves if isinstance(move, Bid)]
    if len(choices) == 1:
        return suggestion(choices[0], FORCED())
    bidding, hand = Bidding(view.table.options), view.table.options.pack.set_of(view.hand)
    bids = [seat.bid for seat in view.table.seats]
    tricks, hope = bidding.tricks(hand, bids), bidding.own_nil_hope(hand, view.to_act[0], bids)
    prospects = Prospects(tricks, hope)
    bid, _ = Forecast(view).best_bid(choices, prospects)
    if not bid.tricks and hope > 0:
        return suggestion(bid, why.BID_NIL())
    if bid.tricks and abs(bid.tricks * TRICK - tricks) <= TRICK:
        return suggestion(bid, why.COUNT_TRICKS(tricks=bid.tricks))
    level = _at_the_start(view)
    if level != view and Forecast(level).best_bid(choices, prospects)[0] != bid:
        reason = why.BID_FOR_GAME
    elif bid == nearest_number(choices, tricks):
        reason = why.BID_NEAREST
    else:
        reason = why.BID_SAFELY if 0 < bid.tricks * TRICK < tricks else why.BID_BOLDLY
    return suggestion(bid, reason(tricks=round(tricks / TRICK), move=bid))


def _at_the_start(view: View[SpadesView]) -> View[SpadesView]:
    """The same hand with no score, to tell whether the score is the reason for a bid."""
    return view._replace(seats=tuple([seat._replace(total=0, bags=0) for seat in view.seats]))


def _name_trump(view: View[SpadesView]) -> Suggestion:
    pack = view.table.options.pack
    suit = pack.suit_letter(Bidding(view.table.options).best_trumps(pack.set_of(view.hand)))
    return suggestion(NameTrump(suit), why.NAME_LONG_SUIT(suit=suit))


def _pass(view: View[SpadesView]) -> Suggestion:
    model = SpadesTactics(view)
    judge, bid = Bidding(model.options).judge(model.trumps), model.stakes.bids[model.seat]
    cards = model.pack.cards_in[judge.usual_pass(model.held[model.seat], bid)]
    reason = why.PASS_LOSERS if bid.tricks else why.PASS_WINNERS
    return suggestion(Pass(cards), reason(cards=cards))


def _play(view: View[SpadesView], salt: str) -> Suggestion:
    if len(view.legal_moves) == 1:
        return suggestion(view.legal_moves[0], FORCED())
    model = SpadesTactics(view)
    deals = _deals_to_glance_at(model)
    if deals and (better := glance(PlayLookahead(view, salt, model), deals)):
        return better
    card, reason = model.choose(model.playable)
    return suggestion(model.play_of(card), model.explain(card, reason))


def _deals_to_glance_at(model: SpadesTactics) -> int:
    left = model.held[model.seat].bit_count()
    if left <= LAST_TRICKS and model.stakes.may_end_game(model.tally, left):
        return DEALS_FOR_THE_GAME
    if model.nils:  # a nil's own play is plain
        in_doubt = left <= LAST_TRICKS_WITH_A_NIL and model.seat not in model.nils
    else:
        in_doubt = left <= LAST_TRICKS and any(0 < need <= left for need in model.needs)
    return DEALS_A_GLANCE if in_doubt else 0


def lookahead(view: View[SpadesView], salt: str = "") -> Lookahead[ImaginedDeal, Ending]:
    if view.phase is PLAYING:
        return PlayLookahead(view, salt, SpadesTactics(view))
    return OpeningLookahead(view, by_tactics(view, salt), salt)


def by_search(view: View[SpadesView], salt: str, playouts: int | None) -> Suggestion:
    return search(lookahead(view, salt), playouts)


def sample_hands(view: View[SpadesView], chance: Chance) -> Sequence[Cards]:
    model = SpadesTactics(view)
    deal, _ = SpadesDeals(model, view, chance).imagine()
    return [model.pack.cards_in[hand] for hand in deal.hands]


BOT = Bot(
    at_random, as_novice, by_tactics, by_search, lookahead, sample_hands, replayed_to(sample_hands)
)
