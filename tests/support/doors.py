"""Both doors behind one face: requests and replies are the contract's JSON, as dictionaries."""

import json

import grpc
import httpx
from google.protobuf import json_format, message_factory
from google.rpc import error_details_pb2, status_pb2

from cardwright_api.v1 import game_service_pb2

SERVICE = game_service_pb2.DESCRIPTOR.services_by_name["GameService"]
TIMEOUT = 30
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


class Rest(Door):
    def __init__(self, server, **client_options):
        self.http = httpx.Client(
            base_url=server.http,
            timeout=TIMEOUT,
            trust_env=False,
            limits=httpx.Limits(max_connections=None),
            **{"verify": False} | client_options,
        )
        self.close = self.http.close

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
        try:
            response = self.http.send(request, stream=stream)
        except httpx.TransportError as error:
            raise Refused("UNAVAILABLE", "", str(error)) from None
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


def _request(method, fields):
    message = message_factory.GetMessageClass(SERVICE.methods_by_name[method].input_type)()
    return json_format.ParseDict(fields, message).SerializeToString()


def _reply(method, data):
    kind = message_factory.GetMessageClass(SERVICE.methods_by_name[method].output_type)
    message = kind.FromString(data)
    return json_format.MessageToDict(message, always_print_fields_with_no_presence=True)


def _grpc_refusal(error):
    packed = dict(error.trailing_metadata() or ()).get("grpc-status-details-bin")
    if packed is None:
        return Refused(error.code().name, "", error.details())
    status, info = status_pb2.Status.FromString(packed), error_details_pb2.ErrorInfo()
    assert status.details[0].Unpack(info)
    assert (status.code, status.message) == (error.code().value[0], error.details())
    return Refused(error.code().name, info.reason, status.message, dict(info.metadata))


DOORS = {"grpc": Grpc, "rest": Rest}
