"""Secrets, hand seeds and the keyed shuffle. docs/fair-deals.md specifies each step."""

import hashlib
import hmac
import os
import struct
from collections.abc import Sequence
from itertools import count

from cardwright.cards import Card
from cardwright.core.options import bad_option

SECRET_SIZE = 32


def check_seed(seed: object) -> None:
    if not (isinstance(seed, str) or (type(seed) is int and seed.bit_length() <= 1024)):
        raise bad_option("seed", "seed must be a text or a whole number of up to 1,024 bits.")


def new_secret(seed: object) -> bytes:
    """A game's secret: from the system, or from a chosen seed."""
    if seed is None:
        return os.urandom(SECRET_SIZE)
    check_seed(seed)
    return hashlib.sha256(f"cardwright seed {seed}".encode(errors="surrogatepass")).digest()


def rematch_secret(secret: bytes) -> bytes:
    """Derived, not drawn, so that repeating a rematch cannot buy other cards."""
    return hmac.digest(secret, b"rematch", "sha256")


def hand_seed(secret: bytes, hands_played: int) -> str:
    return hmac.digest(secret, b"hand %d" % hands_played, "sha256").hex()


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def shuffled(cards: Sequence[Card], seed: str, purpose: str) -> list[Card]:
    """Give each card a 64-bit lot and sort by lot. A tie draws all lots again, so no bias."""
    for attempt in count():
        stream = hashlib.shake_256(f"{seed} {purpose} {attempt}".encode())
        lots = struct.unpack(f">{len(cards)}Q", stream.digest(8 * len(cards)))
        by_lot = dict(zip(lots, cards, strict=True))
        if len(by_lot) == len(cards):
            break
    return list(map(by_lot.__getitem__, sorted(lots)))
