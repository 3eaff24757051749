"""Why a Makao move is suggested. A reason is given only where its sentence is true."""

from cardwright.core.card_sets import CARDS_IN, SUIT_SETS
from cardwright.explanations import Explanation, Sentence
from cardwright.makao.bot.choices import Choice, openers
from cardwright.makao.bot.judgement import NEARLY_OUT, fewest_cards, is_crowded
from cardwright.makao.bot.position import Position
from cardwright.makao.bot.tactics import GAME_LOST, OUT_NEXT, RIVAL_OUT, Tactics, after
from cardwright.makao.powers import Effect
from cardwright.makao.turns import ATTACK, SKIP
from cardwright.makao.variants import POINTS

CALL_MAKAO = Sentence("CALL_MAKAO", 'You hold one card, so call "Makao!" before you are caught.')
CATCH_SILENT = Sentence(
    "CATCH_SILENT", "Seat {seat} holds one card and has not called, so catch it."
)
NOTHING_FITS = Sentence("NOTHING_FITS", "You have no card that can be played now.")
NO_ANSWER = Sentence("NO_ANSWER", "You hold no answer, so you must let this stand.")
GO_OUT = Sentence("GO_OUT", "This play empties your hand.")
RUN_OUT = Sentence("RUN_OUT", "After this you can go out next, whatever the others do.")
BLOCK_RIVAL = Sentence("BLOCK_RIVAL", "{usual:move} would let a rival go out before you.")
STAY_IN = Sentence("STAY_IN", "{usual:move} would let the game end with a rival ahead of you.")
SHUT_OUT = Sentence(
    "SHUT_OUT", "A rival has one card, and {usual:move} would give it more chance to go out."
)
HOLD_BACK = Sentence(
    "HOLD_BACK", "A rival has one card, and what you could play is more use to you in hand."
)
PASS_IT_ON = Sentence("PASS_IT_ON", "Answer, so that the penalty does not fall on you now.")
ATTACK_NEXT = Sentence("ATTACK_NEXT", "Attack seat {seat} for {count:# card}.")
SHED_SET = Sentence("SHED_SET", "These {count} cards go down together, which saves you turns.")
DEMAND_RANK = Sentence("DEMAND_RANK", "Demand {rank:ranks}, so that few cards can be played next.")
DEMAND_SUIT = Sentence("DEMAND_SUIT", "Demand {suit:suit}, in which you still hold {count:# card}.")
GAIN_TURN = Sentence("GAIN_TURN", "This card can win you a turn over the others.")
SHED_POINTS = Sentence(
    "SHED_POINTS", "A seat is nearly out, so shed the costliest card that you can: {points} points."
)
THIN_STOCK = Sentence(
    "THIN_STOCK", "Few cards are left to draw, so any power card played would soon come back."
)
SAVE_ANSWERS = Sentence("SAVE_ANSWERS", "Play a plain card, and save {card:card} for later.")
KEEP_SUIT = Sentence(
    "KEEP_SUIT", "Leave {suit:suit} on top, in which you still hold {count:# card}."
)
ONLY_CARD = Sentence("ONLY_CARD", "Play your one card that fits, to be a card nearer to going out.")
SHED_CARD = Sentence("SHED_CARD", "This play leaves you one card fewer.")

_TURN_GAINERS = Effect.SKIP, Effect.PLAY_AGAIN, Effect.CHAIN, Effect.ROUND_OF_FOURS


def reason_for(tactics: Tactics) -> Explanation:
    """For the choice that the rules of thumb made."""
    position, best, usual = tactics.position, tactics.best, tactics.ranked[0]
    if best is not usual and tactics.fates[usual] in (RIVAL_OUT, GAME_LOST):
        avoiding = BLOCK_RIVAL if tactics.fates[usual] is RIVAL_OUT else STAY_IN
        return avoiding(usual=tactics.move(usual))
    if tactics.plainest is None:
        return NO_ANSWER() if position.pending in (ATTACK, SKIP) else NOTHING_FITS()
    then = after(position, best)
    if tactics.seat in then.out:
        return GO_OUT()
    if tactics.fates.get(best) is OUT_NEXT:
        return RUN_OUT()
    if best is None:
        return _for_a_last_card(tactics) or HOLD_BACK()
    why = _for_its_power(position, best, then) or _for_a_last_card(tactics)
    return why or _for_what_is_kept(position, best, then)


def _for_a_last_card(tactics: Tactics) -> Explanation | None:
    chosen, plainest = map(tactics.prospects.get, (tactics.best, tactics.plainest))
    if chosen and plainest and chosen.last_card_fits < plainest.last_card_fits:
        return SHUT_OUT(usual=tactics.move(tactics.plainest))
    return None


def _for_its_power(position: Position, play: Choice, then: Position) -> Explanation | None:
    seat, powers, demand = position.turn, position.powers.of, play.demand
    if position.pending in (ATTACK, SKIP):
        comes_back = then.turn == seat and then.pending is position.pending
        return None if comes_back else PASS_IT_ON()
    if attackers := [powers[face] for face in play.faces if powers[face].attack]:
        victim = position.next_seat(seat, attackers[-1].backwards)
        return ATTACK_NEXT(seat=victim, count=position.attack_of(play.faces))
    if len(play.cards) > 1:
        return SHED_SET(count=len(play.cards))
    if demand and demand.rank:
        return DEMAND_RANK(rank=demand.rank)
    if demand and demand.suit and (count := _held_in(then, seat, demand.suit)):
        return DEMAND_SUIT(suit=demand.suit, count=count)
    if powers[play.faces[-1]].effect in _TURN_GAINERS and position.counts[seat] > 1:
        return GAIN_TURN()
    return None


def _for_what_is_kept(position: Position, play: Choice, then: Position) -> Explanation:
    powers, card = position.powers, play.cards[0]
    others = openers(position) & ~card.bit
    if not others:
        return ONLY_CARD()
    if powers.variant.scored and fewest_cards(position) <= NEARLY_OUT:
        costs = [POINTS[other] for other in CARDS_IN[others]]
        if min(costs) < POINTS[card] >= max(costs):
            return SHED_POINTS(points=POINTS[card])
    if not card.bit & powers.special and (saved := CARDS_IN[others & powers.special]):
        return THIN_STOCK() if is_crowded(position) else SAVE_ANSWERS(card=saved[-1])
    suit = play.faces[-1].suit
    if suit and not play.demand and (count := _held_in(then, position.turn, suit)):
        return KEEP_SUIT(suit=suit, count=count)
    return SHED_CARD()


def _held_in(position: Position, seat: int, suit: str) -> int:
    return len(position.cards(seat, SUIT_SETS[suit]))
