"""Tables in format 2 still open whole. The sample is never regenerated.

Its carried table forbids hints. Its stored one is an invite table in its second game, with labels
and patience, a player who was replaced, one whom the host removed, and one who forfeited.
"""

import base64

from tests.stored.test_old_formats import holds, sample
from tests.support.admin import ADMIN_ENV, listed
from tests.support.doors import Grpc, refusal
from tests.support.servers import Server
from tests.support.stores import Sqlite


def test_tables_in_format_2_open_and_play_on(tmp_path):
    kept = sample("table-v2.json")
    carried, stored = kept["carried"], kept["stored"]
    key, game = stored["seatKey"], {"gameId": stored["gameId"]}
    with Sqlite() as store:
        url, env = store.new_url(), ADMIN_ENV | {"CARDWRIGHT_SECRETS": kept["secret"]}
        with Server(tmp_path, "--store", url, env=env) as server, Grpc(server) as door:
            hint = refusal(door.call, "GetHint", carried.pop("hostKey"), seat=0, **carried)
            assert hint == "PERMISSION_DENIED NOT_ALLOWED"

            states = {stored["gameId"]: base64.b64decode(stored["state"])}
            store.plant(url, states, version=stored["version"])
            view = door.call("GetView", key, **game)["view"]
            assert holds(view, stored["view"])
            assert "patienceDeadline" in view["seats"][view["toAct"][0]]
            result = door.call("LeaveSeat", key, **game)["view"]["lastResult"]
            for player in stored["result"]["players"]:  # release 1.1 did not place them last
                player["place"] += player["forfeited"]
            assert holds(result, stored["result"])
            assert [each["labels"] for each in listed(door, "ListGames")] == [{"room": "7"}]
