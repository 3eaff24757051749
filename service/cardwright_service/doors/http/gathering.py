"""Fewer system calls for a connection's writes."""

import asyncio
from typing import Any

# More than this is passed on at once, so that a full connection pauses its writer. It goes in
# pieces, because TLS does not count the piece that it has just passed on.
_PIECE_BYTES = 64 * 1024


class GatheringTransport:
    """Sends what is written in one turn of the loop together, in the next.

    Each send costs about a tenth of a move. A reply's head and body then share one, as do a
    socket's answer to a move and its watch's news of it.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        transport.set_write_buffer_limits(_PIECE_BYTES)  # with TLS it would be eight times that
        self._call_soon = asyncio.get_running_loop().call_soon
        self._gathered = bytearray()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._gathered:
            self._call_soon(self._flush)
        self._gathered += data
        if len(self._gathered) > _PIECE_BYTES:
            self._flush()

    def write_eof(self) -> None:
        self._flush()
        self._transport.write_eof()

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def is_closing(self) -> bool:
        return self._transport.is_closing()

    def _flush(self) -> None:
        data, self._gathered = self._gathered, bytearray()
        for start in range(0, len(data), _PIECE_BYTES):
            if not self._transport.is_closing():
                self._transport.write(data[start : start + _PIECE_BYTES])
