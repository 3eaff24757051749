"""The 54 cards, and the ways that people write them."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Self

from cardwright.errors import BadInput, excerpt

RANKS = "23456789TJQKA"
SUITS = "CDHS"
JOKER = "X"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


class Card(str):
    """A card, equal to its text ("QS"). There is one of each: get it from `parse_card`."""

    __slots__ = ("bit", "order", "rank", "suit", "suit_bits")

    rank: str  # one of RANKS, or JOKER
    suit: str  # one of SUITS; empty for a joker
    order: int  # its place in a sorted pack
    bit: int  # the CardSet that holds this card alone
    suit_bits: int  # the CardSet of its whole suit

    def __new__(cls, text: str, order: int) -> Self:
        card = super().__new__(cls, text)
        card.rank = text[0]
        card.suit = "" if card.rank == JOKER else text[1]
        card.order = order
        card.bit = 1 << order
        card.suit_bits = (2 ** len(RANKS) - 1) << (order - order % len(RANKS))
        return card

    def __reduce__(self) -> tuple[object, ...]:
        return parse_card, (str(self),)


Cards = tuple[Card, ...]

_TEXTS = [*(rank + suit for suit in SUITS for rank in RANKS), "XB", "XR"]
ALL_CARDS: Cards = tuple(Card(text, order) for order, text in enumerate(_TEXTS))
PACK, JOKERS = ALL_CARDS[:52], ALL_CARDS[52:]

by_order = attrgetter("order")

RANK_SPELLINGS = {**{rank: rank for rank in RANKS}, "10": "T", "0": "T"}
SUIT_SPELLINGS = {
    mark + selector: marks[0]
    for marks in ("C♣♧", "D♦♢", "H♥♡", "S♠♤")
    for mark in marks
    for selector in (("",) if mark in SUITS else ("", "\ufe0e", "\ufe0f"))
}


def _spellings() -> Iterator[tuple[str, str]]:
    for rank_text, rank in RANK_SPELLINGS.items():
        for suit_text, suit in SUIT_SPELLINGS.items():
            yield rank_text + suit_text, rank + suit
            yield suit_text + rank_text, rank + suit
    # Unicode's rows run from the ace up, with a knight that our pack lacks.
    for suit, ace in (("S", "🂡"), ("H", "🂱"), ("D", "🃁"), ("C", "🃑")):
        for step, rank in enumerate("A23456789TJ-QK"):
            if rank != "-":
                yield chr(ord(ace) + step), rank + suit
    yield from (("XB", "XB"), ("XR", "XR"), ("🃏", "XB"), ("🃏\ufe0f", "XB"), ("🂿", "XR"))


_BY_TEXT = {str(card): card for card in ALL_CARDS}
CARD_SPELLINGS = {spelling: _BY_TEXT[text] for spelling, text in _spellings()}


def find_card(text: str) -> Card | None:
    """The card that `text` spells, if any."""
    return CARD_SPELLINGS.get(text) or CARD_SPELLINGS.get(text.strip().upper())


def parse_card(text: object) -> Card:
    """Read a card in any accepted spelling: "QS", "sq", "10h", "Q♠", "🂭"."""
    if type(text) is Card:
        return text
    card = find_card(text) if isinstance(text, str) else None
    if card is None:
        shown = excerpt(text)
        message = f'"{shown}" is not a card. Write the rank and then the suit, as in QS or TH.'
        raise BadInput("BAD_CARD", message, text=shown)
    return card


def parse_cards(texts: Iterable[object]) -> Cards:
    return tuple(map(parse_card, texts))


def in_order(cards: Iterable[Card]) -> Cards:
    """Cards as a hand is shown: by suit, then by rank, jokers last."""
    return tuple(sorted(cards, key=by_order))


def several(cards: Iterable[Card]) -> Cards:
    """A card is a text, so one given alone would otherwise be taken letter by letter."""
    return parse_cards(cards.split() if isinstance(cards, str) else cards)
