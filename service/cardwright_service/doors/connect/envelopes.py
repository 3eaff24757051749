"""The framing that Connect's streams and gRPC-Web share: a byte of flags, a length, and data."""

import binascii
import re
import struct
import zlib

from cardwright.errors import excerpt
from cardwright_service.base.limits import too_large
from cardwright_service.base.refusals import InvalidArgument, Unimplemented

MESSAGE = 0
COMPRESSED = 0x01
END_OF_STREAM = 0x02  # Connect's
TRAILERS = 0x80  # gRPC-Web's
PREFIX = struct.Struct(">BI")
_GZIP_WINDOW = 16 + zlib.MAX_WBITS
_AFTER_PADDING = re.compile(rb"(?<==)(?!=)")


def envelope(data: bytes, flags: int = MESSAGE) -> bytes:
    return PREFIX.pack(flags, len(data)) + data


def only_message(body: bytes, encoding: str, limit: int) -> bytes:
    """The message in a request's body. No call takes more than one."""
    if len(body) < PREFIX.size:
        raise _bad_message("The call has no request.")
    flags, length = PREFIX.unpack_from(body)
    if length > limit:
        raise too_large("request", limit)
    if flags not in (MESSAGE, COMPRESSED) or length != len(body) - PREFIX.size:
        raise _bad_message("The body must be one message, after a byte of flags and its length.")
    if flags == COMPRESSED and encoding in ("", "identity"):
        raise _bad_message("The message is compressed, but no header says how.")
    return decompress(body[PREFIX.size :], encoding if flags else "", limit)


def decompress(data: bytes, encoding: str, limit: int) -> bytes:
    if encoding in ("", "identity") or not data:
        return data
    if encoding != "gzip":
        encoding = excerpt(encoding)
        message = f'The encoding "{encoding}" is not supported. Use gzip, or none.'
        raise Unimplemented("BAD_ENCODING", message, encoding=encoding)
    gzip = zlib.decompressobj(_GZIP_WINDOW)
    try:
        data = gzip.decompress(data, limit + 1)
    except zlib.error:
        raise _bad_message("The request is not gzip.") from None
    if len(data) > limit:
        raise too_large("request", limit)
    if not gzip.eof or gzip.unused_data:
        raise _bad_message("The request is not one whole piece of gzip.")
    return data


def from_base64(text: bytes) -> bytes:
    """gRPC-Web lets a sender encode its pieces apart, each with its own padding."""
    pieces = _AFTER_PADDING.split(text.strip(), maxsplit=64)
    try:
        return b"".join(binascii.a2b_base64(piece, strict_mode=True) for piece in pieces)
    except binascii.Error:
        raise _bad_message("The body is not base64.") from None


def _bad_message(message: str) -> InvalidArgument:
    return InvalidArgument("BAD_MESSAGE", message)
