"""Every door behind one face: requests and replies are the contract's JSON, as dictionaries."""

import base64
import contextlib
import itertools
import json
import queue
import ssl
import struct
import threading
from urllib.parse import unquote

import grpc
import httpx
from google.protobuf import json_format, message_factory
from google.rpc import code_pb2, error_details_pb2, status_pb2
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cardwright_api.v1 import game_service_pb2, socket_pb2

SERVICE = game_service_pb2.DESCRIPTOR.services_by_name["GameService"]
TIMEOUT = 30
SOCKET_HANDSHAKE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
# Written out, so that the tests hold the routes to the published ones.
ROUTES = {
    "ListRulesets": "GET /v1/rulesets",
    "CreateGame": "POST /v1/games",
    "Deal": "POST /v1/games/{}:deal",
    "MakeMove": "POST /v1/games/{}:move",
    "PassCards": "POST /v1/games/{}:pass",
    "Play": "POST /v1/games/{}:play",
    "Bid": "POST /v1/games/{}:bid",
    "GetView": "POST /v1/games/{}:view",
    "GetScore": "POST /v1/games/{}:score",
    "GetHint": "POST /v1/games/{}:hint",
    "SetSeat": "POST /v1/games/{}:setSeat",
    "Rematch": "POST /v1/games/{}:rematch",
    "GetRecord": "POST /v1/games/{}:record",
    "CheckRecord": "POST /v1/records:check",
    "JoinGame": "POST /v1/games/{}:join",
    "WatchGame": "GET /v1/games/{}/events",
    "DeleteGame": "DELETE /v1/games/{}",
    "GetLeaderboard": "GET /v1/leaderboard",
    "GetRules": "POST /v1/games/{}:rules",
    "ReviewHand": "POST /v1/games/{}:review",
    "ResetSeat": "POST /v1/games/{}:resetSeat",
    "LeaveSeat": "POST /v1/games/{}:leave",
    "ListGames": "GET /v1/games",
    "ListResults": "GET /v1/results",
    "ErasePlayer": "POST /v1/players:erase",
}


class Refused(Exception):
    def __init__(self, status, reason="", message="", metadata=None):
        super().__init__(f"{status} {reason}: {message}")
        self.status, self.reason, self.message, self.metadata = status, reason, message, metadata


def refusal(call, *args, **fields):
    """The status and reason with which a call is refused."""
    error = caught(call, *args, **fields)
    return f"{error.status} {error.reason}"


def caught(call, *args, **fields):
    try:
        call(*args, **fields)
    except Refused as error:
        return error
    raise AssertionError("The call was accepted.")


class Stream:
    """An open watch."""

    def __init__(self, messages, close):
        self._messages, self.close = messages, close

    def __iter__(self):
        return self

    def __next__(self):
        return next(self._messages)

    def until(self, version):
        seen = []
        while not seen or seen[-1]["version"] < version:
            seen.append(next(self))
        return seen

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()


class Door:
    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    @staticmethod
    def _headers(key, headers):
        return ({"authorization": f"Bearer {key}"} if key else {}) | (headers or {})


class HttpDoor(Door):
    def __init__(self, server, **client_options):
        self.http = httpx.Client(
            base_url=server.http,
            timeout=TIMEOUT,
            trust_env=False,
            limits=httpx.Limits(max_connections=None),
            **{"verify": False} | client_options,
        )
        self.close = self.http.close

    def _exchange(self, request, stream):
        try:
            return self.http.send(request, stream=stream)
        except httpx.TransportError as error:
            raise Refused("UNAVAILABLE", "", str(error)) from None


class Rest(HttpDoor):
    def call(self, method, key=None, headers=None, **fields):
        return self._send(method, key, headers, fields).json()

    def watch(self, key, headers=None, **fields):
        response = self._send("WatchGame", key, headers, fields, stream=True)
        lines = response.iter_lines()
        messages = (json.loads(line[5:]) for line in lines if line.startswith("data:"))
        return Stream(messages, response.close)

    def _send(self, method, key, headers, fields, stream=False):
        verb, path = ROUTES[method].split()
        path = path.format(fields.pop("gameId")) if "{}" in path else path
        where = {"json": fields} if verb == "POST" else {"params": fields}
        request = self.http.build_request(verb, path, headers=self._headers(key, headers), **where)
        response = self._exchange(request, stream)
        if response.is_error:
            response.read()
            raise rest_refusal(response)
        return response


def rest_refusal(response):
    error = response.json()["error"]
    [info] = error["details"]
    assert error["code"] == response.status_code
    assert info["@type"] == "type.googleapis.com/google.rpc.ErrorInfo"
    return Refused(error["status"], info["reason"], error["message"], info["metadata"])


class Grpc(Door):
    def __init__(self, server, credentials=None):
        # Its own connection, and quick to come back after a restart.
        options = [("grpc.use_local_subchannel_pool", 1), ("grpc.max_reconnect_backoff_ms", 200)]
        if credentials:
            self.channel = grpc.secure_channel(server.grpc, credentials, options)
        else:
            self.channel = grpc.insecure_channel(server.grpc, options)
        self.close = self.channel.close

    def call(self, method, key=None, headers=None, **fields):
        return self.send(method, _request(method, fields), key, headers)

    def send(self, method, data, key=None, headers=None):
        call = self.channel.unary_unary(f"/{SERVICE.full_name}/{method}")
        try:
            return _reply(method, call(data, TIMEOUT, tuple(self._headers(key, headers).items())))
        except grpc.RpcError as error:
            raise _grpc_refusal(error) from None

    def watch(self, key, headers=None, heartbeats=False, **fields):
        start = self.channel.unary_stream(f"/{SERVICE.full_name}/WatchGame")
        metadata = tuple(self._headers(key, headers).items())
        call = start(_request("WatchGame", fields), 4 * TIMEOUT, metadata)
        if not dict(call.initial_metadata()).get("cardwright-watching"):
            call.code()
            raise _grpc_refusal(call)

        def messages():
            try:
                for data in call:
                    message = _reply("WatchGame", data)
                    if heartbeats or not message["heartbeat"]:
                        yield message
            except grpc.RpcError as error:
                raise _grpc_refusal(error) from None

        return Stream(messages(), call.cancel)


class Connect(HttpDoor):
    """In binary. It is written from the specification, and shares no code with the server."""

    unary_type, stream_type = "application/proto", "application/connect+proto"

    def call(self, method, key=None, headers=None, **fields):
        body = self._write(method, fields)
        response = self.post(method, body, self.unary_type, self._headers(key, headers))
        if response.is_error:
            raise connect_refusal(response.json())
        return self._read(method, response.content)

    def watch(self, key, headers=None, heartbeats=False, **fields):
        response, messages = self._stream("WatchGame", key, headers, fields)
        return _opened(messages, response.close, heartbeats)

    def post(self, method, body, content_type, headers=None, stream=False):
        headers = {"content-type": content_type} | (headers or {})
        path = f"/{SERVICE.full_name}/{method}"
        request = self.http.build_request("POST", path, headers=headers, content=body)
        return self._exchange(request, stream)

    def _stream(self, method, key, headers, fields):
        body = self._encode(envelope(self._write(method, fields)))
        response = self.post(method, body, self.stream_type, self._headers(key, headers), True)
        assert (response.status_code, response.headers["content-type"]) == (200, self.stream_type)

        def messages():
            for flags, data in envelopes(self._decode(response.iter_bytes())):
                if flags:
                    self._end(flags, data)
                else:
                    yield self._read(method, data)

        return response, messages()

    def _write(self, method, fields):
        return _request(method, fields)

    def _read(self, method, data):
        return _reply(method, data)

    def _encode(self, body):
        return body

    def _decode(self, chunks):
        return chunks

    def _end(self, flags, data):
        assert flags == 0x02
        if error := json.loads(data).get("error"):
            raise connect_refusal(error)


class ConnectJson(Connect):
    unary_type, stream_type = "application/json", "application/connect+json"

    def _write(self, method, fields):
        return json.dumps(fields).encode()

    def _read(self, method, data):
        return json.loads(data)


class GrpcWeb(Connect):
    stream_type = "application/grpc-web+proto"

    def call(self, method, key=None, headers=None, **fields):
        response, messages = self._stream(method, key, headers, fields)
        with contextlib.closing(response):
            [reply] = messages
        return reply

    def _end(self, flags, data):
        assert flags == 0x80
        trailers = dict(line.split(": ", 1) for line in data.decode("ascii").splitlines())
        if code := int(trailers["grpc-status"]):
            packed = _from_base64(trailers["grpc-status-details-bin"])
            raise _status_refusal(packed, code, unquote(trailers["grpc-message"]))


class GrpcWebText(GrpcWeb):
    stream_type = "application/grpc-web-text"

    def _encode(self, body):
        return base64.b64encode(body)

    def _decode(self, chunks):
        text = b""
        for chunk in chunks:
            text += chunk
            whole = len(text) - len(text) % 4
            yield b"".join(base64.b64decode(text[at : at + 4]) for at in range(0, whole, 4))
            text = text[whole:]


def envelope(data, flags=0):
    return struct.pack(">BI", flags, len(data)) + data


def envelopes(chunks):
    data = b""
    for chunk in chunks:
        data += chunk
        while len(data) >= 5 and len(data) >= (end := 5 + int.from_bytes(data[1:5])):
            yield data[0], data[5:end]
            data = data[end:]
    assert not data


def connect_refusal(error):
    [detail] = error["details"]
    assert detail["type"] == "google.rpc.ErrorInfo"
    info = error_details_pb2.ErrorInfo.FromString(_from_base64(detail["value"]))
    return Refused(error["code"].upper(), info.reason, error["message"], dict(info.metadata))


def open_socket(server, **options):
    url = server.http.replace("http", "ws", 1) + "/v1/socket"
    if url.startswith("wss"):
        options.setdefault("ssl", ssl._create_unverified_context())
    return connect(url, proxy=None, max_size=None, open_timeout=TIMEOUT, legacy=True, **options)


class Socket(Door):
    """In JSON. Calls share one socket, or one for each X-Forwarded-For that they give."""

    def __init__(self, server):
        self._server, self._sockets, self._inboxes = server, {}, {}
        self._ids, self._lock = itertools.count(1), threading.Lock()

    def close(self):
        for socket in list(self._sockets.values()):
            socket.close()

    def call(self, method, key=None, headers=None, brief=False, **fields):
        messages, _ = self._start(method, key, headers, fields, brief)
        return next(messages)

    def watch(self, key, headers=None, heartbeats=False, **fields):
        return _opened(*self._start("WatchGame", key, headers, fields), heartbeats)

    def _start(self, method, key, headers, fields, brief=False):
        headers = {name.lower(): value for name, value in (headers or {}).items()}
        key = key or headers.get("authorization", "").partition(" ")[2]
        socket, call_id = self._socket(headers.get("x-forwarded-for")), next(self._ids)
        self._inboxes[socket][call_id] = inbox = queue.SimpleQueue()
        frame = {"id": call_id, "method": method, "key": key, "brief": brief}
        frame |= {"apiKey": headers.get("x-api-key", "")}
        try:
            socket.send(self._write(frame, fields))
        except ConnectionClosed as error:
            raise Refused("UNAVAILABLE", "", str(error)) from None

        def messages():
            while isinstance(got := inbox.get(timeout=TIMEOUT), dict) and "response" in got:
                yield self._response(method, got["response"])
            if isinstance(got, ConnectionClosed):
                raise Refused("UNAVAILABLE", "", str(got))
            error, [info] = got["error"], got["error"]["details"]
            raise Refused(error["status"], info["reason"], error["message"], info["metadata"])

        def cancel():
            with contextlib.suppress(ConnectionClosed):
                socket.send(self._write({"id": call_id, "cancel": True}))

        return messages(), cancel

    def _socket(self, forwarded_for):
        with self._lock:
            if forwarded_for not in self._sockets:
                headers = {"x-forwarded-for": forwarded_for} if forwarded_for else {}
                try:
                    socket = open_socket(self._server, additional_headers=headers)
                except OSError as error:
                    raise Refused("UNAVAILABLE", "", str(error)) from None
                self._sockets[forwarded_for], self._inboxes[socket] = socket, {}
                threading.Thread(target=self._sort, args=[forwarded_for], daemon=True).start()
            return self._sockets[forwarded_for]

    def _sort(self, forwarded_for):
        socket = self._sockets[forwarded_for]
        try:
            while True:
                frame = self._read(socket.recv())
                self._inboxes[socket][frame["id"]].put(frame)
        except ConnectionClosed as closed:
            del self._sockets[forwarded_for]
            for inbox in list(self._inboxes[socket].values()):
                inbox.put(closed)

    def _write(self, frame, fields=None):
        return json.dumps(frame | {"request": fields})

    def _read(self, data):
        assert isinstance(data, str)
        return json.loads(data)

    def _response(self, method, response):
        return response


class BinarySocket(Socket):
    def _write(self, frame, fields=None):
        message = json_format.ParseDict(frame, socket_pb2.SocketRequest())
        if fields is not None:
            message.request = _request(frame["method"], fields)
        return message.SerializeToString()

    def _read(self, data):
        frame = socket_pb2.SocketResponse.FromString(data)
        if frame.HasField("error"):
            return {"id": frame.id, "error": _as_dict(frame.error)}
        return {"id": frame.id, "response": frame.response}

    def _response(self, method, response):
        return _reply(method, response)


def _opened(messages, close, heartbeats):
    """At these doors a watch is refused in place of its first message, so that is waited for."""
    try:
        first = next(messages)
    except Refused:
        close()
        raise
    everything = itertools.chain([first], messages)
    return Stream((m for m in everything if heartbeats or not m["heartbeat"]), close)


def _from_base64(text):
    return base64.b64decode(text + "=" * (-len(text) % 4))


def _as_dict(message):
    return json_format.MessageToDict(message, always_print_fields_with_no_presence=True)


def _request(method, fields):
    message = message_factory.GetMessageClass(SERVICE.methods_by_name[method].input_type)()
    return json_format.ParseDict(fields, message).SerializeToString()


def _reply(method, data):
    kind = message_factory.GetMessageClass(SERVICE.methods_by_name[method].output_type)
    return _as_dict(kind.FromString(data))


def _grpc_refusal(error):
    packed = dict(error.trailing_metadata() or ()).get("grpc-status-details-bin")
    if packed is None:
        return Refused(error.code().name, "", error.details())
    return _status_refusal(packed, error.code().value[0], error.details())


def _status_refusal(packed, code, message):
    status, info = status_pb2.Status.FromString(packed), error_details_pb2.ErrorInfo()
    assert status.details[0].Unpack(info)
    assert (status.code, status.message) == (code, message)
    return Refused(code_pb2.Code.Name(code), info.reason, message, dict(info.metadata))


# One for each door. Tests that take `door` run through these.
DOORS = {"grpc": Grpc, "rest": Rest, "connect": Connect, "grpc-web": GrpcWebText, "socket": Socket}
# With each door's other encodings.
ENCODINGS = DOORS | {
    "connect-json": ConnectJson,
    "grpc-web-binary": GrpcWeb,
    "socket-binary": BinarySocket,
}
