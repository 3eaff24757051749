"""`cardwright serve`."""

import ipaddress
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardwright_service.base.settings import LOG_LEVELS, CannotServe, Network, Settings
from cardwright_service.server.ports import Ports

_DEFAULTS = Settings()
_PORT = click.IntRange(0, 65535)
_COUNT = click.IntRange(min=1)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _setting(name: str, help: str, *other_variables: str, **details: Any) -> Callable[[Any], Any]:
    """A flag that is also a CARDWRIGHT_* variable, with its default from `Settings`."""
    default = getattr(_DEFAULTS, name)
    return click.option(
        "--" + name.replace("_", "-"),
        envvar=(f"CARDWRIGHT_{name.upper()}", *other_variables),
        show_envvar=True,
        default=default,
        show_default=bool(default),
        help=help,
        **details,
    )


def _split(*texts: str) -> tuple[str, ...]:
    return tuple(item for text in texts for part in text.split(",") if (item := part.strip()))


def _origins(context: click.Context, option: click.Parameter, given: Any) -> tuple[str, ...]:
    return tuple(origin.rstrip("/") for origin in _split(*given))


def _networks(context: click.Context, option: click.Parameter, given: Any) -> tuple[Network, ...]:
    try:
        return tuple(ipaddress.ip_network(text, strict=False) for text in _split(*given))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@_setting("host", "The address to listen on.")
@_setting("http_port", "For every door but gRPC; 0 picks a free one.", "PORT", type=_PORT)
@_setting("grpc_port", "For gRPC; 0 picks a free one.", type=_PORT)
@_setting("workers", "Processes; one for each core at most.", type=_COUNT)
@_setting(
    "store",
    "postgresql://…, redis://…, redis+cluster://…, redis+sentinel://… or sqlite:///PATH.",
    metavar="URL",
)
@_setting("allow_lossy_store", "Serve on a store that is not shown to be durable.", is_flag=True)
@_setting(
    "data_dir",
    "Holds the default SQLite store, and on loopback a secret and `admin-key` if none are set.",
    type=click.Path(file_okay=False, path_type=Path),
)
@_setting(
    "cors_origins",
    "Origins whose pages may call, separated by commas; or *.",
    multiple=True,
    callback=_origins,
)
@_setting(
    "trusted_proxies",
    "Addresses or networks whose X-Forwarded-For is believed, separated by commas.",
    multiple=True,
    callback=_networks,
)
@_setting("open", "Listen beyond loopback with no API keys.", is_flag=True)
@_setting("tls_cert", "A PEM certificate chain. Both ports then speak only TLS.", type=_FILE)
@_setting("tls_key", "Its PEM private key, with no passphrase. Both are read at start.", type=_FILE)
@_setting(
    "log_level",
    "The least that is logged. Calls are logged at info.",
    type=click.Choice(LOG_LEVELS, case_sensitive=False),
)
@_setting("webhook_url", "Where to post notices of stored games.", metavar="URL")
@_setting(
    "rate_limit",
    "How many a minute an address with no API key gets from one replica, of each of these: "
    "stored games, search hints, reviews, record checks, costly previews, thousands of events of "
    "history, and units of bots' work.",
    type=_COUNT,
)
@_setting("max_calls", "Calls that may wait in a worker, at each port and the store.", type=_COUNT)
@_setting("max_watchers", "Streams in one worker. A tenth are reserved for seats.", type=_COUNT)
@_setting(
    "max_game_watchers",
    "Streams on one game in one worker. Two are reserved for each seat.",
    type=_COUNT,
)
@_setting("max_notices", "Notices that may wait in the store for the webhook.", type=_COUNT)
@_setting(
    "search_playouts",
    "Search in one call, before bots play tactics, or in a packaged game novice.",
    type=click.IntRange(min=0),
)
@_setting(
    "keep_days",
    "How long a stored game lasts unchanged, not counting outages.",
    type=click.FloatRange(0, 36_500, min_open=True),
)
def serve(**flags: Any) -> None:
    """Run the service.

    These are lists separated by commas. They have no flags, because a command line is visible to
    the machine's other users. For the same reason, give a store's password by variable.

    \b
    CARDWRIGHT_SECRETS         Seal carried games. Each has 32 characters or
                               more. The first seals, and all open.
    CARDWRIGHT_API_KEYS        For the calls that need no game's key.
    CARDWRIGHT_ADMIN_KEYS      For your own backend.
    CARDWRIGHT_WEBHOOK_SECRET  whsec_ and 16 bytes or more in base64. Each
                               one listed signs every notice.
    """
    # Imported here, so that `cardwright --help` does not wait for gRPC and Flask.
    from cardwright_service.server import supervisor

    settings = Settings(
        secrets=_split(os.environ.get("CARDWRIGHT_SECRETS", "")),
        api_keys=_split(os.environ.get("CARDWRIGHT_API_KEYS", "")),
        admin_keys=_split(os.environ.get("CARDWRIGHT_ADMIN_KEYS", "")),
        webhook_secrets=_split(os.environ.get("CARDWRIGHT_WEBHOOK_SECRET", "")),
        **flags,
    )

    def announce(ports: Ports) -> None:
        tls = "s" if settings.tls_cert else ""
        http, grpc = f"http{tls}://{ports.http_address}", f"grpc{tls}://{ports.grpc_address}"
        click.echo(f"Cardwright is ready on {http} and {grpc}")

    try:
        supervisor.serve(settings, announce)
    except CannotServe as error:
        raise click.ClickException(str(error)) from None
