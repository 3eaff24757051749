"""Schemathesis on a real server: python -m tests.fuzz.rest_door [SECONDS].

Each reply must be one that /openapi.json documents, and never a 500. Most requests are given a
live game and its key, so that they get past the lock. With no SECONDS it runs one seeded round.
"""

import itertools
import sys
import tempfile
import time

import schemathesis
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from cardwright import RULESETS
from tests.support.doors import Rest
from tests.support.hosting import Hosted
from tests.support.servers import Server

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 12  # of each operation, valid and invalid, in a round


def fuzz(door, operation, mode, round_number, statuses):
    ruleset = list(RULESETS)[round_number % len(RULESETS)]
    invite = operation.path.endswith(":join")
    table = Hosted(door, ruleset, stored=True, invite=invite)
    if not invite:
        table.call("Deal")
    keys = [table.invite] if invite else [table.host, table.seats[0]]
    # An accepted stream never ends, so streams are only asked for games that do not exist.
    may_be_live = "{gameId}" in operation.path and not operation.path.endswith("/events")

    @seed(round_number)
    @settings(
        max_examples=EXAMPLES, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(operation.as_strategy(generation_mode=mode), st.sampled_from([*keys, *keys, None]))
    def one_request(case, key):
        if key and may_be_live:
            case.path_parameters = {"gameId": table.id}
            case.headers = {"Authorization": f"Bearer {key}"}
            if isinstance(case.body, dict):
                case.body = {k: v for k, v in case.body.items() if k not in ("gameId", "state")}
        status = case.call_and_validate(checks=CHECKS).status_code
        statuses[status] = statuses.get(status, 0) + 1

    try:
        one_request()
    except Unsatisfiable:
        # A call with no body may have nothing that can be made invalid.
        assert mode is GenerationMode.NEGATIVE
        assert not operation.body


def main(seconds="0"):
    statuses, stop = {}, time.monotonic() + float(seconds)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--rate-limit", 10**6) as server,
        Rest(server) as door,
    ):
        schema = schemathesis.openapi.from_url(f"{server.http}/openapi.json")
        schema.validate()
        for round_number in itertools.count():
            for operation, mode in itertools.product(schema.get_all_operations(), GenerationMode):
                fuzz(door, operation.ok(), mode, round_number, statuses)
            if time.monotonic() >= stop:
                break
        assert not [line for line in server.log_lines() if line["level"] == "error"]
    assert statuses[200]
    print("Replies by status:", dict(sorted(statuses.items())))


if __name__ == "__main__":
    main(*sys.argv[1:])
