"""How much costly work one address may ask for, counted across a server's workers."""

import ipaddress
import multiprocessing
import os
import re
import time
from hashlib import blake2b

from cardwright_service.base.refusals import Exhausted
from cardwright_service.base.settings import Network

_WINDOW_SECONDS = 60
_SLOTS = 2**18
_IPV6_SUBSCRIBER_BITS = 64
# Some proxies write a hop as 1.2.3.4:5678, [::1]:5678 or [::1].
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")


class RateLimit:
    """Addresses hash into a fixed table in shared memory, so no crowd of them can grow it.

    Workers take no lock: a race can only let a call or two too many through.
    """

    def __init__(self, per_minute: int, trusted_proxies: tuple[Network, ...]) -> None:
        self._per_minute = per_minute
        self._trusted_proxies = trusted_proxies
        self._salt = os.urandom(16)
        self._window_ends = multiprocessing.RawArray("d", _SLOTS)
        self._counts = multiprocessing.RawArray("I", _SLOTS)

    def spend(self, origin: str, what: str, count: int) -> None:
        """Count so many, or refuse if this minute's are spent."""
        slot = self._slot(origin, what)
        if self._counts[slot] >= self._per_minute:
            wait = int(self._window_ends[slot] - time.monotonic()) + 1
            message = f"Too many {what} from this address. Try again in {wait} seconds."
            raise Exhausted("RATE_LIMITED", message, limit=self._per_minute, retry_after=wait)
        self._counts[slot] += count

    def charge(self, origin: str, what: str, count: int) -> None:
        """Count work that is already done."""
        self._counts[self._slot(origin, what)] += count

    def origin(self, address: str, forwarded_for: str) -> str:
        """The nearest address that is not a trusted proxy's. Any before it could be forged."""
        origin = "unknown"
        for hop in map(str.strip, reversed([*forwarded_for.split(","), address])):
            if with_port := _WITH_PORT.fullmatch(hop):
                hop = with_port[1] or with_port[2] or ""
            try:
                ip = ipaddress.ip_address(hop)
            except ValueError:
                break
            ip = getattr(ip, "ipv4_mapped", None) or ip
            bits = _IPV6_SUBSCRIBER_BITS if ip.version == 6 else ip.max_prefixlen
            origin = str(int(ip) >> (ip.max_prefixlen - bits))
            if not any(ip in network for network in self._trusted_proxies):
                break
        return origin

    def _slot(self, origin: str, what: str) -> int:
        name = f"{what} {origin}".encode()
        slot = int.from_bytes(blake2b(name, key=self._salt, digest_size=4).digest()) % _SLOTS
        now = time.monotonic()
        if now >= self._window_ends[slot]:
            self._window_ends[slot], self._counts[slot] = now + _WINDOW_SECONDS, 0
        return slot
