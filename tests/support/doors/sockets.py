"""The WebSocket, with text frames or binary ones."""

import contextlib
import itertools
import json
import queue
import ssl
import threading

from google.protobuf import json_format
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cardwright_api.v1 import socket_pb2
from tests.support.doors.base import (
    TIMEOUT,
    Door,
    Refused,
    as_dict,
    opened,
    read_reply,
    request_bytes,
)

SOCKET_HANDSHAKE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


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
        return opened(*self._start("WatchGame", key, headers, fields), heartbeats)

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
            message.request = request_bytes(frame["method"], fields)
        return message.SerializeToString()

    def _read(self, data):
        frame = socket_pb2.SocketResponse.FromString(data)
        if frame.HasField("error"):
            return {"id": frame.id, "error": as_dict(frame.error)}
        return {"id": frame.id, "response": frame.response}

    def _response(self, method, response):
        return read_reply(method, response)
