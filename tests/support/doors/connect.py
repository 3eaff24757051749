"""Connect and gRPC-Web, in each of their encodings."""

import base64
import contextlib
import json
import struct
from urllib.parse import unquote

from google.rpc import error_details_pb2

from tests.support.doors.base import (
    SERVICE,
    HttpDoor,
    Refused,
    opened,
    read_reply,
    request_bytes,
    status_refusal,
)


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
        return opened(messages, response.close, heartbeats)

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
        return request_bytes(method, fields)

    def _read(self, method, data):
        return read_reply(method, data)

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
            raise status_refusal(packed, code, unquote(trailers["grpc-message"]))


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


def _from_base64(text):
    return base64.b64decode(text + "=" * (-len(text) % 4))
