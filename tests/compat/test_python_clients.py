"""Each release's Python client plays on today's server."""

from tests.compat.running import run


def test_a_client_plays_and_watches_on_todays_server(release, present, tmp_path):
    with present.server(tmp_path, "--rate-limit", 10_000) as server:
        for address in (server.http, f"grpc://{server.grpc}"):
            wanted = {"rulesets": ["spades"], "stored": False}
            saved = run(release, "client.py", "start", address, given=wanted)
            assert run(release, "client.py", "finish", address, given=saved) == [True] * 4
            # Made, joined, three bots seated, dealt, thirteen cards and a rematch.
            heard = {"versions": list(range(1, 21)), "end": "NOT_FOUND"}
            assert run(release, "client.py", "invite", address) == heard
