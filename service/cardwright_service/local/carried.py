"""Carried games in JSON, with no store, thread or native code. The npm package runs this."""

from collections.abc import Callable
from typing import Any, cast

from cardwright_service.base import plain_json
from cardwright_service.base.refusals import Unimplemented
from cardwright_service.base.settings import Settings
from cardwright_service.calls import answer, as_refusal, waits_for_store
from cardwright_service.doors.errors import error_object
from cardwright_service.doors.reading import check_size, from_json, method_named
from cardwright_service.local.parts import DOOR, local_platform
from cardwright_service.service import Service
from cardwright_service.stores import Store
from cardwright_service.tables.access import Caller
from cardwright_service.wire.formats import Json

_JSON = Json(plain_json.dumps)


class _NoStore:
    """Enough of a store to build a service on. No call that would use it is let in."""

    failures, partitions = (), 1

    def partition_of(self, game_id: str) -> int:
        return 0

    def __getattr__(self, name: str) -> "_NoStore":
        return self


async def _in_line(job: Callable[..., Any], *arguments: object) -> Any:
    return job(*arguments)


_service = Service(Settings(), cast(Store, _NoStore()), local_platform(_in_line))


def call(method: str, key: str, request: str) -> str:
    """The reply as a socket's frame has it: {"response": …} or {"error": …}."""
    # A carried call pauses only to let others run, so it needs no event loop.
    work = _reply(method, key, request)
    try:
        while True:
            work.send(None)
    except StopIteration as finished:
        return f'{{"response":{finished.value.decode()}}}'
    except Exception as error:
        return plain_json.dumps({"error": error_object(as_refusal(error))}).decode()


async def _reply(name: str, key: str, text: str) -> Any:
    method, data = method_named(name), text.encode()
    check_size(method, len(data))
    request = from_json(method.request, data, plain_json.loads)
    if waits_for_store(name, request):
        message = "A local line has no store. It plays carried games, whose calls send a state."
        raise Unimplemented("NO_STORE", message)
    caller = Caller(f"Bearer {key}" if key else "", "", "", "")
    return await answer(_service, DOOR, name, caller, request, _JSON)
