"""The secret and the admin key that a server on loopback makes for itself when none is set."""

import contextlib
import os
import secrets
import tempfile
from dataclasses import replace
from pathlib import Path

from cardwright_service.base.logs import log
from cardwright_service.base.settings import CannotServe, Settings


def with_default_keys(settings: Settings) -> Settings:
    folder = settings.data_dir
    if not settings.secrets:
        try:
            settings = replace(settings, secrets=(_read_or_make(folder / "secret"),))
        except OSError as error:
            raise CannotServe(
                f"Cannot save a secret in {folder}: {error.strerror}. "
                "Choose another --data-dir, or set CARDWRIGHT_SECRETS."
            ) from None
    if settings.on_loopback and not settings.admin_keys:
        try:
            key = _read_or_make(folder / "admin-key")
            settings = replace(settings, admin_keys=(key,), made_admin_key=True)
        except OSError as error:  # everything but the admin's calls works without one
            log("no_admin_key", "warning", cause=error.strerror)
    return settings


def _read_or_make(path: Path) -> str:
    """Made once, and readable by its owner alone."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_hex(32))
            draft.flush()
            os.fsync(draft.fileno())
            # A link fails if another server got there first, and is never half written.
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return os.fsdecode(path.read_bytes()).strip()
