"""What only the gRPC door has."""

import json

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from cardwright_api.v1 import game_service_pb2, game_service_pb2_grpc
from tests.support.doors import SERVICE, refusal
from tests.support.hosting import Hosted
from tests.support.servers import Server

FIELD_99 = b"\x98\x06\x01"


def test_the_generated_stub_calls_the_service(grpc_door):
    stub = game_service_pb2_grpc.GameServiceStub(grpc_door.channel)
    assert len(stub.CreateGame(game_service_pb2.CreateGameRequest(ruleset="makao")).seat_keys) == 4


@pytest.mark.parametrize("service", ["", SERVICE.full_name])
def test_the_health_service_says_serving(grpc_door, service):
    stub = health_pb2_grpc.HealthStub(grpc_door.channel)
    reply = stub.Check(health_pb2.HealthCheckRequest(service=service))
    assert reply.status == reply.SERVING


def test_reflection_describes_the_service(grpc_door):
    database = ProtoReflectionDescriptorDatabase(grpc_door.channel)
    assert SERVICE.full_name in database.get_services()
    [service] = database.FindFileContainingSymbol(SERVICE.full_name).service
    assert len(service.method) == len(SERVICE.methods)


def test_reflection_finds_a_method_or_a_field_by_its_full_name(grpc_door):
    def found(symbol):
        return ProtoReflectionDescriptorDatabase(grpc_door.channel).FindFileContainingSymbol(symbol)

    for symbol in (f"{SERVICE.full_name}.Deal", "cardwright_api.v1.DealRequest.game_id"):
        assert found(symbol).name == SERVICE.file.name
    with pytest.raises(KeyError):
        found(f"{SERVICE.full_name}.Shuffle")


def test_a_call_may_bring_a_sites_cookies(grpc_door):
    assert grpc_door.call("ListRulesets", headers={"cookie": "a=" + "b" * 30_000})["rulesets"]


def test_reflection_also_answers_as_v1(grpc_door):
    path = "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo"
    request = reflection_pb2.ServerReflectionRequest(file_containing_symbol=SERVICE.full_name)
    [data] = grpc_door.channel.stream_stream(path)(iter([request.SerializeToString()]))
    reply = reflection_pb2.ServerReflectionResponse.FromString(data)
    assert b"WatchGame" in reply.file_descriptor_response.file_descriptor_proto[0]


@pytest.mark.parametrize("method", ["GetView", "WatchGame"])
def test_a_stubs_retry_policy_applies_to_a_refusal(tmp_path, method):
    policy = {
        "maxAttempts": 3,
        "initialBackoff": "0.01s",
        "maxBackoff": "0.01s",
        "backoffMultiplier": 1,
        "retryableStatusCodes": ["UNAUTHENTICATED"],
    }
    config = {"methodConfig": [{"name": [{"service": SERVICE.full_name}], "retryPolicy": policy}]}
    options = [("grpc.service_config", json.dumps(config))]
    with (
        Server(tmp_path) as server,
        grpc.insecure_channel(server.grpc, options) as channel,
        pytest.raises(grpc.RpcError),
    ):
        list(channel.unary_stream(f"/{SERVICE.full_name}/{method}")(b""))
    assert server.log_path.read_text().count("MISSING_KEY") == 3


@pytest.mark.parametrize("data", [b"\xff\xff\xff", b"\x0a\x02\xc3\x28"])
def test_bytes_that_are_no_request_are_refused(grpc_door, data):
    assert refusal(grpc_door.send, "CreateGame", data) == "INVALID_ARGUMENT BAD_MESSAGE"


@pytest.mark.parametrize("unknown", [FIELD_99, b"\x12\x03" + FIELD_99, b"\x32\x03" + FIELD_99])
def test_create_game_refuses_an_unknown_field_at_any_depth(grpc_door, unknown):
    data = game_service_pb2.CreateGameRequest(ruleset="hearts").SerializeToString() + unknown
    assert refusal(grpc_door.send, "CreateGame", data) == "INVALID_ARGUMENT UNKNOWN_FIELD"


def test_other_calls_ignore_a_field_from_a_later_client(grpc_door):
    table = Hosted(grpc_door)
    request = game_service_pb2.DealRequest(game_id=table.id, state=table.state)
    assert (
        grpc_door.send("Deal", request.SerializeToString() + FIELD_99, table.host)["version"] == 2
    )
