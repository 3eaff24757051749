"""What the operator can set."""

import ipaddress
from dataclasses import dataclass, field
from pathlib import Path

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


class CannotServe(Exception):
    """The service cannot start. The message tells the operator what to change."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    http_port: int = 8080
    grpc_port: int = 50051
    workers: int = 1
    store: str = field(default="", repr=False)  # may hold a password
    data_dir: Path = Path("cardwright-data")
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[Network, ...] = ()
    open: bool = False
    tls_cert: Path | None = None
    tls_key: Path | None = None
    secrets: tuple[str, ...] = field(default=(), repr=False)
    api_keys: tuple[str, ...] = field(default=(), repr=False)

    rate_limit: int = 600
    max_calls: int = 256
    max_watchers: int = 5000
    max_game_watchers: int = 64
    search_playouts: int = 16_000
    keep_days: float = 30

    def check(self) -> None:
        if bool(self.tls_cert) != bool(self.tls_key):
            raise CannotServe("TLS needs both --tls-cert and --tls-key.")
        if _is_loopback(self.host):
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


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
