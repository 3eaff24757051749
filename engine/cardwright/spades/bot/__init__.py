"""The Spades bot."""

from collections.abc import Sequence

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Lookahead
from cardwright.bots.reasons import BY_CHANCE, FORCED, suggestion
from cardwright.bots.search import is_ahead, search
from cardwright.bots.trick_model import ImaginedDeal
from cardwright.cards import Cards
from cardwright.core.hand import NAMING_TRUMP, PLAYING
from cardwright.moves import BLIND_NIL, LOOK, Bid, NameTrump, Pass
from cardwright.spades.bot import reasons as why
from cardwright.spades.bot.bidding import Bidding
from cardwright.spades.bot.deals import SpadesDeals
from cardwright.spades.bot.forecast import Forecast, Prospects
from cardwright.spades.bot.judgement import TRICK
from cardwright.spades.bot.lookahead import OpeningLookahead, PlayLookahead
from cardwright.spades.bot.outlook import CERTAIN_WIN
from cardwright.spades.bot.tactics import SpadesTactics
from cardwright.spades.view import SpadesView
from cardwright.views import View

LOW_BIDS = 3
# With the game at stake, `tactics` counts out the last tricks on a few deals.
TRICKS_COUNTED_OUT = 4
DEALS_COUNTED_OUT = 48
LEAST_GAIN = CERTAIN_WIN // 100


def at_random(view: View[SpadesView]) -> Suggestion:
    chance, moves = Chance(view), view.legal_moves
    if view.pass_count:
        return suggestion(Pass(tuple(chance.shuffled(view.hand)[: view.pass_count])), BY_CHANCE())
    modest = [move for move in moves if isinstance(move, Bid) and move.tricks][:LOW_BIDS]
    return suggestion(chance.pick([LOOK] if LOOK in moves else modest or moves), BY_CHANCE())


def by_tactics(view: View[SpadesView]) -> Suggestion:
    if view.phase is PLAYING:
        return _play(view)
    if LOOK in view.legal_moves:
        if BLIND_NIL in view.legal_moves and Forecast(view).favours_blind_nil():
            return suggestion(BLIND_NIL, why.BLIND_NIL())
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
    bid, _ = Forecast(view).best_bid(choices, Prospects(tricks, hope))
    if not bid.tricks and hope > 0:
        return suggestion(bid, why.BID_NIL())
    if bid.tricks and abs(bid.tricks * TRICK - tricks) <= TRICK:
        return suggestion(bid, why.COUNT_TRICKS(tricks=bid.tricks))
    return suggestion(bid, why.BID_FOR_GAME(tricks=round(tricks / TRICK), move=bid))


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


def _play(view: View[SpadesView]) -> Suggestion:
    model, left = SpadesTactics(view), len(view.hand)
    card, reason = model.choose(model.playable)
    in_doubt = card != model.playable and left <= TRICKS_COUNTED_OUT
    if in_doubt and model.stakes.may_end_game(model.tally, left) and (better := _counted_out(view)):
        return better
    return suggestion(model.play_of(card), model.explain(card, reason))


def _counted_out(view: View[SpadesView]) -> Suggestion | None:
    """A card that clearly does better than the rules of thumb, if there is one."""
    choice = PlayLookahead(view)
    if len(choice.plans) == 1:
        return None
    deals = [choice.imagine()[0] for _ in range(DEALS_COUNTED_OUT)]
    results = {plan: [choice.play_out(deal, plan)[0] for deal in deals] for plan in choice.plans}
    best = max(results, key=lambda plan: sum(results[plan]))
    ours, usual = results[best], results[choice.plans[0]]
    is_clear = min(ours) == CERTAIN_WIN or is_ahead(ours, usual, standard_errors=1.0)
    if is_clear and sum(ours) - sum(usual) >= LEAST_GAIN * len(deals):
        return suggestion(best.move, why.PLAY_FOR_GAME(move=best.move))
    return None


def lookahead(view: View[SpadesView]) -> Lookahead[ImaginedDeal]:
    if view.phase is PLAYING:
        return PlayLookahead(view)
    return OpeningLookahead(view, by_tactics(view))


def by_search(view: View[SpadesView]) -> Suggestion:
    return search(lookahead(view))


def sample_hands(view: View[SpadesView], chance: Chance) -> Sequence[Cards]:
    model = SpadesTactics(view)
    deal, _ = SpadesDeals(model, view, chance).imagine()
    return [model.pack.cards_in[hand] for hand in deal.hands]


BOT = Bot(at_random, by_tactics, by_search, lookahead, sample_hands)
