"""The ASGI app: it reads a request, hands it to the door at its path, and writes the answer."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from starlette.types import Receive, Scope, Send

from cardwright import CardwrightError
from cardwright_service.base.debts import Debt
from cardwright_service.doors.connect.door import PREFIX, ConnectDoor
from cardwright_service.doors.http.bodies import Body, Disconnected
from cardwright_service.doors.http.exchange import HttpDoor, Reply, Request, Stream
from cardwright_service.doors.intake import Intake
from cardwright_service.doors.rest.gateway import Gateway
from cardwright_service.service import Service

# The server puts this in each scope: a function that waits until what was written has left.
DRAIN = "cardwright.drain"


class HttpApp:
    def __init__(self, service: Service, intake: Intake) -> None:
        self._intake, self._debts = intake, service.debts
        self._connect = ConnectDoor(service, intake)
        self.rest = Gateway(service, intake)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        debt = self._debts.to(request.caller())
        try:
            outcome = await self._respond(request, receive, debt)
            if isinstance(outcome, Stream):
                await _stream(outcome, receive, send, scope[DRAIN], debt)
            else:
                await _send_reply(outcome, send)
                del outcome  # the transport has a copy
                if debt.size:
                    await scope[DRAIN]()
        except Disconnected:
            pass
        finally:
            debt.clear()

    async def _respond(self, request: Request, receive: Receive, debt: Debt) -> Reply | Stream:
        started, body = time.perf_counter(), Body(self._intake)
        door: HttpDoor = self._connect if request.path.startswith(PREFIX) else self.rest
        try:
            data = await body.read(request, receive, door.body_limit(request))
            return await door.respond(request, data, debt)
        except CardwrightError as error:
            return door.refuse(request, error, started)
        finally:
            body.release()


async def _send_reply(reply: Reply, send: Send) -> None:
    await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
    await send({"type": "http.response.body", "body": reply.body})


async def _stream(
    stream: Stream, receive: Receive, send: Send, drain: Callable[[], Awaitable[None]], debt: Debt
) -> None:
    async def write(data: bytes, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": data, "more_body": more})

    # With the request read, the only thing left to receive is the disconnection.
    hung_up = asyncio.ensure_future(receive())
    hung_up.add_done_callback(lambda _: stream.watcher.close())
    try:
        await send({"type": "http.response.start", "status": 200, "headers": stream.headers})
        async for update in stream.watcher:
            data = stream.write_update(update)
            debt.owe(len(data))
            await write(data)
            await drain()
            debt.clear()
    except CardwrightError as error:
        await write(stream.write_end(error), more=False)
    else:
        await write(stream.write_end(None), more=False)
    finally:
        hung_up.cancel()
        stream.watcher.close()
