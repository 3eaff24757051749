"""The Makao bot. It calls "Makao!" and catches, but `novice` may forget, and catches if asked."""

from dataclasses import replace
from functools import partial
from typing import Any

from cardwright.bots import Bot
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import AS_A_NOVICE, BY_CHANCE, Suggestion, suggestion
from cardwright.bots.sampling import Sample
from cardwright.bots.search import search
from cardwright.cards import Cards, in_order
from cardwright.core.rules import Rules
from cardwright.events import Moved
from cardwright.makao.bot.lookahead import MakaoLookahead
from cardwright.makao.bot.memory import Deals
from cardwright.makao.bot.reasons import CALL_MAKAO, CATCH_SILENT, reason_for
from cardwright.makao.bot.tactics import Tactics, position_of
from cardwright.makao.hand import MakaoHand
from cardwright.makao.powers import Variant
from cardwright.makao.view import MakaoView
from cardwright.moves import Call, Catch, Play
from cardwright.views import View

FORGETS_TO_CALL = 0.25  # the share of its calls that `novice` misses


def bot_for(variant: Variant) -> Bot:
    return Bot(
        random=lambda view, salt: _call_or_catch(view) or _at_random(view, salt),
        novice=partial(_as_novice, variant),
        tactics=lambda view, _: _call_or_catch(view) or _by_tactics(variant, view),
        search=lambda view, *work: _call_or_catch(view) or _by_search(variant, view, *work),
        lookahead=lambda view: None if _call_or_catch(view) else MakaoLookahead(variant, view),
        sample_hands=partial(_sample_hands, variant),
        sample=partial(_sample, variant),
        history_levels=("search",),
    )


def _call_or_catch(view: View[MakaoView]) -> Suggestion | None:
    due = [move for move in view.legal_moves if type(move) in (Call, Catch)]
    if not due:
        return None
    move = min(due, key=lambda move: isinstance(move, Catch))
    return suggestion(move, CATCH_SILENT(seat=move.seat) if type(move) is Catch else CALL_MAKAO())


def _at_random(view: View[MakaoView], salt: str) -> Suggestion:
    """A card first, and then a way to play it, or a joker's many ways would crowd out the rest."""
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if not plays:
        return suggestion(view.legal_moves[0], BY_CHANCE())
    chance = Chance(view, salt)
    cards = chance.pick(list(dict.fromkeys(play.cards for play in plays)))
    play = chance.pick([play for play in plays if play.cards == cards])
    return suggestion(replace(play, call=True) if len(view.hand) == 2 else play, BY_CHANCE())


def _as_novice(variant: Variant, view: View[MakaoView], salt: str) -> Suggestion:
    """Any card that fits, played in its best way. It lays a set only to go out."""
    if view.seat not in view.to_act and (out_of_turn := _call_or_catch(view)):
        return out_of_turn
    tactics, chance = Tactics(variant, view), Chance(view, salt)
    plays = [play for play in tactics.ranked if play]
    choice = plays[0] if plays else None
    if choice and len(choice.cards) < len(view.hand):
        card = chance.pick(list(dict.fromkeys(play.cards[:1] for play in plays)))
        choice = next(play for play in plays if play.cards == card)
    move = tactics.move(choice)
    if isinstance(move, Play) and chance.fraction() < FORGETS_TO_CALL:
        move = replace(move, call=False)
    return suggestion(move, AS_A_NOVICE())


def _by_tactics(variant: Variant, view: View[MakaoView]) -> Suggestion:
    tactics = Tactics(variant, view)
    return suggestion(tactics.move(tactics.best), reason_for(tactics))


def _by_search(
    variant: Variant, view: View[MakaoView], salt: str, playouts: int | None
) -> Suggestion:
    lookahead = MakaoLookahead(variant, view, salt)
    return _by_tactics(variant, view) if lookahead.is_settled() else search(lookahead, playouts)


def _sample_hands(variant: Variant, view: View[MakaoView], chance: Chance) -> list[Cards]:
    position = Deals(position_of(variant, view), view, guessing=False).deal(chance)
    return [tuple(position.cards(seat)) for seat in range(position.players)]


def _sample(variant: Variant, rules: Rules[Any], view: View[MakaoView], chance: Chance) -> Sample:
    """Set up as it stands now: with two packs, a deal to replay is too hard to find."""
    position = Deals(position_of(variant, view), view, guessing=False).deal(chance)
    hand: MakaoHand = rules.new_hand()
    hand.resume_from(position)
    hand.phase, hand.to_act = view.phase, view.to_act
    hand.held = [in_order(position.cards(seat)) for seat in range(position.players)]
    hand.stock, hand.discards = tuple(position.stock[::-1]), position.discards
    hand.seed = str(position.luck)
    hand.called = [seat.called for seat in view.table.seats]
    moves = [event.move for event in view.history if isinstance(event, Moved)]
    hand.moves_made = sum(move.takes_turn for move in moves)
    if view.table.deciding and not hand.drawn:
        hand.drawn = chance.pick(hand.held[hand.turn])
    return Sample(hand, list(view.history))
