"""How often one address may make a costly call, counted across a server's workers."""

import ipaddress
import multiprocessing
import os
import time
from hashlib import blake2b

from cardwright_service.refusals import Exhausted
from cardwright_service.server.settings import Network
from cardwright_service.tables.access import Caller

_WINDOW_SECONDS = 60
_SLOTS = 2**18
_IPV6_SUBSCRIBER_BITS = 64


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

    def spend(self, caller: Caller, what: str) -> None:
        name = f"{what} {self._origin(caller)}".encode()
        slot = int.from_bytes(blake2b(name, key=self._salt, digest_size=4).digest()) % _SLOTS
        now = time.monotonic()
        if now >= self._window_ends[slot]:
            self._window_ends[slot], self._counts[slot] = now + _WINDOW_SECONDS, 0
        if self._counts[slot] >= self._per_minute:
            wait = int(self._window_ends[slot] - now) + 1
            message = f"Too many {what} from this address. Try again in {wait} seconds."
            raise Exhausted("RATE_LIMITED", message, limit=self._per_minute, retry_after=wait)
        self._counts[slot] += 1

    def _origin(self, caller: Caller) -> str:
        """The nearest address that is not a trusted proxy's. Any before it could be forged."""
        origin = ""
        for hop in reversed([*caller.forwarded_for.split(","), caller.address]):
            try:
                address = ipaddress.ip_address(hop.strip())
            except ValueError:
                break
            address = getattr(address, "ipv4_mapped", None) or address
            bits = _IPV6_SUBSCRIBER_BITS if address.version == 6 else address.max_prefixlen
            origin = str(int(address) >> (address.max_prefixlen - bits))
            if not any(address in network for network in self._trusted_proxies):
                break
        return origin
