import socket

import pytest

import cardwright_client
from tests.client.playing import address_of
from tests.support.servers import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def admin_key(shared_server):
    return (shared_server.data_dir / "admin-key").read_text().strip()


@pytest.fixture(params=["grpc", "http"])
def scheme(request):
    return request.param


@pytest.fixture
def address(shared_server, scheme):
    return address_of(shared_server, scheme)


@pytest.fixture
def dead_address(scheme):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"{scheme}://127.0.0.1:{reserved.getsockname()[1]}"


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture
def client(address):
    with cardwright_client.connect(address) as client:
        yield client
