"""A transport with keys and patience: calls are made again until the service answers."""

import random
import ssl
import time
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Protocol
from urllib.parse import urlsplit
from weakref import WeakSet

from google.protobuf.message import Message

from cardwright_client.errors import CardwrightError, bad_input
from cardwright_client.transport import Headers, ReplyT, Transport

FIRST_PAUSE, LONGEST_PAUSE = 0.05, 2.0


class Closable(Protocol):
    def close(self) -> None: ...


class Connection:
    def __init__(self, transport: Transport, api_key: str | None, retry_for: float) -> None:
        self.transport = transport
        self.watches: WeakSet[Closable] = WeakSet()
        self._retry_for = retry_for
        self._headers = {"x-api-key": _sendable(api_key)} if api_key else {}

    def headers(self, key: str) -> Headers:
        return self._headers | ({"authorization": f"Bearer {_sendable(key)}"} if key else {})

    def call(self, request: Message, reply_type: type[ReplyT], key: str = "") -> ReplyT:
        """Every attempt sends the same request, and so the same request id."""
        headers, waits = self.headers(key), pauses(self._retry_for)
        while True:
            try:
                return self.transport.call(request, reply_type, headers)
            except CardwrightError as error:
                pause = next(waits, None) if error.retryable else None
                if pause is None or int(error.details.get("retry_after", 0)) > self._retry_for:
                    raise
            time.sleep(pause)

    def close(self) -> None:
        for watch in list(self.watches):
            watch.close()
        self.transport.close()


def pauses(seconds: float) -> Iterator[float]:
    """Waits for so long from the first: growing, and uneven so that clients do not stampede."""
    give_up, pause = time.monotonic() + seconds, FIRST_PAUSE
    while (left := give_up - time.monotonic()) > 0:
        yield min(left, random.uniform(pause / 2, pause))
        pause = min(2 * pause, LONGEST_PAUSE)


def open_transport(address: str, ca: str | PathLike[str] | None, timeout: float) -> Transport:
    scheme, target = _read_address(address)
    if ca is not None and scheme not in ("grpcs", "https"):
        raise bad_input("BAD_ADDRESS", "A CA is of use only with grpcs:// or https://.")
    authority = None if ca is None else _read_ca(Path(ca))
    # Each library takes a tenth of a second to import, and a caller needs only one.
    if scheme.startswith("grpc"):
        from cardwright_client.grpc_transport import GrpcTransport

        return GrpcTransport(target, scheme == "grpcs", authority, timeout)
    from cardwright_client.rest_transport import RestTransport

    return RestTransport(address, authority, timeout)


def _read_address(address: str) -> tuple[str, str]:
    try:
        url = urlsplit(address)
        plain = url.hostname and url.port != 0 and not ("@" in url.netloc or url.query)
        has_path = url.path not in ("", "/")
        schemes = ("http", "https") if has_path else ("http", "https", "grpc", "grpcs")
        if plain and address.isprintable() and url.scheme in schemes:
            return url.scheme, url.netloc
    except ValueError:
        pass
    # The address is not quoted, since it may hold a password.
    message = "Write the address as grpc://HOST:PORT, or with grpcs://, http:// or https://."
    raise bad_input("BAD_ADDRESS", message)


def _read_ca(path: Path) -> str:
    try:
        text = path.read_text(encoding="ascii", errors="ignore")
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=text)
    except (OSError, ValueError) as error:
        raise bad_input("BAD_CA", f"The CA must be a file of PEM certificates: {error}") from None
    return text


def _sendable(key: str) -> str:
    """The libraries' own complaint about a header would quote the key."""
    if not (key.isascii() and key.isprintable()) or key != key.strip():
        message = "A key is printable ASCII, with no space or line break around it."
        raise CardwrightError("UNAUTHENTICATED", message, "BAD_KEY")
    return key
