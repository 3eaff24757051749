"""The plays that are listed for the seat on turn, and why any other move is refused."""

from collections.abc import Iterator
from functools import cache

from cardwright.cards import JOKER, PACK, SUIT_NAMES, Card, Cards
from cardwright.core.card_sets import CARDS_IN, set_of
from cardwright.core.hand import card_not_held
from cardwright.errors import IllegalMove, either
from cardwright.makao.turns import ATTACK, FOURS, SKIP, Turns
from cardwright.moves import Demand, Draw, End, Play


def targets_of(turns: Turns, face: Card) -> list[int | None]:
    if turns.takes_target(face):
        return [seat for seat in turns.seats_in() if seat != turns.turn]
    return [None]


def legal_plays(turns: Turns, held: Cards) -> Iterator[Play]:
    """Each play of one card, with each stand-in, demand and target that it can have."""
    powers, playable = turns.powers, turns.playable()
    for card in [turns.drawn] if turns.drawn else dict.fromkeys(held):
        for face in PACK if card.bit & powers.stand_ins else (card,):
            if face.bit & playable:
                for target in targets_of(turns, face):
                    yield from _plays(card, face, powers.of[face].demands, target)


@cache
def _plays(
    card: Card, face: Card, demands: tuple[Demand, ...], target: int | None
) -> tuple[Play, ...]:
    stand_ins = () if face is card else (face,)
    return tuple(Play((card,), stand_ins, demand, target) for demand in (None, *demands))


def open_sets(turns: Turns, cards: Cards) -> tuple[Cards, ...]:
    """The groups among `cards` from which a set can be played now."""
    playable = turns.playable()
    sets = {(card.rank, turns.set_with(card)) for card in cards if card.bit & playable}
    groups = [
        tuple([card for card in cards if card.bit & together])
        for _, together in sorted(sets)
        if together
    ]
    return tuple([group for group in groups if len(group) > 1])


def check_play(turns: Turns, held: Cards, play: Play) -> None:
    for card in play.cards:
        if play.cards.count(card) > held.count(card):
            raise card_not_held(card)
    _check_stand_ins(turns, play)
    faces = play.faces
    _check_set(turns, faces)
    if (
        not faces[0].bit & turns.playable()
        or (len(faces) > 1 and set_of(faces) & ~turns.set_with(faces[0]))
        or (turns.drawn and play.cards[0] is not turns.drawn)
    ):
        raise _obligation(turns) or _does_not_fit(turns, faces[0])
    _check_demand(turns, play.demand, faces[-1])
    _check_target(turns, play.target, faces[-1])


def check_decline(turns: Turns, move: Draw | End) -> None:
    if isinstance(move, End) != turns.may_end():
        message = "There is nothing to accept or keep. Play a card, or draw."
        raise _obligation(turns) or IllegalMove("NOTHING_TO_END", message)


def _obligation(turns: Turns) -> IllegalMove | None:
    """The refusal for a seat that ignores what it must answer, if there is such a thing."""
    if turns.pending is ATTACK:
        message = f"Answer the attack, or draw {turns.amount} cards."
        return IllegalMove("MUST_ANSWER_OR_DRAW", message, count=turns.amount)
    if turns.drawn:
        message = "Play the card that you drew, alone and if it fits, or end your turn."
        return IllegalMove("MUST_ANSWER_OR_END", message)
    if turns.pending in (SKIP, FOURS):
        cards = CARDS_IN[turns.playable()]
        ranks = {card.rank for card in cards}
        wanted = f"a {min(ranks)}" if len(ranks) == 1 and len(cards) == 4 else either(cards)
        return IllegalMove("MUST_ANSWER_OR_END", f"Play {wanted}, or end your turn.")
    return None


def _check_stand_ins(turns: Turns, play: Play) -> None:
    for card, face in zip(play.cards, play.stand_ins or [None] * len(play.cards), strict=True):
        if not turns.powers.of[card].stands_in:
            if face:
                message = f"{card} cannot stand for another card."
                raise IllegalMove("BAD_STAND_IN", message, card=card)
        elif face is None or face.rank == JOKER:
            message = f"Name one of the 52 cards for the joker to stand for, as in {card}=7H."
            raise IllegalMove("BAD_STAND_IN", message, card=card)


def _check_set(turns: Turns, faces: Cards) -> None:
    if len(faces) == 1:
        return
    ranks = turns.powers.variant.set_ranks
    if not ranks:
        raise IllegalMove("BAD_SET", "This game has no sets. Play one card.")
    if len({face.rank for face in faces}) != 1:
        raise IllegalMove("BAD_SET", "The cards of a set must be of one rank.")
    if faces[0].rank not in ranks:
        message = f"A set must be of rank {either(ranks)}."
        raise IllegalMove("BAD_SET", message, ranks=" ".join(ranks))


def _does_not_fit(turns: Turns, card: Card) -> IllegalMove:
    demand = turns.demand
    details = {"card": card, "face": turns.face or ""}
    if demand and demand.rank:
        what, details["rank"] = f"the demand for rank {demand.rank}", demand.rank
    elif demand and demand.suit:
        what, details["suit"] = f"the demand for {SUIT_NAMES[demand.suit]}", demand.suit
    else:
        what = f"on {turns.face}"
    message = f"{card} does not fit {what}. Play a card that does, or draw."
    return IllegalMove("CARD_DOES_NOT_FIT", message, **details)


def _check_demand(turns: Turns, demand: Demand | None, card: Card) -> None:
    demands = turns.powers.of[card].demands
    if demand and demand not in demands:
        can = f"can only demand {either(demands)}" if demands else "makes no demand"
        allowed = " ".join(map(str, demands))
        raise IllegalMove("BAD_DEMAND", f"{card} {can}.", card=card, demands=allowed)


def _check_target(turns: Turns, target: int | None, card: Card) -> None:
    targets = targets_of(turns, card)
    if target in targets:
        return
    if None in targets:
        raise IllegalMove("BAD_TARGET", f"{card} takes no target here.", card=card)
    message = f"Name the seat that the war falls on: {either(targets)}."
    raise IllegalMove("BAD_TARGET", message, seats=" ".join(map(str, targets)))
