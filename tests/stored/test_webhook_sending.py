"""How notices reach the host app: signed, at least once, and within bounds."""

import itertools
import re
import subprocess
import sys
import threading
import time
from email.utils import formatdate

import pytest

from tests.support.doors import Grpc, Rest
from tests.support.hosting import BOT, Hosted
from tests.support.receiver import SECRET, Receiver
from tests.support.servers import SERVE, Server, clean_environment
from tests.support.stores import eventually


def finished(door):
    table = Hosted(door, stored=True, seats=[BOT] * 4, maxHands=1)
    table.call("Deal")
    return table


def metric(door, name):
    found = re.search(rf"^cardwright_{name} (\S+)$", door.http.get("/metrics").text, re.MULTILINE)
    return float(found[1])


def notices(door, outcome):
    return metric(door, f'webhook_notices_total{{outcome="{outcome}"}}')


def test_a_notice_is_sent_again_with_its_id_until_it_is_taken_and_then_no_more(store, tmp_path):
    statuses = itertools.chain([500, 307], itertools.repeat(200))
    with Receiver(lambda: next(statuses)) as receiver:
        server = Server(tmp_path, "--store", store.new_url(), *receiver.flags, env=receiver.env)
        with server, Rest(server) as door:
            table = finished(door)
            assert receiver.first(table.id, "game.over")["data"]["result"]["number"] == 1
            eventually(lambda: notices(door, "delivered") and not metric(door, "webhook_backlog"))
            assert notices(door, "failed") == 2
            assert metric(door, "games_created_total") == metric(door, "games_finished_total") == 1
    first, second, third = receiver.attempts
    assert first.id == second.id == third.id
    assert second.time - first.time < 5
    assert {attempt.path for attempt in receiver.attempts} == {"/notices"}
    assert "/notices" not in server.log_path.read_text()


def test_another_replica_sends_what_a_killed_one_could_not(store, tmp_path):
    with Receiver(lambda: 503) as receiver:
        flags = ["--store", store.new_url(), *receiver.flags]
        with Server(tmp_path, *flags, env=receiver.env) as server, Grpc(server) as door:
            table = finished(door)
            eventually(lambda: "webhook_failed" in server.log_path.read_text())
            time.sleep(0.1)  # a notice that is still claimed would wait for its claim to lapse
            server.kill()
        receiver.answer = lambda: 200
        with Server(tmp_path, *flags, env=receiver.env):
            receiver.first(table.id, "game.over")
    assert len({attempt.id for attempt in receiver.attempts}) == 1


def test_a_replica_with_no_webhook_saves_notices_once_another_has_one(store, tmp_path):
    flags = ["--store", store.new_url()]
    with Receiver() as receiver, Server(tmp_path / "a", *flags) as early, Grpc(early) as door:
        finished(door)
        with (
            Server(tmp_path / "b", *flags, *receiver.flags, env=receiver.env),
            Server(tmp_path / "c", *flags) as late,
            Grpc(late) as other,
        ):
            receiver.first(finished(other).id, "game.over")
            eventually(lambda: "webhook_elsewhere" in early.log_path.read_text())
            receiver.first(finished(door).id, "game.over")
    assert len(receiver.taken()) == 2


def test_a_game_is_told_deleted_once_by_a_call_or_by_expiry(store, tmp_path):
    with Receiver() as receiver:
        flags = ["--store", store.new_url(), "--keep-days", 2 / 86_400, *receiver.flags]
        with (
            Server(tmp_path / "a", *flags, env=receiver.env) as server,
            Server(tmp_path / "b", *flags, env=receiver.env),
            Grpc(server) as door,
        ):
            deleted = Hosted(door, stored=True, labels={"room": "1"})
            deleted.call("DeleteGame")
            expired = [Hosted(door, stored=True, labels={"room": "1"}) for _ in range(20)]
            for table in (deleted, *expired):
                notice = receiver.first(table.id, "game.deleted")
                assert notice["data"]["game"]["labels"] == {"room": "1"}
    assert len(receiver.taken()) == 21


def test_a_receiver_that_hangs_holds_up_neither_moves_nor_other_notices(tmp_path):
    let_go, calls = threading.Event(), itertools.count()

    def answer():
        if next(calls) == 0:
            let_go.wait(60)
        return 200

    with (
        Receiver(answer) as receiver,
        Server(tmp_path, *receiver.flags, env=receiver.env) as server,
        Grpc(server) as door,
    ):
        tables = [finished(door) for _ in range(3)]
        eventually(lambda: len(receiver.taken()) >= 2)
        let_go.set()
        for table in tables:
            receiver.first(table.id, "game.over")


@pytest.mark.parametrize("after", [lambda: "4", lambda: formatdate(time.time() + 5, usegmt=True)])
def test_no_notice_is_sent_before_the_time_in_retry_after(tmp_path, after):
    statuses = itertools.chain([503], itertools.repeat(200))
    with (
        Receiver(lambda: next(statuses), retry_after=after) as receiver,
        Server(tmp_path, *receiver.flags, env=receiver.env) as server,
        Rest(server) as door,
    ):
        finished(door)
        eventually(lambda: notices(door, "failed"))
        finished(door)
        eventually(lambda: len(receiver.taken()) == 2)
    refused, *taken = receiver.attempts
    assert min(attempt.time for attempt in taken) - refused.time > 3.9


def test_a_busy_receiver_is_tried_with_one_notice_after_ever_longer_pauses(tmp_path):
    statuses = itertools.chain([429, 502], itertools.repeat(200))
    with (
        Receiver(lambda: next(statuses), retry_after=lambda: "soon") as receiver,
        Server(tmp_path, *receiver.flags, env=receiver.env) as server,
        Rest(server) as door,
    ):
        finished(door)
        eventually(lambda: notices(door, "failed"))
        for _ in range(4):
            finished(door)
        eventually(lambda: len(receiver.taken()) == 5, seconds=40)
    first, second, third = (attempt.time for attempt in receiver.attempts[:3])
    assert second - first > 1.9
    assert third - second > 3.9


def test_after_410_notices_wait_in_the_store_until_the_next_start(tmp_path):
    with Receiver(lambda: 410) as receiver:
        server = Server(tmp_path, *receiver.flags, env=receiver.env)
        with server, Rest(server) as door:
            finished(door)
            eventually(lambda: notices(door, "failed"))
            finished(door)
            time.sleep(3)
        assert len(receiver.attempts) == server.log_path.read_text().count("webhook_gone") == 1
        receiver.answer = lambda: 200
        with server:
            eventually(lambda: len(receiver.taken()) == 2)


def test_a_receiver_may_take_15_seconds(tmp_path):
    with (
        Receiver(lambda: time.sleep(15) or 200) as receiver,
        Server(tmp_path, *receiver.flags, env=receiver.env) as server,
        Rest(server) as door,
    ):
        receiver.first(finished(door).id, "game.over")
        assert notices(door, "failed") == 0
        eventually(lambda: notices(door, "delivered"))


def test_a_players_seat_changes_do_not_push_a_result_out_of_a_full_outbox(store, tmp_path):
    with Receiver(lambda: 500) as receiver:
        flags = ["--store", store.new_url(), "--max-notices", 2, *receiver.flags]
        with Server(tmp_path, *flags, env=receiver.env) as server, Rest(server) as door:
            over, restless = finished(door), Hosted(door, stored=True)
            for _ in range(5):
                restless.touch()
            eventually(lambda: notices(door, "dropped") == 4)
            receiver.answer = lambda: 200
            assert receiver.first(over.id, "game.over")


def test_a_full_outbox_drops_notices_of_turns_first_and_then_the_oldest(store, tmp_path):
    with Receiver(lambda: 503) as receiver:
        flags = ["--store", store.new_url(), "--max-notices", 3, *receiver.flags]
        with Server(tmp_path, *flags, env=receiver.env) as server, Rest(server) as door:
            over = [finished(door) for _ in range(4)]
            for _ in range(2):
                Hosted(door, stored=True, turnNotices=True).call("Deal")
            eventually(lambda: notices(door, "dropped") == 3)
            assert metric(door, "webhook_backlog") == 3
            time.sleep(0.3)  # for attempts under way
            receiver.answer = lambda: 200
            eventually(lambda: not metric(door, "webhook_backlog"))
    told = {notice["data"]["game"]["gameId"] for notice in receiver.taken()}
    assert told == {table.id for table in over[1:]}


def test_a_notice_is_given_up_after_three_days(tmp_path):
    # The server dates its notices just over three days ago.
    dated = """
import time
from cardwright_service.cli import main
now = time.time_ns
time.time_ns = lambda: now() - (3 * 86_400 + 1) * 10**9
main()
"""
    command = [sys.executable, "-c", dated, "serve"]
    with (
        Receiver(lambda: 503) as receiver,
        Server(tmp_path, *receiver.flags, env=receiver.env, command=command) as server,
        Rest(server) as door,
    ):
        finished(door)
        eventually(lambda: notices(door, "dropped") and not metric(door, "webhook_backlog"))
    assert len(receiver.attempts) == 1


def test_while_a_secret_is_replaced_notices_are_signed_with_both(tmp_path):
    with Receiver() as receiver:
        env = receiver.env | {"CARDWRIGHT_WEBHOOK_SECRET": f"whsec_{'A' * 43},{SECRET}"}
        with Server(tmp_path, *receiver.flags, env=env) as server, Grpc(server) as door:
            receiver.first(finished(door).id, "game.over")


@pytest.mark.parametrize(
    ("url", "secret", "named"),
    [
        ("http://127.0.0.1:1/", "", "CARDWRIGHT_WEBHOOK_SECRET"),
        ("http://127.0.0.1:1/", SECRET.removeprefix("whsec_"), "CARDWRIGHT_WEBHOOK_SECRET"),
        ("http://127.0.0.1:1/", "whsec_c2hvcnQ=", "CARDWRIGHT_WEBHOOK_SECRET"),
        ("http://127.0.0.1:1/", "whsec_not base64, é", "CARDWRIGHT_WEBHOOK_SECRET"),
        ("127.0.0.1:1/notices", SECRET, "http:// or https://"),
        ("http://127.0.0.1:port/", SECRET, "http:// or https://"),
    ],
)
def test_a_bad_address_or_secret_stops_the_start(tmp_path, url, secret, named):
    command = [*SERVE, "--data-dir", tmp_path, "--webhook-url", url]
    env = clean_environment({"CARDWRIGHT_WEBHOOK_SECRET": secret})
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert named in done.stderr


def test_a_certificate_file_that_cannot_be_read_stops_the_start(tmp_path):
    with Receiver() as receiver, pytest.raises(RuntimeError, match="cannot use SSL_CERT_FILE"):
        Server(tmp_path, *receiver.flags, env=receiver.env | {"SSL_CERT_FILE": "missing"}).start()
