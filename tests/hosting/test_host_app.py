"""The example site, started as its page says and played through."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import parse_qsl

import httpx
import pytest

from cardwright import new_game
from cardwright_api.v1.view_pb2 import PHASE_OVER
from cardwright_client import CardwrightError, connect
from examples.host_app import feats
from examples.host_app.users import Users
from tests.support.hosting import ONE_SUIT_EACH
from tests.support.servers import clean_environment
from tests.support.stores import eventually


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host-app")
    flags = ["--port", "0", "--game-port", "0", "--data-dir", folder]
    with subprocess.Popen(
        [sys.executable, "-m", "examples.host_app", *flags],
        cwd=Path(__file__).parents[2],
        env=clean_environment({"no_proxy": "127.0.0.1"}),
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


class Browser:
    def __init__(self, site, name, closing):
        self.http = closing.enter_context(httpx.Client(base_url=site, trust_env=False, timeout=30))
        self.closing = closing
        self.http.post("/sign-in", data={"name": name, "password": "secret"})

    def section(self, name):
        return re.search(rf'id="{name}">(.*?)</[uo]l>', self.http.get("/").text, re.DOTALL)[1]

    def form(self, **fields):
        return fields | {"page": re.search(r'"page" value="(\w+)"', self.http.get("/").text)[1]}

    def press(self, section, action):
        path = re.search(rf'action="([^"]*/{action})"', self.section(section))[1]
        return self.http.post(path, data=self.form())

    def sit(self, response):
        """Follow a link to the table, as the web table does."""
        address, _, fragment = response.headers["location"].partition("/#")
        link = dict(parse_qsl(fragment))
        assert link["back"].startswith(str(self.http.base_url))
        return self.closing.enter_context(connect(address)).table(link["game"], link["key"])

    def open_table(self):
        form = self.form(ruleset="spades-standard", people=2, hands=1)
        return self.sit(self.http.post("/games", data=form))


@pytest.fixture
def browser(site):
    with ExitStack() as closing:
        yield lambda name: Browser(site, name, closing)


def test_two_users_meet_in_the_lobby_play_and_are_rated(browser):
    ann, bo = browser("<b>Ann"), browser("Bo")
    tables = [ann.open_table()]
    assert "&lt;b&gt;Ann, open" in bo.section("lobby")
    assert bo.http.get("/").headers["cache-control"] == "no-store"
    tables.append(bo.sit(bo.press("lobby", "play")))
    tables[0].deal()
    assert ["Your turn" in user.section("mine") for user in (ann, bo)] == [True, False]

    phone, left_behind = browser("<b>Ann"), tables[0]
    tables[0] = phone.sit(phone.press("mine", "play"))
    with pytest.raises(CardwrightError, match="BAD_KEY"):
        left_behind.view()

    # Ann bids far too much, so that the game is not drawn.
    tables[0].move(0, "bid 10"), tables[1].move(1, "bid 1")
    while (view := tables[0].view()).phase != PHASE_OVER:
        table = tables[view.to_act[0]]
        table.move(view.to_act[0], table.view().legal_moves[0])
    rated = eventually(lambda: re.findall(r"<li>(.*?): ", ann.section("ratings")))
    assert rated == ["Bo", "&lt;b&gt;Ann"][:: 1 if view.seats[1].place == 1 else -1]

    ann.http.post("/delete-account")
    assert "Ann" not in bo.http.get("/").text
    assert "Sign in" in phone.http.get("/").text


def test_leaving_a_game_under_way_is_a_forfeit(browser):
    cy, di = browser("Cy"), browser("Di")
    cy.open_table()
    table = di.sit(di.press("lobby", "play"))
    table.deal()
    cy.press("mine", "leave")
    assert "None yet" in cy.section("mine")
    assert table.leave().view.last_result.players[0].forfeited


def test_a_double_click_opens_one_table_which_leaves_the_lobby_with_its_player(browser):
    fay, gus = browser("Fay"), browser("Gus")
    form = fay.form(ruleset="hearts", people=2, hands=1)
    with ThreadPoolExecutor() as pool:
        clicks = list(pool.map(lambda _: fay.http.post("/games", data=form), range(2)))
    assert [fay.sit(click).view().seat for click in clicks] == [0, 0]
    before = gus.section("lobby")
    assert before.count("Fay") == 1
    fay.press("mine", "leave")
    assert gus.section("lobby").count("Join") == before.count("Join") - 1


def test_everyone_has_one_try_at_the_same_daily_deal(browser):
    hal, ivy = users = browser("Hal"), browser("Ivy")
    tables = [user.sit(user.http.post("/daily", data=user.form())) for user in users]
    assert tables[0].view().hand == tables[1].view().hand
    tables[0].leave()
    while (view := tables[1].view()).phase != PHASE_OVER:
        move = "pass " + " ".join(view.hand[:3]) if view.pass_count else view.legal_moves[0]
        tables[1].move(None, move)
    assert re.findall(r"<li>(.*?)</li>", hal.section("daily")) == [
        f"Ivy: {view.seats[0].total}",
        "Hal: gave up",
    ]
    assert "/daily" not in ivy.http.get("/").text
    assert ivy.sit(ivy.http.post("/daily", data=ivy.form())).view().phase == PHASE_OVER


def test_moons_and_nils_are_counted_for_the_people_who_make_them(tmp_path):
    users, spades = Users(tmp_path / "users"), new_game("spades-standard")
    ann = users.sign_in("Ann", "secret")
    seats = [{"playerId": ann, "bot": ""}] * 3 + [{"playerId": ann, "bot": "tactics"}]
    for game in (new_game("hearts", passing=False), spades):
        game.deal([hand["cards"] for hand in ONE_SUIT_EACH])
        while game.to_act:
            seat = game.to_act[0]
            bidding = game.phase == "bidding"
            game.apply(seat, f"bid {int(seat > 1)}" if bidding else game.legal_moves(seat)[0])
        lines = [line.to_dict() for line in game.view().score_lines]
        with users.transaction() as db:
            feats.count(db, {"game": {"seats": seats}, "hand": {"scoreLines": lines}})
    assert feats.of(users, ann) == {"moons": 1, "nils": 2}


def test_strangers_and_forged_notices_are_refused(site, browser):
    browser("Eve")
    with httpx.Client(base_url=site, trust_env=False, timeout=30) as stranger:
        stranger.post("/sign-in", data={"name": "Eve", "password": "a guess"})
        assert stranger.post("/games", data={"ruleset": "hearts"}).status_code == 401
        assert stranger.post("/webhook", json={"type": "game.over"}).status_code == 401
