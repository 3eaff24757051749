"""The ASGI app: it reads a request, hands it to the door at its path, and writes the answer."""

import asyncio
import time

from starlette.types import Receive, Scope, Send

from cardwright import CardwrightError
from cardwright_service.doors.connect.door import PREFIX, ConnectDoor
from cardwright_service.doors.http.bodies import Body, Disconnected
from cardwright_service.doors.http.exchange import HttpDoor, Reply, Request, Stream
from cardwright_service.doors.intake import Intake
from cardwright_service.doors.rest.gateway import Gateway
from cardwright_service.service import Service


class HttpApp:
    def __init__(self, service: Service, intake: Intake) -> None:
        self._intake = intake
        self._connect = ConnectDoor(service, intake)
        self.rest = Gateway(service, intake)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, request, body = time.perf_counter(), Request(scope), Body(self._intake)
        door: HttpDoor = self._connect if request.path.startswith(PREFIX) else self.rest
        try:
            data = await body.read(request, receive, door.body_limit(request))
            outcome = await door.respond(request, data)
        except Disconnected:
            return
        except CardwrightError as error:
            outcome = door.refuse(request, error, started)
        finally:
            body.release()
        if isinstance(outcome, Reply):
            status, headers, data = outcome
            await send({"type": "http.response.start", "status": status, "headers": headers})
            await send({"type": "http.response.body", "body": data})
        else:
            await _stream(outcome, receive, send)


async def _stream(stream: Stream, receive: Receive, send: Send) -> None:
    async def write(data: bytes, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": data, "more_body": more})

    # With the request read, the only thing left to receive is the disconnection.
    hung_up = asyncio.ensure_future(receive())
    hung_up.add_done_callback(lambda _: stream.watcher.close())
    try:
        await send({"type": "http.response.start", "status": 200, "headers": stream.headers})
        async for update in stream.watcher:
            await write(stream.write_update(update))
    except CardwrightError as error:
        await write(stream.write_end(error), more=False)
    else:
        await write(stream.write_end(None), more=False)
    finally:
        hung_up.cancel()
        stream.watcher.close()
