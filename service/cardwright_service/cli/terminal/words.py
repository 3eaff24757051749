"""Cards, seats and moves as rich markup."""

import re
from collections.abc import Iterable

from rich.markup import escape

from cardwright import Card, Move
from cardwright.cards import SUIT_NAMES
from cardwright.moves import Demand

YOU = 0
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

_YOUR_SEAT = re.compile(rf"\b[Ss]eat {YOU}\b")
_CARD_TEXT = re.compile(r"\b(?:[2-9TJQKA][CDHS]|X[BR])\b")


def card(text: str) -> str:
    rank, suit = text[0], text[1]
    shown = rank.replace("T", "10") + SUIT_SYMBOLS.get(suit, suit)
    return f"[red]{shown}[/]" if suit in "DHR" else shown


def cards(texts: Iterable[Card]) -> str:
    return " ".join(map(card, texts))


def with_cards(sentence: str | Move) -> str:
    """The library's own words, with each card in them drawn as on the table."""
    return _CARD_TEXT.sub(lambda found: card(found[0]), str(sentence))


def said(text: str) -> str:
    """A game's own English, which is never markup."""
    return _YOUR_SEAT.sub(r"\g<0> (you)", with_cards(escape(text)))


def demand(wanted: Demand) -> str:
    if wanted.rank:
        return f"rank {wanted.rank.replace('T', '10')}"
    return SUIT_NAMES[wanted.suit] if wanted.suit else "any card"


def name(seat: int) -> str:
    return "you" if seat == YOU else f"seat {seat}"


def does(seat: int, verb: str) -> str:
    """The start of a sentence: "You pass" or "Seat 2 passes"."""
    ending = "" if seat == YOU else "es" if verb.endswith(("s", "ch", "o")) else "s"
    return f"{name(seat).capitalize()} {verb}{ending}"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
