"""What the operator can set."""

import base64
import ipaddress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

LOG_LEVELS = ("debug", "info", "warning", "error")
_LEAST_WEBHOOK_KEY_BYTES = 16


class CannotServe(Exception):
    """The service cannot start. The message tells the operator what to change."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    http_port: int = 8080
    grpc_port: int = 50051
    workers: int = 1
    store: str = field(default="", repr=False)  # may hold a password
    allow_lossy_store: bool = False
    data_dir: Path = Path("cardwright-data")
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[Network, ...] = ()
    open: bool = False
    tls_cert: Path | None = None
    tls_key: Path | None = None
    log_level: str = "info"
    secrets: tuple[str, ...] = field(default=(), repr=False)
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    admin_keys: tuple[str, ...] = field(default=(), repr=False)
    made_admin_key: bool = False  # the operator set none, so the server made one for loopback
    webhook_url: str = field(default="", repr=False)  # may hold a token
    webhook_secrets: tuple[str, ...] = field(default=(), repr=False)

    rate_limit: int = 600
    max_calls: int = 256
    max_watchers: int = 5000
    max_game_watchers: int = 64
    search_playouts: int = 16_000
    keep_days: float = 30
    max_notices: int = 100_000

    @property
    def on_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    def check(self) -> None:
        if bool(self.tls_cert) != bool(self.tls_key):
            raise CannotServe("TLS needs both --tls-cert and --tls-key.")
        if self.webhook_url:
            _check_webhook_url(self.webhook_url)
            self.webhook_keys()
        if self.on_loopback:
            return
        if not self.secrets:
            raise CannotServe(
                "Listening beyond loopback needs CARDWRIGHT_SECRETS. "
                "Make one with: openssl rand -hex 32"
            )
        if not (self.api_keys or self.open):
            raise CannotServe(
                "Listening beyond loopback needs CARDWRIGHT_API_KEYS, "
                "or --open to let anyone create games."
            )

    def webhook_keys(self) -> list[bytes]:
        keys = list(map(_webhook_key, self.webhook_secrets))
        if not keys or min(map(len, keys)) < _LEAST_WEBHOOK_KEY_BYTES:
            raise CannotServe(
                "--webhook-url needs CARDWRIGHT_WEBHOOK_SECRET: whsec_ and then, in base64, at "
                f"least {_LEAST_WEBHOOK_KEY_BYTES} bytes. "
                "Make one with: echo whsec_$(openssl rand -base64 32)"
            )
        return keys


def _webhook_key(secret: str) -> bytes:
    """Empty if the secret is malformed."""
    text = secret.removeprefix("whsec_").rstrip("=")
    try:
        key = base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    except ValueError:
        return b""
    return key if secret.startswith("whsec_") else b""


def _check_webhook_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or " " in url or not url.isprintable():
        raise CannotServe("--webhook-url must be an http:// or https:// URL.")
