"""What is done differently off Linux. These tests change only the platform's name."""

import asyncio
import socket
import sys

import pytest

from cardwright_service.base.settings import CannotServe, Settings
from cardwright_service.server.ports import claim_ports
from cardwright_service.server.worker import loop_factory


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_grpc_port_is_left_free_for_grpc_to_bind(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    ports = claim_ports(Settings(http_port=0, grpc_port=0))
    host, port = ports.grpc_address.split(":")
    with ports.http, socket.socket() as unshared:
        unshared.bind((host, int(port)))
        reuses = ports.http.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
    assert bool(reuses) == (platform != "win32")


def test_windows_has_one_worker(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(CannotServe, match="--workers 1"):
        claim_ports(Settings(workers=2, http_port=0, grpc_port=0))


def test_on_windows_postgresql_gets_a_loop_that_psycopg_takes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert loop_factory(Settings(store="postgresql:///games")) is asyncio.SelectorEventLoop
    assert loop_factory(Settings()) is asyncio.new_event_loop
