"""The rules of thumb of Makao. They read only the hand on turn, the table and the card counts."""

from collections.abc import Iterator
from functools import lru_cache

from cardwright.bots.reasons import Reason
from cardwright.cards import JOKER, PACK, Card, Cards
from cardwright.makao.bot import reasons as why
from cardwright.makao.bot.table import BotTable
from cardwright.makao.powers import PLAIN, Effect, Parry, Power
from cardwright.makao.turns import ATTACK, SKIP
from cardwright.makao.variants import CARD_POINTS, points_of
from cardwright.moves import ANY_CARD, Demand, Move, Play

MANY_CARDS = 8  # a seat with more probably holds whatever rank is demanded
NEARLY_OUT = 2  # cards
TURN_GAINERS = (Effect.SKIP, Effect.PLAY_AGAIN, Effect.CHAIN, Effect.ROUND_OF_FOURS)

# What makes a play attractive.
GOING_OUT = 1000
EXTRA_CARD = 10
FOLLOWER = 10  # each card left that fits the new face
ATTACKING = -5
ATTACKING_NEARLY_OUT = 40
GAINING_TURN = 20
DEMANDING_RANK = 30
SPENDING_WILD = -50
SPENDING_ANSWER = -20
SPENDING_ACE = -20
FEEDING_THIN_STOCK = -200

Rated = tuple[int, Cards, Cards]  # a play's appeal, its cards, and the cards that they count as


def choose(table: BotTable) -> Move:
    rated = _natural_plays(table) or _joker_plays(table)
    best = max(rated, default=None)
    if best is None:
        return table.no_play()
    _, cards, faces = best
    return play_of(cards, faces, _best_demand(table, cards, faces[-1]), _target(table, faces[-1]))


def rated_plays(table: BotTable) -> list[Rated]:
    return _natural_plays(table) + _joker_plays(table)


def variations(table: BotTable, cards: Cards, faces: Cards) -> Iterator[Play]:
    """The same cards with each demand that narrows the next seat's choice, and each target."""
    demands: list[Demand | None] = [d for d in table.powers.of[faces[-1]].demands if d != ANY_CARD]
    aimed = _target(table, faces[-1]) is not None
    targets = [seat for seat in table.seats_in() if seat != table.turn] if aimed else [None]
    for demand in demands or [None]:
        for target in targets:
            yield play_of(cards, faces, demand, target)


@lru_cache(maxsize=4096)
def play_of(cards: Cards, faces: Cards, demand: Demand | None, target: int | None) -> Play:
    stand_ins = [None if face is card else face for card, face in zip(cards, faces, strict=True)]
    return Play(cards, tuple(stand_ins), demand, target)


def reason_for(table: BotTable, move: Move) -> Reason:
    if not isinstance(move, Play):
        return why.NO_ANSWER if table.pending in (ATTACK, SKIP) else why.NOTHING_FITS
    power = table.powers.of[move.faces[-1]]
    if len(move.cards) == len(table.held[table.turn]) and power.effect is not Effect.CHAIN:
        return why.GO_OUT
    if table.pending in (ATTACK, SKIP):
        return why.PASS_IT_ON
    if len(move.cards) > 1:
        return why.SHED_SET
    if move.demand:
        return why.DEMAND_RANK if move.demand.rank else why.DEMAND_SUIT
    if power.attack:
        return why.ATTACK_NEXT
    if power.effect in TURN_GAINERS:
        return why.GAIN_TURN
    if _points_at_risk(table, move.cards[0]) > min(CARD_POINTS.values()):
        return why.SHED_POINTS
    if table.is_thin() and power == PLAIN:
        return why.THIN_STOCK
    saved = [table.powers.of[cards[0]] for _, cards, _ in rated_plays(table)]
    saves = not _is_worth_saving(power) and any(map(_is_worth_saving, saved))
    return why.SAVE_ANSWERS if saves else why.KEEP_SUIT


def _is_worth_saving(power: Power) -> bool:
    return bool(power.wild or power.stands_in or power.answers or power.demands)


def _set_from(table: BotTable, first: Card) -> Cards:
    """The card with the others of its rank, ending in the suit that the hand holds most of."""
    hand = table.held[table.turn]
    others = [card for card in hand if card.bit & table.set_with(first)]
    others.remove(first)
    if len(others) > 1:
        suits = [card.suit for card in hand]
        others.sort(key=lambda card: suits.count(card.suit))
    return (first, *others)


def _natural_plays(table: BotTable) -> list[Rated]:
    """Each card that opens, with all that can go with it as a set."""
    hand, powers = table.held[table.turn], table.powers.of
    jokers = hand[-1].rank == JOKER and [card for card in hand if powers[card].stands_in]
    rated = []
    for card in (table.drawn,) if table.drawn else hand:
        if not card.bit & table.playable() or powers[card].stands_in:
            continue
        cards: Cards = (card,)
        faces = cards
        if card.bit & table.set_with(card):
            cards = faces = _set_from(table, card)
            if jokers and len(cards) + len(jokers) == len(hand):
                cards, faces = (*cards, *jokers), faces + (card,) * len(jokers)
        rated.append(_rate(table, cards, faces))
    return rated


def _joker_plays(table: BotTable) -> list[Rated]:
    """A joker as each card that opens. A hand keeps its jokers last."""
    card = table.drawn or table.held[table.turn][-1]
    if not table.powers.of[card].stands_in:
        return []
    return [_rate(table, (card,), (face,)) for face in PACK if face.bit & table.playable()]


def _rate(table: BotTable, cards: Cards, faces: Cards) -> Rated:
    hand, face = table.held[table.turn], faces[-1]
    power = table.powers.of[face]
    if len(cards) == len(hand):
        return GOING_OUT + power.attack, cards, faces
    followers = 0
    for card in hand:
        if card.suit == face.suit and card not in cards:
            followers += 1
    appeal = EXTRA_CARD * (len(cards) - 1) + FOLLOWER * followers
    if table.is_thin() and power != PLAIN:
        appeal += FEEDING_THIN_STOCK
    elif power.attack:
        victim = table.held[table.next_seat(table.turn, power.backwards)]
        appeal += power.attack + (ATTACKING_NEARLY_OUT if len(victim) <= NEARLY_OUT else ATTACKING)
    elif power.wild:
        appeal += SPENDING_WILD
    elif power.answers:
        appeal += SPENDING_ANSWER
    elif power.effect in TURN_GAINERS:
        appeal += GAINING_TURN if followers else -GAINING_TURN
    elif power.demands:
        appeal += DEMANDING_RANK if power.demands[0].rank else SPENDING_ACE
    if table.powers.variant.scored:
        appeal += _points_at_risk(table, face)
    return appeal, cards, faces


def _points_at_risk(table: BotTable, card: Card) -> int:
    if not table.powers.variant.scored:
        return 0
    fewest = min([len(cards) for seat, cards in enumerate(table.held) if seat != table.turn])
    return points_of(card) if fewest <= NEARLY_OUT else 0


def _best_demand(table: BotTable, cards: Cards, face: Card) -> Demand | None:
    """The rank or suit that the hand will hold most of, and so the others least."""
    powers = table.powers.of
    demands = powers[face].demands
    if not demands:
        return None
    kept = [card for card in table.held[table.turn] if card not in cards and not powers[card].wild]
    marks = "".join(kept)
    best = max(demands, key=lambda demand: marks.count(demand.rank or demand.suit or "-"))
    return None if best.rank and not _rank_demand_bites(table) else best


def _rank_demand_bites(table: BotTable) -> bool:
    return not table.is_thin() and len(table.held[table.next_seat(table.turn)]) <= MANY_CARDS


def _target(table: BotTable, face: Card) -> int | None:
    """The seat nearest to going out, if this card aims a war."""
    if table.pending is not ATTACK or table.powers.of[face].parry is not Parry.AIM:
        return None
    others = [seat for seat in table.seats_in() if seat != table.turn]
    return min(others, key=lambda seat: len(table.held[seat]))
