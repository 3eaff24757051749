"""Which bids are open to a seat, and what the four bids decide. The hand and the bot ask here."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final

from cardwright.errors import IllegalMove
from cardwright.moves import BIDS, Bid
from cardwright.spades.options import ALL_TRICKS, PLAYERS, SpadesOptions

BEHIND = 100  # points below the leading side


class Bidder:
    """A seat that is to bid. Here and in the rules below, a bid of 0 is nil."""

    def __init__(
        self, bidding: str, min_contract: int, partners_bid: int | None, spades: int
    ) -> None:
        self.bidding, self.min_contract, self.spades = bidding, min_contract, spades
        self.partners_bid = partners_bid  # None: it has no partner, or bids first
        self._open = [bid for bid in range(len(BIDS)) if all(rule(bid, self) for rule in _RULES)]
        # Never empty. Blind nil is open to a face-down seat if nil is among these.
        self.open_bids = tuple([BIDS[bid] for bid in self._open])

    def check(self, bid: int) -> None:
        if bid in self._open:
            return
        rule = next(text for rule, text in _RULES.items() if not rule(bid, self))
        message = f"Bid {_in_words(self._open)}: {rule.format(min_contract=self.min_contract)}."
        most = self._open[-1]
        is_narrowed = len(self._open) <= most
        listed = {"bids": " ".join(map(str, self._open))} if is_narrowed else {}
        raise IllegalMove("BAD_BID", message, most=most, **listed)


def _whiz(bid: int, bidder: Bidder) -> bool:
    return bidder.bidding != "whiz" or bid in (0, bidder.spades)


def _mirror(bid: int, bidder: Bidder) -> bool:
    return bidder.bidding != "mirror" or bid == bidder.spades


def _suicide(bid: int, bidder: Bidder) -> bool:
    if bidder.bidding != "suicide" or bidder.partners_bid is None:
        return True
    return (bid == 0) != (bidder.partners_bid == 0)


def _min_contract(bid: int, bidder: Bidder) -> bool:
    if bidder.partners_bid is not None:
        return bid + bidder.partners_bid >= bidder.min_contract
    return bidder.bidding != "suicide" or bid == 0 or bid >= bidder.min_contract


def _at_most_all_tricks(bid: int, bidder: Bidder) -> bool:
    return bid in range(ALL_TRICKS + 1 - (bidder.partners_bid or 0))


# Each rule, and what a bid that breaks it is told.
_RULES: dict[Callable[[int, Bidder], bool], str] = {
    _whiz: "a seat bids the number of spades that it holds, or nil",
    _mirror: "a seat bids the number of spades that it holds",
    _suicide: "exactly one seat of each side bids nil",
    _at_most_all_tricks: f"a side's bids total at most {ALL_TRICKS}",
    _min_contract: "a side's bids total at least {min_contract}",
}


_remembered_bidder: Final = lru_cache(maxsize=1024)(Bidder)


def bidder_at(seat: int, bids: Sequence[Bid | None], spades: int, options: SpadesOptions) -> Bidder:
    partners = bids[partner_of(seat)] if options.partnerships else None
    partners_bid = partners.tricks if partners else None
    return _remembered_bidder(options.bidding, options.min_contract, partners_bid, spades)


def _in_words(bids: list[int]) -> str:
    choices = ["nil"] if 0 in bids else []
    if numbers := [bid for bid in bids if bid]:
        least, most = numbers[0], numbers[-1]
        span = f"{least} to {most}" if least < most else str(most)
        choices.append(f"{span} {'trick' if most == 1 else 'tricks'}")
    return ", or ".join(choices)


def tells_spades(bid: Bid, options: SpadesOptions) -> bool:
    """Whether a bid is the number of spades that its seat was dealt."""
    return options.bidding == "mirror" or (options.bidding == "whiz" and bid.tricks > 0)


def partner_of(seat: int) -> int:
    return (seat + 2) % PLAYERS


def bidding_order(first_bidder: int) -> list[int]:
    return [(first_bidder + step) % PLAYERS for step in range(PLAYERS)]


def blind_nil_in_force(options: SpadesOptions) -> str:
    """A seat that bids by its spades must see them."""
    return "never" if options.bidding in ("whiz", "mirror") else options.blind_nil


def dealt_face_down(totals: Sequence[int], options: SpadesOptions) -> list[bool]:
    when, leading = blind_nil_in_force(options), max(totals)
    return [
        when == "always" or (when == "when_behind" and leading - total >= BEHIND)
        for total in totals
    ]


def auction_winner(bids: Sequence[Bid], first_bidder: int, options: SpadesOptions) -> int | None:
    """The seat that names trump: the earliest of the highest bidders. None: spades are trump."""
    if not options.auction:
        return None
    seat = max(bidding_order(first_bidder), key=lambda seat: bids[seat].tricks)
    return seat if bids[seat].tricks else None


def exchanging_nils(bids: Sequence[Bid], options: SpadesOptions) -> tuple[int, ...]:
    """The nil bidders who exchange cards with their partners."""
    if options.nil_exchange == "never":
        return ()
    return tuple(
        seat
        for seat, bid in enumerate(bids)
        if not bid.tricks
        and bids[partner_of(seat)].tricks
        and (bid.blind or options.nil_exchange == "any")
    )
