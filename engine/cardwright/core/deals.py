"""The cards that a hand starts with: shuffled, or given by the caller."""

from collections import Counter
from typing import NamedTuple

from cardwright.cards import Cards, in_order, parse_cards
from cardwright.core.shuffle import shuffled
from cardwright.errors import BadInput


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards = ()  # top first
    seed: str = ""  # empty for a given deal
    restocks: tuple[Cards, ...] = ()  # from the record of a hand that was shuffled elsewhere
    hands_played: int = 0  # before this one


def shuffled_deal(pack: Cards, players: int, hand_size: int, seed: str, hands_played: int) -> Deal:
    cards = tuple(shuffled(pack, seed, "deal"))
    dealt = players * hand_size
    hands = tuple([cards[start : start + hand_size] for start in range(0, dealt, hand_size)])
    return Deal(hands, cards[dealt:], seed, (), hands_played)


def given_deal(pack: Cards, players: int, hands: object, stock: object, hands_played: int) -> Deal:
    """Read a deal, and check what every game asks of one: a hand a seat, from this pack."""
    if not isinstance(hands, list | tuple) or len(hands) != players:
        raise bad_deal(f"Give one hand for each of the {players} seats.", players=players)
    deal = Deal(tuple(map(read_pile, hands)), () if stock is None else read_pile(stock))
    given = Counter(card for pile in (*deal.hands, deal.stock) for card in pile)
    for card in given - Counter(pack):
        problem = "appears too often" if card in pack else "is not in this game's pack"
        raise bad_deal(f"{card} {problem}.", card=card)
    return deal._replace(hands_played=hands_played)


def new_stock(cards: Cards, seed: str, recorded: tuple[Cards, ...], number: int) -> Cards:
    """A hand's restock of this number: shuffled, as a record has it, or else turned over."""
    if seed:
        return tuple(shuffled(cards, seed, f"restock {number}"))
    fits = number < len(recorded) and in_order(recorded[number]) == in_order(cards)
    return recorded[number] if fits else cards


def read_pile(cards: object) -> Cards:
    if isinstance(cards, str):
        cards = cards.split()
    if not isinstance(cards, list | tuple):
        raise bad_deal("Give each hand, and the stock, as a list of cards.")
    return parse_cards(cards)


def bad_deal(message: str, **details: object) -> BadInput:
    return BadInput("BAD_DEAL", message, **details)
