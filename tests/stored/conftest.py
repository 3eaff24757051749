import pytest

from tests.support.doors import Grpc, Rest
from tests.support.servers import Server
from tests.support.stores import STORES


@pytest.fixture(scope="session", params=STORES)
def store(request):
    with STORES[request.param]() as running:
        yield running


@pytest.fixture(scope="session")
def replicas(store, tmp_path_factory):
    """A door into each of two servers that share only the store: one gRPC, the other REST."""
    flags = ["--store", store.new_url(), "--rate-limit", 100_000]
    with (
        Server(tmp_path_factory.mktemp("first"), *flags) as first,
        Server(tmp_path_factory.mktemp("second"), *flags) as second,
        Grpc(first) as grpc_door,
        Rest(second) as rest,
    ):
        yield grpc_door, rest
    assert not [line for line in first.log_lines() + second.log_lines() if line["level"] == "error"]


@pytest.fixture(params=["grpc-first", "rest-first"])
def doors(request, replicas):
    return replicas if request.param == "grpc-first" else replicas[::-1]
