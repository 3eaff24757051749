import pytest

from tests.support.admin import ADMIN_ENV
from tests.support.doors import Grpc, Rest
from tests.support.servers import Server
from tests.support.stores import STORES


@pytest.fixture(scope="session", params=STORES)
def store(request):
    with STORES[request.param]() as running:
        yield running


@pytest.fixture(params=STORES)
def own_store(request):
    """For a test that stops the store's server, or changes its settings."""
    with STORES[request.param]() as running:
        yield running


@pytest.fixture(scope="session")
def shared_url(store):
    return store.lasting_url()


@pytest.fixture(scope="session")
def replicas(shared_url, tmp_path_factory):
    """A door into each of two servers that share only the store: one gRPC, the other REST."""
    flags = ["--store", shared_url, "--rate-limit", 100_000]
    with (
        Server(tmp_path_factory.mktemp("first"), *flags, env=ADMIN_ENV) as first,
        Server(tmp_path_factory.mktemp("second"), *flags, env=ADMIN_ENV) as second,
        Grpc(first) as grpc_door,
        Rest(second) as rest,
    ):
        yield grpc_door, rest
    assert not [line for line in first.log_lines() + second.log_lines() if line["level"] == "error"]


@pytest.fixture(params=["grpc-first", "rest-first"])
def doors(request, replicas):
    return replicas if request.param == "grpc-first" else replicas[::-1]
