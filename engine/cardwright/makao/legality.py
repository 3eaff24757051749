"""Which plays are open to the seat on turn. Listing and checking ask the same questions."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter

from cardwright.cards import JOKER, PACK, SUIT_NAMES, Card, Cards
from cardwright.core.hand import card_not_held
from cardwright.errors import IllegalMove, either
from cardwright.makao.powers import Parry
from cardwright.makao.table import ATTACK, CHAIN, FOURS, NOTHING, SKIP, MakaoTable
from cardwright.moves import ANY_CARD, Demand, Play

_by_rank = attrgetter("rank")


def may_open_with(table: MakaoTable, card: Card) -> bool:
    """Whether a card, as it counts, may be played alone or first in a set."""
    if table.pending is NOTHING:
        return _fits(table, card)
    if table.pending is ATTACK:
        return table.attack_rank in table.powers[card].answers
    face = table.face
    assert face
    # A skip or a round takes another 4, and a chain another 5 or that five's suit.
    return card.rank == face.rank or (table.pending is CHAIN and card.suit == face.suit)


def _fits(table: MakaoTable, card: Card) -> bool:
    face, demand, power = table.face, table.demand, table.powers[card]
    assert face
    if power.fits_on == face.rank:
        return True
    if demand is None:
        return card.rank == face.rank or card.suit == face.suit or power.wild
    if demand.suit:
        return card.suit == demand.suit or card.rank == "A" or power.wild
    return demand == ANY_CARD or card.rank in (demand.rank, "J")


def may_be_in_set(table: MakaoTable, card: Card) -> bool:
    """Whether a card, as it counts, may now be one of a set."""
    if table.drawn or card.rank not in table.variant.set_ranks:
        return False
    return table.pending is not ATTACK or (
        may_open_with(table, card) and table.powers[card].parry is None
    )


def _targets(table: MakaoTable, card: Card) -> list[int | None]:
    if table.pending is ATTACK and table.powers[card].parry is Parry.AIM:
        return [seat for seat in table.seats_in() if seat != table.turn]
    return [None]


def legal_plays(table: MakaoTable) -> Iterator[Play]:
    """Each play of one card, with each stand-in, demand and target that it can have."""
    powers = table.powers
    for card in [table.drawn] if table.drawn else dict.fromkeys(table.held[table.turn]):
        for face in PACK if powers[card].stands_in else (card,):
            if may_open_with(table, face):
                for target in _targets(table, face):
                    yield from _plays(card, face, powers[face].demands, target)


@cache
def _plays(
    card: Card, face: Card, demands: tuple[Demand, ...], target: int | None
) -> tuple[Play, ...]:
    stand_ins = () if face is card else (face,)
    return tuple(Play((card,), stand_ins, demand, target) for demand in (None, *demands))


def open_sets(table: MakaoTable, cards: Cards) -> tuple[Cards, ...]:
    """The groups among `cards` from which a set can be played now."""
    fit = sorted((card for card in cards if may_be_in_set(table, card)), key=_by_rank)
    groups = (tuple(group) for _, group in groupby(fit, _by_rank))
    return tuple(
        group
        for group in groups
        if len(group) > 1 and any(may_open_with(table, card) for card in group)
    )


def check_play(table: MakaoTable, play: Play) -> None:
    held = table.held[table.turn]
    for card in play.cards:
        if play.cards.count(card) > held.count(card):
            raise card_not_held(card)
    _check_stand_ins(table, play)
    faces = play.faces
    _check_set(table, faces)
    if (
        not may_open_with(table, faces[0])
        or (len(faces) > 1 and not all(may_be_in_set(table, face) for face in faces))
        or (table.drawn and play.cards[0] is not table.drawn)
    ):
        raise obligation(table) or _does_not_fit(table, faces[0])
    _check_demand(table, play.demand, faces[-1])
    _check_target(table, play.target, faces[-1])


def obligation(table: MakaoTable) -> IllegalMove | None:
    """The refusal for a seat that ignores what it must answer, if there is such a thing."""
    if table.pending is ATTACK:
        message = f"Answer the attack, or draw {table.amount} cards."
        return IllegalMove("MUST_ANSWER_OR_DRAW", message, count=table.amount)
    if table.drawn:
        message = "Play the card that you drew, alone and if it fits, or end your turn."
        return IllegalMove("MUST_ANSWER_OR_END", message)
    if table.pending in (SKIP, FOURS):
        return IllegalMove("MUST_ANSWER_OR_END", "Play a 4, or end your turn.")
    return None


def _check_stand_ins(table: MakaoTable, play: Play) -> None:
    for card, face in zip(play.cards, play.stand_ins or [None] * len(play.cards), strict=True):
        if not table.powers[card].stands_in:
            if face:
                message = f"{card} cannot stand for another card."
                raise IllegalMove("BAD_STAND_IN", message, card=card)
        elif face is None or face.rank == JOKER:
            message = f"Name one of the 52 cards for the joker to stand for, as in {card}=7H."
            raise IllegalMove("BAD_STAND_IN", message, card=card)


def _check_set(table: MakaoTable, faces: Cards) -> None:
    if len(faces) == 1:
        return
    ranks = table.variant.set_ranks
    if not ranks:
        raise IllegalMove("BAD_SET", "This variant has no sets. Play one card.")
    if len({face.rank for face in faces}) != 1:
        raise IllegalMove("BAD_SET", "The cards of a set must be of one rank.")
    if faces[0].rank not in ranks:
        message = f"A set must be of rank {either(ranks)}."
        raise IllegalMove("BAD_SET", message, ranks=" ".join(ranks))


def _does_not_fit(table: MakaoTable, card: Card) -> IllegalMove:
    demand = table.demand
    details = {"card": card, "face": table.face or ""}
    if demand and demand.rank:
        what, details["rank"] = f"the demand for rank {demand.rank}", demand.rank
    elif demand and demand.suit:
        what, details["suit"] = f"the demand for {SUIT_NAMES[demand.suit]}", demand.suit
    else:
        what = f"on {table.face}"
    message = f"{card} does not fit {what}. Play a card that does, or draw."
    return IllegalMove("CARD_DOES_NOT_FIT", message, **details)


def _check_demand(table: MakaoTable, demand: Demand | None, card: Card) -> None:
    demands = table.powers[card].demands
    if demand and demand not in demands:
        can = f"can only demand {either(demands)}" if demands else "makes no demand"
        allowed = " ".join(map(str, demands))
        raise IllegalMove("BAD_DEMAND", f"{card} {can}.", card=card, demands=allowed)


def _check_target(table: MakaoTable, target: int | None, card: Card) -> None:
    targets = _targets(table, card)
    if target in targets:
        return
    if None in targets:
        raise IllegalMove("BAD_TARGET", f"{card} takes no target here.", card=card)
    message = f"Name the seat that the war falls on: {either(targets)}."
    raise IllegalMove("BAD_TARGET", message, seats=" ".join(map(str, targets)))
