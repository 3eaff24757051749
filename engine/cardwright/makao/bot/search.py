"""Search in Makao. A hand can run long, so a playout stops early and counts the cards left."""

from cardwright.bots.reasons import Suggestion, look_ahead
from cardwright.bots.search import best_candidate
from cardwright.makao.bot.memory import Memory
from cardwright.makao.bot.table import BotTable
from cardwright.makao.bot.tactics import choose, rated_plays, reason_for, variations
from cardwright.makao.variants import points_of
from cardwright.makao.view import MakaoView
from cardwright.moves import Move, Play
from cardwright.views import View

MOST_CANDIDATES = 12
HORIZON = 16  # moves played out after the candidate
WIN = 100  # against one rival
CARDS_BEHIND = 4  # added to both hands in comparing them: a lead of one card is not much
POINTS_PER_UNIT = 2  # where cards left are scored

STEPS_TO_START = 15
STEPS_PER_MOVE = 7  # and one for each card in the mover's hand


def search(table: BotTable, view: View[MakaoView]) -> Suggestion:
    seat, usual = table.turn, choose(table)
    moves = _candidates(table, usual)
    if len(moves) == 1:
        return reason_for(table, usual).suggest(usual)
    memory = Memory(table, view)

    def play_out(world: BotTable, move: Move) -> tuple[int, int]:
        twin, steps = world.copy(), STEPS_TO_START
        twin.make(move)
        for _ in range(HORIZON):
            if not twin.to_act or not twin.held[seat]:
                break
            steps += STEPS_PER_MOVE + len(twin.held[twin.turn])
            twin.make(choose(twin))
        return _standing(twin, seat), steps

    cost = STEPS_TO_START + memory.unseen_count
    best, playouts = best_candidate(moves, lambda: (memory.imagine(), cost), play_out)
    if best == usual:
        return reason_for(table, best).suggest(best, playouts)
    return look_ahead(_aim(best, usual), best, usual).suggest(best, playouts)


def _candidates(table: BotTable, usual: Move) -> list[Move]:
    rated = sorted(rated_plays(table), reverse=True)
    if (
        rated
        and len(rated[0][1]) == len(table.held[table.turn])
        and not table.powers.variant.scored
    ):
        return [usual]
    moves = [usual]
    for _, cards, faces in rated:
        moves += variations(table, cards, faces)
        if len(cards) > 1:
            moves += variations(table, cards[:1], faces[:1])
    return list(dict.fromkeys([*list(dict.fromkeys(moves))[:MOST_CANDIDATES], table.no_play()]))


def _standing(table: BotTable, seat: int) -> int:
    """How the seat stands against each rival, added up."""
    own = len(table.held[seat])
    standing = 0
    for other, cards in enumerate(table.held):
        if own and cards:
            standing += WIN * (len(cards) - own) // (len(cards) + own + CARDS_BEHIND)
        elif other != seat:
            standing += -WIN if own else WIN
    if table.powers.variant.scored and not table.to_act:
        points = [sum(map(points_of, cards)) for cards in table.held]
        standing += (sum(points) - table.players * points[seat]) // POINTS_PER_UNIT
    return standing


def _aim(move: Move, usual: Move) -> str:
    if not isinstance(move, Play) or not isinstance(usual, Play):
        return "Keep your cards for a better moment"
    if move.target != usual.target and move.cards == usual.cards:
        return "Aim the war where it does most harm"
    if move.cards == usual.cards:
        return "Leave the next seat what it is least likely to answer"
    if len(move.cards) == 1 and move.cards[0] in usual.cards:
        return "Keep part of the set in hand"
    return "Play your cards in the order that gets you out soonest"
