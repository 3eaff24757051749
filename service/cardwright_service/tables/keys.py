"""Game ids and keys. A table keeps only its keys' hashes."""

import hashlib
import hmac
import re
import secrets

HASH_SIZE = 16
NO_KEY = bytes(HASH_SIZE)

# A key is known by its place in the table's list. Seat s has FIRST_SEAT + s.
HOST, SPECTATOR, INVITE, FIRST_SEAT = range(4)

is_game_id = re.compile(r"[0-9a-f]{24}").fullmatch
is_own_key = re.compile(r"[!-~]{32,256}").fullmatch


def new_game_id() -> str:
    return secrets.token_hex(12)


def new_key() -> str:
    return secrets.token_urlsafe(24)


def derived_key(secret: str, purpose: str) -> str:
    """A key that only the secret's holder can make again."""
    return hmac.new(secret.encode(errors="replace"), purpose.encode(), "sha256").hexdigest()[:48]


def derived_game_id(secret: str, purpose: str) -> str:
    return derived_key(secret, f"game id {purpose}")[:24]


def key_hash(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()[:HASH_SIZE]
