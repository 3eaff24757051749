"""`connect("local:")`, as an embedding program and a host app's tests use it."""

import asyncio
import gc
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardwright_api.v1.view_pb2 import PHASE_OVER
from cardwright_client import connect, connect_async
from tests.client.playing import AGAINST_BOTS, finish, refused, step, versions_until

SAMPLE = Path(__file__).parents[1] / "samples" / "local-v1.json"

# It has no `__main__` guard, and never closes its client.
SCRIPT = """
import sys
def audit(event, args):
    if event in ("socket.bind", "socket.connect", "subprocess.Popen", "os.fork", "os.posix_spawn"):
        print(event)
sys.addaudithook(audit)
import cardwright_client
client = cardwright_client.connect("local:")
table = client.create_game("hearts", seats=[{}, {"bot": "search"}, {}, {}], stored=True)
watch = table.watch(0)
next(watch)
print(len(table.deal(seat=0).view.hand), next(watch).version)
print(*{"grpc", "httpx", "multiprocessing", "prometheus_client"} & sys.modules.keys())
"""


@pytest.fixture
def client():
    with connect("local:") as client:
        yield client


def door_threads():
    return [thread for thread in threading.enumerate() if thread.name == "cardwright"]


def test_a_bare_script_opens_no_port_logs_nothing_and_leaves_no_file(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    run = subprocess.run(
        [sys.executable, script],
        cwd=tmp_path,
        env={"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "13 2\n\n", "")
    assert list(tmp_path.iterdir()) == [script]


@pytest.mark.parametrize(
    ("leaving", "advice"),
    [
        ("os.wait() if os.fork() else look()", "The process has forked."),
        ("atexit.register(look)", "Python is exiting."),
    ],
)
def test_a_call_that_no_thread_is_left_to_answer_is_refused(tmp_path, leaving, advice):
    script = f"""
import atexit, os, signal, cardwright_client
table = cardwright_client.connect("local:games").create_game("hearts", stored=True)
def look():
    signal.alarm(30)
    try:
        table.view()
    except cardwright_client.CardwrightError as error:
        print(error)
{leaving}
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.startswith(f"CANCELLED: {advice}")


def test_a_forked_child_cannot_open_or_delete_the_folders_that_its_parent_had_open(tmp_path):
    script = """
import glob, os, signal, sys
from cardwright_client import CardwrightError, connect
connect("local:closed").close()
clients = connect("local:open"), connect("local:")
if not os.fork():
    signal.alarm(30)
    connect("local:closed").close()
    try:
        connect("local:closed/../open")
    except CardwrightError as error:
        print(error.reason, "fork" in str(error))
    sys.exit()
print(os.wait()[1], len(glob.glob("cardwright-*/games.sqlite3")))
"""
    command, env = [sys.executable, "-c", script], {"TMPDIR": str(tmp_path)}
    printed = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
    assert printed == "BAD_ADDRESS True\n0 1\n"


def test_a_mistyped_home_folder_is_refused():
    with refused("BAD_ADDRESS"):
        connect("local:~games-of-nobody")


def test_the_manuals_example_runs(capsys):
    manual = (Path(__file__).parents[2] / "docs/offline.md").read_text()
    exec(manual.partition("```python\n")[2].partition("```")[0], {})
    assert len(capsys.readouterr().out.split()) == 13


def test_a_folder_keeps_a_stored_game_for_the_next_run(tmp_path):
    address = f"local:{tmp_path}/saved games"
    with connect(address) as client:
        table = client.create_game("spades", seats=AGAINST_BOTS, stored=True)
        view = table.deal(seat=0).view
    with connect(address) as client:
        assert client.restore(table.save()).view(0) == view
    with connect("local:") as client, refused("UNKNOWN_GAME"):
        client.restore(table.save()).view(0)


def test_a_carried_game_that_this_release_saved_plays_on(client):
    assert finish(client.restore(SAMPLE.read_text())).phase == PHASE_OVER


def test_a_state_that_is_damaged_or_another_games_is_refused(client):
    table, other = client.create_game("hearts"), client.create_game("hearts")
    state = table.state
    flipped = state[:20] + ("B" if state[20] == "A" else "A") + state[21:]
    for table.state in (other.state, flipped, state[:-4], state + "\n", "local.", "local.é"):
        with refused("BAD_STATE"):
            table.view(0)


def test_a_search_bot_moves_once_though_it_thinks_on_a_copy(client):
    table = client.create_game("hearts", seats=[{}, {"bot": "search"}, {}, {}], seed=1)
    assert list(table.deal(seat=0).view.to_act) == [0, 2, 3]


def test_a_clock_runs_while_the_program_only_waits(client):
    table = client.create_game("hearts", stored=True, turn_seconds=5)
    table.deal()
    with table.watch(0) as watch:
        assert versions_until(watch, 3) == [2, 3]


def test_a_host_apps_backend_and_its_players_share_a_folder(tmp_path):
    address = f"local:{tmp_path}"
    with connect(address, api_key="any") as admin, connect(address) as player:
        seats = [{"player_id": "ann"}, *AGAINST_BOTS[1:]]
        table = admin.create_game("hearts", seats=seats, stored=True, max_hands=1)
        with table.watch() as watch:
            assert next(watch).version == 1
            seat = player.table(table.game_id, table.keys.seats[0])
            finish(seat)
            assert versions_until(watch, seat.version)[-1] == seat.version
        assert [result.game_id for result in admin.results(player_id="ann")] == [table.game_id]
        admin.erase_player("ann")
        assert not list(admin.games(player_id="ann"))
        with refused("BAD_API_KEY"):
            player.list_games()


def test_closing_ends_a_watch_and_refuses_later_calls_at_once():
    before = door_threads()
    client = connect("local:", retry_for=3600)
    table = client.create_game("hearts", stored=True)
    watch = table.watch()
    next(watch)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(list, watch)
        client.close()
        assert waiting.result() == []
    client.close()
    assert door_threads() == before
    with refused("CANCELLED"):
        table.view()


def test_a_closed_watch_gives_up_its_place(client):
    table = client.create_game("hearts", stored=True)
    for _ in range(100):
        with table.watch(retry_for=0) as watch:
            assert next(watch).version == 1


def test_a_forgotten_client_stops_its_thread():
    before = set(door_threads())
    client = connect("local:")
    [thread] = set(door_threads()) - before
    del client
    gc.collect()
    thread.join(30)
    assert not thread.is_alive()


@pytest.mark.parametrize("name", ["games", "games/games.sqlite3"])
def test_a_folder_that_cannot_hold_games_is_refused_and_left_alone(tmp_path, name):
    (file := tmp_path / name).parent.mkdir(exist_ok=True)
    file.write_text("a shopping list\n" * 100)
    with refused("BAD_ADDRESS") as caught:
        connect(f"local:{tmp_path}/games")
    assert str(tmp_path) in caught.value.message
    assert file.read_text() == "a shopping list\n" * 100


def test_the_asyncio_form_watches_and_plays():
    async def play():
        async with connect_async("local:") as client:
            table = await client.create_game("makao", seats=AGAINST_BOTS, stored=True)
            async with table.watch(0) as watch:
                view = (await anext(watch)).view
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(anext(watch), 0.05)
                change = await step(table, view)
                assert (await anext(watch)).view == change.view
            with refused(status="FAILED_PRECONDITION"):
                await table.deal()

    asyncio.run(play())
