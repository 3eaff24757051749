"""What a hand of Spades is worth, and the bid that follows. Tricks are counted in tenths."""

from collections.abc import Sequence
from functools import lru_cache

from cardwright.bots.trick_model import BELOW, EACH_SUIT
from cardwright.core.card_sets import CARDS_IN, SPADES, CardSet
from cardwright.moves import BIDS, NIL, Bid
from cardwright.spades.options import ALL_TRICKS, PLAYERS, SpadesOptions

TRICK = 10
CERTAIN = 100

# What a high card is worth, by the length of its suit from one card up.
_SIDE_HONOURS = {
    "A": (10, 10, 10, 9, 9, 8, 6),
    "K": (2, 6, 7, 6, 5, 3, 2),
    "Q": (0, 2, 3, 3, 2, 1, 0),
    "J": (0, 0, 1, 1, 0),
}
_TRUMP_HONOURS = {"A": (10,), "K": (5, 8, 9), "Q": (2, 4, 7), "J": (1, 2, 3, 4), "T": (0, 1, 1, 2)}
SHORT_TRUMPS = 3
LONG_TRUMP = 8  # each one past those
# Each chance to trump a side suit, by its length from a void up.
_RUFFS = ((8, 6, 4), (6, 4), (3,))
OPTIMISM = {"tricks": 3, "standard": 0}  # a missed bid costs little under `tricks`

# The chance in 100 that a card takes a trick against its holder's will, by the lower cards out.
_SIDE_RISK = (0, 0, 1, 2, 3, 5, 8, 12, 17, 24, 33, 46, 70)
_TRUMP_RISK = (1, 2, 3, 4, 6, 8, 11, 15, 21, 30, 42, 60, 100)
_RISK_BY_PLACE = (100, 90, 60, 25)  # in 100, from a side suit's lowest card up
_TRUMP_LENGTH_RISK = (0, 0, 3, 15, 55, 85, 100)
NIL_ODDS = {"tricks": 40, "standard": 52}
NO_COVER = 12  # the further odds that nil needs with no partner to cover it
LIKELY_TO_WIN_AUCTION = 5


def _by_length(values: Sequence[int], place: int) -> int:
    return values[min(place, len(values) - 1)]


@lru_cache(maxsize=8192)
def _honours(cards: CardSet, trump: bool) -> int:
    table = _TRUMP_HONOURS if trump else _SIDE_HONOURS
    held = CARDS_IN[cards]
    return sum(_by_length(table[card.rank], len(held) - 1) for card in held if card.rank in table)


def tricks_in(hand: CardSet, trumps: CardSet) -> int:
    length = (hand & trumps).bit_count()
    top_trumps = _honours(hand & trumps, True)
    worth = top_trumps + LONG_TRUMP * max(length - SHORT_TRUMPS, 0)
    ruffs: list[int] = []
    for suit in EACH_SUIT:
        if suit != trumps:
            worth += _honours(hand & suit, False)
            if (held := (hand & suit).bit_count()) < len(_RUFFS):
                ruffs += _RUFFS[held]
    spare = max(min(length, SHORT_TRUMPS) - top_trumps // TRICK, 0)
    return worth + sum(sorted(ruffs, reverse=True)[:spare])


@lru_cache(maxsize=8192)
def _suit_safety(cards: CardSet, trump: bool) -> int:
    held = CARDS_IN[cards]
    if trump:
        risks = [_TRUMP_RISK[BELOW[card.bit].bit_count()] for card in held]
        risks.append(_by_length(_TRUMP_LENGTH_RISK, len(held)))
    else:
        risks = [
            _SIDE_RISK[(BELOW[card.bit] & ~cards).bit_count()] * weight // CERTAIN
            for card, weight in zip(held, _RISK_BY_PLACE, strict=False)
        ]
    safety = CERTAIN
    for risk in risks:
        safety = safety * (CERTAIN - risk) // CERTAIN
    return safety


def nil_chance(hand: CardSet, trumps: CardSet) -> int:
    """The chance in 100 of taking no trick, with a partner to cover."""
    chance = CERTAIN
    for suit in EACH_SUIT:
        chance = chance * _suit_safety(hand & suit, suit == trumps) // CERTAIN
    return chance


def best_trumps(hand: CardSet) -> CardSet:
    return max(EACH_SUIT, key=lambda suit: (tricks_in(hand, suit), (hand & suit).bit_count()))


def prospects(hand: CardSet, highest_bid: int, options: SpadesOptions) -> tuple[int, int]:
    """The tricks in a hand and its chance of nil, when trump may be still to name."""
    if not options.auction:
        return tricks_in(hand, SPADES), nil_chance(hand, SPADES)
    own = best_trumps(hand)
    others = [suit for suit in EACH_SUIT if suit != own]
    tricks = tricks_in(hand, own)
    if tricks // TRICK < max(highest_bid + 1, LIKELY_TO_WIN_AUCTION):
        tricks = sum(tricks_in(hand, suit) for suit in others) // len(others)
    return tricks, sum(nil_chance(hand, suit) for suit in others) // len(others)


def sound_bid(hand: CardSet, seat: int, bids: Sequence[Bid | None], options: SpadesOptions) -> Bid:
    tricks, chance = prospects(hand, max(bid.tricks if bid else 0 for bid in bids), options)
    partners = bids[(seat + 2) % PLAYERS] if options.partnerships else None
    covered = options.partnerships and not (partners and not partners.tricks)
    if chance >= NIL_ODDS[options.scoring] + (0 if covered else NO_COVER):
        return NIL
    counted = (tricks + OPTIMISM[options.scoring] + TRICK // 2) // TRICK
    return BIDS[min(max(counted, 1), ALL_TRICKS - (partners.tricks if partners else 0))]
