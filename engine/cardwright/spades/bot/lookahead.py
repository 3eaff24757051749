"""What search, `evaluate` and `review` need to know of a choice in Spades."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Outcome, Plan
from cardwright.bots.reasons import Suggestion
from cardwright.bots.trick_model import ImaginedDeal, bottom, each_card, top
from cardwright.bots.trick_search import CardLookahead
from cardwright.explanations import Explanation
from cardwright.moves import BLIND_NIL, NIL, Bid, Move, Pass
from cardwright.spades.bot.bidding import Bidding, nearest_number
from cardwright.spades.bot.deals import SpadesDeals
from cardwright.spades.bot.opening import Opening
from cardwright.spades.bot.outcomes import Ending, outcomes_of
from cardwright.spades.bot.outlook import CERTAIN_WIN
from cardwright.spades.bot.tactics import SpadesTactics
from cardwright.spades.options import EXCHANGE_SIZE
from cardwright.spades.view import SpadesView
from cardwright.views import View

NIL_WORTH_TRYING = -100  # as a hope in `judgement`


class PlayLookahead(CardLookahead[SpadesTactics]):
    def __init__(self, view: View[SpadesView], salt: str, model: SpadesTactics) -> None:
        scratch = SpadesTactics(view._replace(history=()))  # each playout restarts it
        super().__init__(model, scratch, model.choose(model.playable))
        self._outcomes: dict[Ending, list[Outcome]] = {}  # late in a hand, few endings are left
        self._view, self._salt = view, salt

    @cached_property
    def _deals(self) -> SpadesDeals:
        """Cards that all come to the same need none."""
        return SpadesDeals(self.model, self._view, Chance(self._view, self._salt))

    def imagine(self) -> tuple[ImaginedDeal, int]:
        return self._deals.imagine()

    def play_out(self, world: ImaginedDeal, plan: Plan) -> tuple[int, int, Ending]:
        hand = self.scratch
        hand.restart(self.model, world)
        return *hand.finish(self.card_of(plan.move)), (hand.stakes, hand.tally)

    def outcomes(self, ending: Ending) -> list[Outcome]:
        if ending not in self._outcomes:
            self._outcomes[ending] = list(outcomes_of(self.model.seat, ending))
        return self._outcomes[ending]


class OpeningLookahead:
    """For a look, a bid, a trump or a pass. `usual` is what `tactics` gives."""

    scale = CERTAIN_WIN // 100

    def __init__(self, view: View[SpadesView], usual: Suggestion, salt: str) -> None:
        self._view, self._usual, self._opening = view, usual, Opening(view)
        self._deals = SpadesDeals(self._opening.model, view, Chance(view, salt))
        self.plans = [Plan(move) for move in dict.fromkeys([usual.move, *self._worth_trying()])]

    def imagine(self) -> tuple[ImaginedDeal, int]:
        return self._deals.imagine()

    def play_out(self, world: ImaginedDeal, plan: Plan) -> tuple[int, int, Ending]:
        hand = self._opening.scratch
        return *self._opening.play_out(world, plan.move), (hand.stakes, hand.tally)

    def outcomes(self, ending: Ending) -> Iterator[Outcome]:
        return outcomes_of(self._opening.model.seat, ending)

    def equivalent(self, move: Move) -> Move:
        if isinstance(move, Pass):
            pack = self._opening.model.pack
            return Pass(pack.cards_in[pack.set_of(move.cards)])
        return move

    def explain(self, plan: Plan) -> Explanation | None:
        usual = self._usual
        if plan.move == usual.move:
            return Explanation(usual.reason, usual.values, usual.explanation)
        return None

    def _worth_trying(self) -> list[Move]:
        view, model = self._view, self._opening.model
        if view.pass_count:
            return self._passes()
        if BLIND_NIL in view.legal_moves:
            in_doubt = model.stakes.outlook.may_favour_blind_nil(model.seat)
            return list(view.legal_moves) if in_doubt else []
        choices = [move for move in view.legal_moves if isinstance(move, Bid)]
        if not choices:
            return list(view.legal_moves)
        bidding, hand = Bidding(view.table.options), model.held[model.seat]
        bids = [seat.bid for seat in view.table.seats]
        usual = self._usual.move
        counted = nearest_number(choices, bidding.tricks(hand, bids)).tricks
        around = {counted, usual.tricks if isinstance(usual, Bid) and usual.tricks else counted}
        tried: list[Move] = [
            bid
            for bid in choices
            if bid.tricks and min(around) - 1 <= bid.tricks <= max(around) + 1
        ]
        hopeful = bidding.own_nil_hope(hand, model.seat, bids) >= NIL_WORTH_TRYING
        if NIL in choices and (hopeful or len(choices) == 2 or model.stakes.outlook.is_near_end()):
            tried.append(NIL)
        return tried

    def _passes(self) -> list[Move]:
        """Any two of the usual cards and each suit's highest, or for the partner its lowest."""
        model, usual = self._opening.model, self._usual.move
        assert isinstance(usual, Pass)
        end = bottom if model.stakes.bids[model.seat].tricks else top
        ends = sum(end(model.held[model.seat] & suit) for suit in model.suits)
        shortlist = each_card(ends | model.pack.set_of(usual.cards))
        return [
            Pass(model.pack.cards_in[sum(cards)])
            for cards in combinations(shortlist, EXCHANGE_SIZE)
        ]
