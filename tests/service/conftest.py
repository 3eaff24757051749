import pytest

from tests.support.doors import DOORS, Grpc, Rest
from tests.support.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--rate-limit", 100_000) as running:
        yield running
    assert not [line for line in running.log_lines() if line["level"] == "error"]


@pytest.fixture(params=DOORS)
def door(request, server):
    with DOORS[request.param](server) as opened:
        yield opened


@pytest.fixture
def rest(server):
    with Rest(server) as opened:
        yield opened


@pytest.fixture
def grpc_door(server):
    with Grpc(server) as opened:
        yield opened
