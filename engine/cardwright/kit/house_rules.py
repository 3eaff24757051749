"""A variant of Makao from another, with the powers of some cards changed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardwright.cards import ALL_CARDS, JOKER, RANK_SPELLINGS, RANKS, SUITS, Card, find_card
from cardwright.core.options import OptionValue, bad_option
from cardwright.errors import BadInput, either, excerpt, whole
from cardwright.makao.options import options_with
from cardwright.makao.powers import EVERY_RANK, Effect, Parry, Power
from cardwright.makao.rulesets import VARIANTS, variant_ruleset
from cardwright.moves import ANY_CARD, Demand
from cardwright.registry import Ruleset, tried

MOST_CARDS = 20  # that one card adds to an attack
_DEMANDS = (*(Demand(rank=rank) for rank in RANKS), *(Demand(suit=s) for s in SUITS), ANY_CARD)


def makao_ruleset(
    id: str,
    name: str,
    description: str,
    base: str = "makao",
    powers: Mapping[str, Power] | None = None,
    **defaults: OptionValue,
) -> Ruleset:
    """`powers` gives the whole power of each card ("KC") or rank ("K", "X") that differs.

    A card's own row wins over its rank's, and no option changes either. A joker that is given a
    power is in the pack by default. `defaults` are for the base's options.
    """
    if base not in VARIANTS:
        raise bad_option("base", f'base must be {either(list(VARIANTS))}, not "{excerpt(base)}".')
    variant, options = VARIANTS[base]
    rows = _by_card(powers or {})
    known = {option.name: option.default for option in options}
    if any(card.rank == JOKER and power != Power() for card, power in rows.items()):
        known["jokers"] = True
    for unknown in defaults.keys() - known.keys():
        raise bad_option(unknown, f'{base} has no option "{unknown}". Use {either(list(known))}.')
    variant = replace(variant, house={**variant.house, **rows})
    for card in ALL_CARDS if "jokers" in known else ALL_CARDS[:-2]:
        for problem in _problems(card, variant.power_of(card)):
            raise BadInput("BAD_POWER", f"{card} {problem}.", card=card)
    if known.get("jokers") is None and (jokers := [c for c in rows if c.rank == JOKER]):
        raise BadInput("BAD_POWER", f"{base} has no jokers to make plain.", card=jokers[0])
    return tried(variant_ruleset(id, name, description, variant, options_with(**known | defaults)))


def _by_card(powers: Mapping[str, Power]) -> dict[Card, Power]:
    by_rank: dict[Card, Power] = {}
    by_card: dict[Card, Power] = {}
    for name, power in powers.items():
        text = str(name).strip().upper()
        rank, card = RANK_SPELLINGS.get(text, text), find_card(text)
        cards = [card] if card else [other for other in ALL_CARDS if other.rank == rank]
        if not cards or not isinstance(power, Power):
            message = f'"{excerpt(name)}" must be a card or a rank, and have a Power.'
            raise BadInput("BAD_POWER", message, card=excerpt(name))
        (by_card if card else by_rank).update(dict.fromkeys(cards, _tidy(cards[0], power)))
    return by_rank | by_card


def _tidy(card: Card, power: Power) -> Power:
    """With each value checked, and in the one form that the rules and their description expect."""
    attack, bonus = whole(power.attack), whole(power.answer_bonus)
    demands = power.demands if isinstance(power.demands, tuple | list) else [None]
    wanted = {
        f"attack and answer_bonus from 0 to {MOST_CARDS}": all(
            type(count) is int and 0 <= count <= MOST_CARDS for count in (attack, bonus)
        ),
        f'answers and fits_on as texts of ranks, from "{EVERY_RANK}"': all(
            isinstance(ranks, str) and set(ranks) <= set(EVERY_RANK)
            for ranks in (power.answers, power.fits_on)
        ),
        "a Parry as its parry": isinstance(power.parry, Parry | None),
        "an Effect as its effect": isinstance(power.effect, Effect | None),
        "a tuple of Demands, each for one rank, one suit or neither": all(
            demand in _DEMANDS for demand in demands
        ),
    }
    for what, given in wanted.items():
        if not given:
            raise BadInput("BAD_POWER", f"The power of {card} must have {what}.", card=card)
    return replace(
        power,
        attack=attack,
        answer_bonus=bonus,
        answers="".join(rank for rank in EVERY_RANK if rank in power.answers),
        fits_on="".join(rank for rank in EVERY_RANK if rank in power.fits_on),
        demands=tuple(demand for demand in _DEMANDS if demand in demands),
    )


def _problems(card: Card, power: Power) -> Iterator[str]:
    """Why a power cannot work, in whole or in part."""
    if power.stands_in and card.rank != JOKER:
        yield "cannot stand in for another card: only a joker can"
    if power.stands_in and power != Power(stands_in=True):
        yield "stands in, so it has the power of the card that it stands for, and no other"
    if card.rank == JOKER and not (power.wild or power.stands_in):
        yield "has no suit or rank to match, so a joker must be wild or stand in"
    if card.rank == JOKER and (power.demands or power.answers_suit or power.effect is Effect.CHAIN):
        yield "leaves the face as it was, so a joker cannot demand, chain or answer by suit"
    if JOKER in power.fits_on:
        yield "cannot fit on a joker, which is never the face"
    if power.attack and power.effect:
        yield "cannot both attack and have an effect, because an attack takes the effect's place"
    if power.backwards and not power.attack:
        yield "is backwards, but has no attack to send that way"
    if not power.answers and (power.parry or power.answer_bonus or power.answers_suit):
        yield "must name the ranks that it answers, to have a parry, a bonus or answers_suit"
    if power.parry and (power.attack or power.answer_bonus):
        yield "parries, so it cannot also attack or add to an attack"
    if power.demands_round and not any(demand.rank for demand in power.demands):
        yield "has demands_round, but demands no rank"
    suits = {demand.suit for demand in power.demands if demand.suit}
    if suits and suits | {card.suit} != set(SUITS):
        yield "must be able to demand every suit, every suit but its own, or none"
