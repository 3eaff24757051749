"""From a URL to the one server that it should lead to."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from psycopg import AsyncConnection, Error, ProgrammingError
from psycopg.conninfo import conninfo_attempts_async, conninfo_to_dict

from cardwright_service.base.settings import CannotServe
from cardwright_service.base.tasks import ignore_outcome

Address = dict[str, Any]  # the arguments of a connection

_OURS: Address = {
    "autocommit": True,
    "prepare_threshold": None,  # until a connection is known to have no pooler
    "client_encoding": "utf8",  # or text from a SQL_ASCII database would come as bytes
    "connect_timeout": 2,
    "keepalives_idle": 10,
    "tcp_user_timeout": 10_000,
}
# Providers add these to their URLs for other drivers. None changes where the games are.
_FOR_OTHERS = re.compile(
    r"(pgbouncer|connection_limit|pool_timeout|statement_cache_size|supa)=[^@]*|schema=public"
)
_HEAD_START_SECONDS = 0.25  # that each address has over the next, if there are few


class Servers:
    def __init__(self, url: str) -> None:
        # Only what follows the password is a query.
        credentials, at, rest = url.rpartition("@") if "@" in url.split("/")[2] else ("", "", url)
        place, _, query = rest.partition("?")
        options = [item for item in query.split("&") if item and not _FOR_OTHERS.fullmatch(item)]
        for option in options:
            _check_known(option)
        try:
            self._named = conninfo_to_dict(f"{credentials}{at}{place}?{'&'.join(options)}")
        except ProgrammingError:
            raise ValueError("not a PostgreSQL URL") from None
        # The rest of a password with @ or / is taken for one of these, which errors quote.
        hosts, ports = (str(self._named.get(name, "")) for name in ("host", "port"))
        if "@" in hosts[1:] or not re.fullmatch(r"[\d,]*", ports):
            raise ValueError("not a host and port")
        self.address: Address = self._named | _OURS

    async def connect(self) -> AsyncConnection[Any]:
        return await AsyncConnection.connect(**self.address)

    async def choose(self) -> None:
        """Of several addresses, keep to the first that takes writes, or else to one that answers.

        The driver would try them one after another for every connection, and stop at a standby.
        """
        addresses = [found | _OURS for found in await conninfo_attempts_async(self._named)]
        if len(addresses) == 1:
            self.address = self._named | _OURS  # by name, so that it follows DNS
            return
        addresses.sort(key=lambda address: address != self.address)
        step = min(_HEAD_START_SECONDS, 1 / len(addresses))
        tries = [asyncio.create_task(_try(each, n * step)) for n, each in enumerate(addresses)]
        try:
            standby = None
            for outcome in asyncio.as_completed(tries, timeout=_OURS["connect_timeout"]):
                with suppress(Error, TimeoutError):
                    address, takes_writes = await outcome
                    if takes_writes:
                        self.address = address
                        return
                    standby = standby or address
            self.address = standby or _raise_why(tries)
        finally:
            for task in tries:
                task.cancel()
                task.add_done_callback(ignore_outcome)


async def _try(address: Address, delay: float) -> tuple[Address, bool]:
    await asyncio.sleep(delay)
    async with await AsyncConnection.connect(**address) as db:
        [(read_only,)] = await (await db.execute("SHOW transaction_read_only")).fetchall()
    return address, read_only == "off"


def _raise_why(tries: list[asyncio.Task[tuple[Address, bool]]]) -> Address:
    errors = (task.exception() for task in tries if task.done())
    raise next(filter(None, errors), TimeoutError())


def _check_known(option: str) -> None:
    if name := re.match(r"\w+(?==[^@]*$)", option):  # with an @, it may be part of a password
        try:
            conninfo_to_dict(f"postgresql://?{option}")
        except ProgrammingError:
            raise CannotServe(
                f"In --store, PostgreSQL has no option {name[0]} like that."
            ) from None
