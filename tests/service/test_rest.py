"""What only the REST door has: JSON as people send it, and the pages."""

import json
import re
import socket

import pytest

from tests.support.doors import Rest, rest_refusal
from tests.support.hosting import Hosted
from tests.support.servers import Server

BODY = '{"ruleset": "hearts", "hearts": {"targetScore": 50}}'


def target_score(response):
    return response.raise_for_status().json()["view"]["hearts"]["options"]["targetScore"]


@pytest.mark.parametrize(
    "body",
    [
        BODY.encode("utf-8-sig"),
        BODY.encode("utf-16"),
        f"\r\n {BODY}\r\n".encode(),
        BODY.replace("targetScore", "target_score").encode(),
        BODY.replace("50", '"50"').encode(),
        BODY.replace("50", "50.0").encode(),
        BODY.replace("50", '50, "moon": null').encode(),
    ],
)
@pytest.mark.parametrize("content_type", [None, "application/x-www-form-urlencoded", "text/plain"])
def test_a_body_is_read_as_people_send_it(rest, body, content_type):
    headers = {"content-type": content_type} if content_type else {}
    assert target_score(rest.http.post("/v1/games", content=body, headers=headers)) == 50


def test_a_body_may_come_in_chunks_or_with_an_offer_of_http2(rest):
    chunks = iter([BODY[:9].encode(), BODY[9:].encode()])
    assert target_score(rest.http.post("/v1/games", content=chunks)) == 50
    for name in ("Upgrade", "upgrade"):
        offer = {"Connection": "Upgrade, HTTP2-Settings", name: "h2c", "HTTP2-Settings": ""}
        assert target_score(rest.http.post("/v1/games", content=BODY, headers=offer)) == 50


def test_a_stored_game_needs_no_body_and_can_be_fetched(rest):
    table = Hosted(rest, stored=True)
    headers = {"authorization": f"bearer {table.host}"}
    assert rest.http.post(f"/v1/games/{table.id}:deal", headers=headers).json()["version"] == 2
    reply = rest.http.get(f"/v1/games/{table.id}?seat=2&revealAll=true", headers=headers).json()
    assert reply["view"] == reply["bySeat"][2]["view"] == table.view(2)


@pytest.mark.parametrize(
    ("body", "reason", "field"),
    [
        (b'{"ruleset": ', "BAD_JSON", None),
        (b'{"ruleset": "\xff"}', "BAD_JSON", None),
        (b"\xff\xfe\x00", "BAD_JSON", None),
        (b'{"ruleset": "\\ud800"}', "BAD_JSON", None),
        (b'{"maxHands": NaN}', "BAD_JSON", None),
        (b"[]", "BAD_JSON", None),
        (b"ruleset=hearts", "BAD_JSON", None),
        (b'{"rulset": "hearts"}', "UNKNOWN_FIELD", "rulset"),
        (b'{"rulset": null}', "UNKNOWN_FIELD", "rulset"),
        (b'{"seats": [{}, {"nmae": "x"}]}', "UNKNOWN_FIELD", "seats.1.nmae"),
        (b'{"ruleset": 7}', "BAD_FIELD", "ruleset"),
        (b'{"maxHands": true}', "BAD_FIELD", "max_hands"),
        (b'{"maxHands": 1.5}', "BAD_FIELD", "max_hands"),
        (b'{"maxHands": 2147483648}', "BAD_FIELD", "max_hands"),
        (b'{"maxHands": 1, "max_hands": 2}', "BAD_FIELD", "max_hands"),
        (b'{"stored": "yes"}', "BAD_FIELD", "stored"),
        (b'{"seats": {}}', "BAD_FIELD", "seats"),
        (b'{"seats": [null]}', "BAD_FIELD", "seats.0"),
        (b'{"hearts": []}', "BAD_FIELD", "hearts"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(rest, body, reason, field):
    response = rest.http.post("/v1/games", content=body)
    error = rest_refusal(response)
    assert (response.status_code, error.status, error.reason) == (400, "INVALID_ARGUMENT", reason)
    assert error.metadata.get("field") == field


def test_a_request_may_not_say_two_things(rest):
    table = Hosted(rest)
    two_moves = {"draw": {}, "end": {}}
    assert table.refusal("MakeMove", seat=0, move=two_moves) == "INVALID_ARGUMENT BAD_FIELD"
    assert table.refusal("GetView", game_id="another") == "INVALID_ARGUMENT BAD_FIELD"


def test_a_key_is_never_taken_from_the_url(rest):
    table = Hosted(rest, stored=True)
    response = rest.http.get(f"/v1/games/{table.id}", params={"key": table.host})
    assert rest_refusal(response).reason == "UNKNOWN_FIELD"


def test_a_wrong_path_or_method_gets_the_same_form_of_error(rest):
    for path in ("/v2/games", "/static/none.js", "/static/..%2fservice.py", "/docs/none"):
        assert rest_refusal(rest.http.get(path)).status == "NOT_FOUND"
    response = rest.http.get("/v1/games/abc:deal")
    assert (response.status_code, rest_refusal(response).reason) == (405, "WRONG_METHOD")
    assert "POST" in response.headers["allow"]
    assert rest.http.head("/v1/games/abc/events").status_code == 405


@pytest.mark.parametrize(
    "path", ["//metrics", "/metrics/", "/%6Detrics", "/%2Fmetrics", "/metrics%2F", "//v1/rulesets"]
)
def test_no_other_spelling_gets_past_a_proxys_rule_for_a_path(server, path):
    with socket.create_connection(("127.0.0.1", server.http_port)) as peer:
        peer.sendall(f"GET {path} HTTP/1.0\r\n\r\n".encode())
        assert peer.makefile("rb").readline().split()[1] == b"404"


@pytest.mark.parametrize(
    "call",
    [
        "GET /static/table.js",
        "GET /openapi.json",
        "GET /v1/rulesets",
        "POST /cardwright_api.v1.GameService/ListRulesets",
    ],
)
def test_what_is_public_is_compressed_for_those_who_ask(rest, call):
    packed, plain = (
        rest.http.request(*call.split(), json={}, headers={"accept-encoding": accepted})
        for accepted in ("br, gzip", "gzip;q=0")
    )
    assert packed.content == plain.content
    assert 2 * packed.num_bytes_downloaded < plain.num_bytes_downloaded == len(plain.content)
    assert packed.headers["vary"] == plain.headers["vary"] == "Accept-Encoding"


def test_a_compressed_page_stays_in_the_browsers_cache_and_keys_are_never_compressed(rest):
    tag = rest.http.get("/static/table.js").headers["etag"]
    assert rest.http.get("/static/table.js", headers={"if-none-match": tag}).status_code == 304
    assert "content-encoding" not in rest.http.post("/v1/games", content=BODY).headers


def test_what_is_not_http_is_refused(server):
    with socket.create_connection(("127.0.0.1", server.http_port)) as peer:
        peer.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        head, _, body = peer.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 400")
    assert json.loads(body)["error"]["details"][0]["reason"] == "BAD_REQUEST"


def test_the_docs_page_loads_only_from_this_server(rest):
    page = rest.http.get("/docs").text
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert any("swagger-ui-bundle.js" in name for name in files)
    assert all(name.startswith("/docs/") and rest.http.get(name).is_success for name in files)


def test_only_listed_origins_may_call_from_a_page(rest, tmp_path):
    allowed = "access-control-allow-origin"
    ours = {"origin": "https://cards.example"}
    assert allowed not in rest.http.get("/v1/rulesets", headers=ours).headers
    origins = "https://cards.example/,https://other.example"
    with Server(tmp_path, "--cors-origins", origins) as server, Rest(server) as door:
        asking = ours | {
            "access-control-request-method": "POST",
            "access-control-request-headers": "authorization,x-api-key,cache-control,pragma",
        }
        assert door.http.options("/v1/games", headers=asking).status_code == 200
        assert door.http.post("/v1/games", headers=ours).headers[allowed] == ours["origin"]
        stranger = {"origin": "https://stranger.example"}
        assert allowed not in door.http.get("/v1/rulesets", headers=stranger).headers
