"""The packs of Spades: the usual one, and those with trumps above the ace."""

from typing import NamedTuple

from cardwright.cards import Cards, parse_cards
from cardwright.core.packs import USUAL_SUITS, Pack


class HighTrumps(NamedTuple):
    left_out: str
    from_the_top: str  # these are spades, above the ace

    @property
    def cards(self) -> Cards:
        return parse_cards(self.from_the_top.split())

    def pack(self) -> Pack:
        suits = {
            suit: tuple(card for card in cards if card not in self.cards)
            for suit, cards in USUAL_SUITS.items()
        }
        suits["S"] += self.cards[::-1]
        return Pack(suits, self.left_out)


HIGH_TRUMPS = {
    "none": HighTrumps(left_out="", from_the_top=""),
    "jokers": HighTrumps(left_out="2C 2D", from_the_top="XR XB"),
    "jokers_deuce": HighTrumps(left_out="2C 2D", from_the_top="XR XB 2S"),
    "jokers_deuces": HighTrumps(left_out="2C 2H", from_the_top="XR XB 2D 2S"),
}
PACKS = {name: high_trumps.pack() for name, high_trumps in HIGH_TRUMPS.items()}
