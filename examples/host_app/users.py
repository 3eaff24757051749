"""All that the site keeps: accounts, ratings, feats, and which notices it has acted on."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from werkzeug.security import check_password_hash, generate_password_hash

_SCHEMA = """
CREATE TABLE IF NOT EXISTS users (
    id TEXT PRIMARY KEY, name TEXT UNIQUE NOT NULL, password TEXT NOT NULL, mu REAL, sigma REAL);
CREATE TABLE IF NOT EXISTS feats (id TEXT NOT NULL, kind TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS notices (id TEXT PRIMARY KEY);
"""


class User(NamedTuple):
    id: str  # Cardwright's playerId
    name: str


class Users:
    def __init__(self, path: Path) -> None:
        self._path = path
        with closing(sqlite3.connect(path)) as db:
            db.executescript(_SCHEMA)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path)) as db, db:
            yield db

    def sign_in(self, name: str, password: str) -> str | None:
        """The user's id. A name that is new makes an account."""
        with self.transaction() as db:
            db.execute(
                "INSERT OR IGNORE INTO users (id, name, password) VALUES (?, ?, ?)",
                (secrets.token_hex(8), name, generate_password_hash(password)),
            )
            user_id, hashed = db.execute(
                "SELECT id, password FROM users WHERE name = ?", (name,)
            ).fetchone()
        return user_id if check_password_hash(hashed, password) else None

    def find(self, user_id: str) -> User | None:
        with self.transaction() as db:
            row = db.execute("SELECT id, name FROM users WHERE id = ?", (user_id,)).fetchone()
        return User(*row) if row else None

    def delete(self, user_id: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM users WHERE id = ?", (user_id,))
            db.execute("DELETE FROM feats WHERE id = ?", (user_id,))
