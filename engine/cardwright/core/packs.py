"""The pack of a trick game: which cards it has, which suit each follows, and which is higher."""

from collections.abc import Iterable, Mapping

from cardwright.cards import ALL_CARDS, PACK, SUITS, Card, Cards, in_order, parse_cards
from cardwright.core.card_sets import ByCard, CardSet
from cardwright.moves import PLAYS

USUAL_SUITS = {suit: tuple(card for card in PACK if card.suit == suit) for suit in SUITS}


class Pack:
    """Made from each suit's cards, lowest first. A card follows the suit that it is listed in.

    The bits of its `CardSet`s run in that order, and a card left out keeps its bit. So with the
    usual suits they are the bits of `card_sets`.
    """

    def __init__(self, suits: Mapping[str, Cards] = USUAL_SUITS, left_out: str = "") -> None:
        self._by_bit = tuple(card for cards in suits.values() for card in cards)
        kept = set(self._by_bit) - set(parse_cards(left_out.split()))
        self.cards = in_order(kept)  # as a shuffle starts
        # `bit_of` and `suit_of` go by `card.order`, and give 0 for a card that the pack lacks.
        self.bit_of = [1 << self._by_bit.index(card) if card in kept else 0 for card in ALL_CARDS]
        self.whole = self.set_of(self.cards)
        self.suits = {suit: self.set_of(cards) for suit, cards in suits.items()}
        self.suit_of = [sum(s for s in self.suits.values() if s & bit) for bit in self.bit_of]
        self.cards_in = ByCard(self._by_bit)
        self.plays_in = ByCard([PLAYS[card] for card in self._by_bit])

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        found, bit_of = 0, self.bit_of
        for card in cards:
            found |= bit_of[card.order]
        return found

    def highest(self, cards: CardSet) -> Card:
        """The highest of some cards of one suit."""
        return self._by_bit[cards.bit_length() - 1]

    def suit_letter(self, cards: CardSet) -> str:
        """The suit that some cards follow, as one of `SUITS`. Empty for no cards."""
        return next((letter for letter, suit in self.suits.items() if cards & suit), "")


USUAL_PACK = Pack()
