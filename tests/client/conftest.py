import pytest

import cardwright_client
from tests.client.playing import address_of
from tests.support.servers import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(params=["grpc", "http"])
def scheme(request):
    return request.param


@pytest.fixture
def address(shared_server, scheme):
    return address_of(shared_server, scheme)


@pytest.fixture
def client(address):
    with cardwright_client.connect(address) as client:
        yield client
