"""Sealing a carried state, so that its holder can neither read nor change it.

A seal is URL-safe base64 of: the format's version, the secret's name, a checksum of those two,
a random salt, and the AES-256-GCM ciphertext. Each seal has its own key, derived from the
secret and the salt, so there is no limit on how many one secret may make.
"""

import base64
import os
import zlib
from collections.abc import Sequence
from hashlib import blake2b

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from cardwright_service.base.refusals import InvalidArgument, Refusal, bad_state, game_unreadable
from cardwright_service.base.settings import CannotServe

VERSION = 1
SECRET_LENGTH = 32
_NAME_SIZE = 4
_HEADER_SIZE = 1 + _NAME_SIZE + 4
_SALT_SIZE = 24
_NONCE = bytes(12)  # safe because no key is used twice


class Ring:
    """The sealing secrets: the first seals, and all open."""

    def __init__(self, ring: Sequence[str]) -> None:
        if any(len(secret) < SECRET_LENGTH for secret in ring):
            raise CannotServe(
                f"Each of CARDWRIGHT_SECRETS needs {SECRET_LENGTH} characters or more. "
                "Make one with: openssl rand -hex 32"
            )
        self._keys = dict(map(_header_and_key, ring))
        self._header = next(iter(self._keys))

    def seal(self, game_id: str, data: bytes) -> str:
        header, salt = self._header, os.urandom(_SALT_SIZE)
        sealed = _cipher(self._keys[header], salt).encrypt(_NONCE, data, header + game_id.encode())
        return _text(header + salt + sealed)

    def open(self, game_id: str, state: str) -> bytes:
        try:
            raw = base64.urlsafe_b64decode(state + "==")
        except ValueError:
            raise bad_state() from None
        # The decoder skips junk and spare bits, which must count as damage too.
        if _text(raw) != state:
            raise bad_state()
        header, body = raw[:_HEADER_SIZE], raw[_HEADER_SIZE:]
        key = self._keys.get(header)
        if key is None:
            raise _unknown(header)
        try:
            cipher = _cipher(key, body[:_SALT_SIZE])
            return cipher.decrypt(_NONCE, body[_SALT_SIZE:], header + game_id.encode())
        except InvalidTag:
            raise bad_state() from None


def _unknown(header: bytes) -> Refusal:
    if len(header) < _HEADER_SIZE or header != _with_checksum(header[: 1 + _NAME_SIZE]):
        return bad_state()
    if header[0] > VERSION:
        return game_unreadable()
    message = "The state was sealed with a secret that this server does not have."
    return InvalidArgument("UNKNOWN_SECRET", message)


def _header_and_key(secret: str) -> tuple[bytes, bytes]:
    kdf = HKDF(SHA256(), _NAME_SIZE + 32, salt=None, info=b"cardwright seal")
    derived = kdf.derive(os.fsencode(secret))
    return _with_checksum(bytes([VERSION]) + derived[:_NAME_SIZE]), derived[_NAME_SIZE:]


def _with_checksum(data: bytes) -> bytes:
    """So that damage to a secret's name is not mistaken for a missing secret."""
    return data + zlib.crc32(data).to_bytes(4, "little")


def _cipher(key: bytes, salt: bytes) -> AESGCM:
    return AESGCM(blake2b(salt, key=key, digest_size=32).digest())


def _text(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).rstrip(b"=").decode()
