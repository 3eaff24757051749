"""REST, with its event streams."""

import json

from tests.support.doors.base import HttpDoor, Refused, Stream

# Written out, so that the tests hold the routes to the published ones.
ROUTES = {
    "ListRulesets": "GET /v1/rulesets",
    "CreateGame": "POST /v1/games",
    "Deal": "POST /v1/games/{}:deal",
    "MakeMove": "POST /v1/games/{}:move",
    "PassCards": "POST /v1/games/{}:pass",
    "Play": "POST /v1/games/{}:play",
    "Bid": "POST /v1/games/{}:bid",
    "GetView": "POST /v1/games/{}:view",
    "GetScore": "POST /v1/games/{}:score",
    "GetHint": "POST /v1/games/{}:hint",
    "SetSeat": "POST /v1/games/{}:setSeat",
    "Rematch": "POST /v1/games/{}:rematch",
    "GetRecord": "POST /v1/games/{}:record",
    "CheckRecord": "POST /v1/records:check",
    "JoinGame": "POST /v1/games/{}:join",
    "WatchGame": "GET /v1/games/{}/events",
    "DeleteGame": "DELETE /v1/games/{}",
    "GetLeaderboard": "GET /v1/leaderboard",
    "PreviewPlay": "POST /v1/games/{}:preview",
    "GetRules": "POST /v1/games/{}:rules",
    "ReviewHand": "POST /v1/games/{}:review",
    "ResetSeat": "POST /v1/games/{}:resetSeat",
    "LeaveSeat": "POST /v1/games/{}:leave",
    "ListGames": "GET /v1/games",
    "ListResults": "GET /v1/results",
    "ErasePlayer": "POST /v1/players:erase",
}


class Rest(HttpDoor):
    def call(self, method, key=None, headers=None, **fields):
        return self._send(method, key, headers, fields).json()

    def watch(self, key, headers=None, **fields):
        response = self._send("WatchGame", key, headers, fields, stream=True)
        lines = response.iter_lines()
        messages = (json.loads(line[5:]) for line in lines if line.startswith("data:"))
        return Stream(messages, response.close)

    def _send(self, method, key, headers, fields, stream=False):
        verb, path = ROUTES[method].split()
        path = path.format(fields.pop("gameId")) if "{}" in path else path
        where = {"json": fields} if verb == "POST" else {"params": fields}
        request = self.http.build_request(verb, path, headers=self._headers(key, headers), **where)
        response = self._exchange(request, stream)
        if response.is_error:
            response.read()
            raise rest_refusal(response)
        return response


def rest_refusal(response):
    error = response.json()["error"]
    [info] = error["details"]
    assert error["code"] == response.status_code
    assert info["@type"] == "type.googleapis.com/google.rpc.ErrorInfo"
    return Refused(error["status"], info["reason"], error["message"], info["metadata"])
