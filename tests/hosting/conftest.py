import pytest

from tests.support.admin import ADMIN_ENV
from tests.support.doors import Grpc
from tests.support.receiver import Receiver
from tests.support.servers import Server
from tests.support.stores import STORES


@pytest.fixture(scope="session")
def receiver():
    with Receiver() as listening:
        yield listening


@pytest.fixture(scope="session")
def first_store():
    """SQLite, or for `make test-cluster` a Redis cluster."""
    with next(iter(STORES.values()))() as store:
        yield store


@pytest.fixture(scope="session")
def server(tmp_path_factory, receiver, first_store):
    flags = ["--rate-limit", 100_000, "--store", first_store.lasting_url(), *receiver.flags]
    env = ADMIN_ENV | receiver.env
    with Server(tmp_path_factory.mktemp("hosting"), *flags, env=env) as running:
        yield running
    assert not [line for line in running.log_lines() if line["level"] == "error"]


@pytest.fixture(scope="session")
def door(server):
    with Grpc(server) as opened:
        yield opened
