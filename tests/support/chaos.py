"""Tables play on two replicas while one is killed again and again, and the receiver is flaky.

On a Redis cluster or a Sentinel group, it is the store's primary that is killed.

The full run: python -m tests.support.chaos --seconds 60
"""

import itertools
import json
import random
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
from redis.crc import key_slot

from cardwright import RULESETS
from cardwright_service.stores.redis.topology import partition_prefixes
from tests.support.admin import ADMIN_ENV, listed
from tests.support.doors import Grpc, Refused, Rest
from tests.support.hosting import Hosted, choose
from tests.support.receiver import Receiver
from tests.support.redis_groups import Cluster, SentinelGroup, replicas_of
from tests.support.servers import Server
from tests.support.stores import STORES, eventually

MOST_RETRIES = 1500
TURN_SECONDS = 3  # less than a failover takes
FAILURES = 0.2  # of the receiver's answers


class Outcome(NamedTuple):
    kills: int
    moves: int
    retries: int
    hands: int
    results: int
    notices: int


class Caller:
    """Plays one table, retrying each call on any door until it is answered."""

    def __init__(self, number, doors, **more):
        self.chance, self.doors = random.Random(number), doors
        ruleset = list(RULESETS)[number % len(RULESETS)]
        fields = {"seed": str(number), "maxHands": 1 + number % 2, "turnNotices": number % 3 == 0}
        self.table = Hosted(doors[0], ruleset, stored=True, **fields, **more)
        self.version, self.retries = 1, 0
        self.acknowledged = []
        self.saved = {}  # what a notice of each version should say

    def play(self, stop):
        """Until told to stop, and then until no move is due and no clock runs."""
        views = self.change("Deal")
        while (public := views[0])["toAct"] or "deadline" in public or not stop.is_set():
            if public["toAct"]:
                seat = self.chance.choice(public["toAct"])
                views = self.change("MakeMove", seat=seat, move=choose(views[seat], self.chance))
            else:
                views = self.change("Deal" if public["phase"] == "PHASE_WAITING" else "Rematch")

    def change(self, method, **fields):
        reply = self.call(method, requestId=str(uuid.uuid4()), revealAll=True, **fields)
        self.version += 1
        assert reply["version"] == self.version, "A change was lost or doubled, or a turn was lost."
        self.saved[self.version] = {name: reply["view"][name] for name in ("phase", "toAct")}
        if method == "MakeMove":
            self.acknowledged.append([fields["seat"], reply["events"][0]["moved"]["move"]["text"]])
        return [seat["view"] for seat in reply["bySeat"]]

    def call(self, method, **fields):
        for _ in range(MOST_RETRIES):
            try:
                return self.table.call(method, door=self.chance.choice(self.doors), **fields)
            except Refused as error:
                # With no reason, it is the connection that failed.
                if error.reason and error.status != "UNAVAILABLE":
                    raise
                self.retries += 1
                time.sleep(0.02)
        raise AssertionError("The service never came back.")

    def checked_record(self):
        record = self.call("GetRecord")["record"]
        hands = [json.loads(line)["hands"][0] for line in record.splitlines()]
        assert [move for hand in hands for move in hand["moves"]] == self.acknowledged
        assert self.call("GetView")["version"] == self.version
        return record

    def checked_results(self, receiver):
        """One result and a notice of it for each game that ended, and no notice of what was not."""
        ends = [version for version, game in self.saved.items() if game["phase"] == "PHASE_OVER"]
        results = listed(self.doors[0], "ListResults", gameId=self.table.id)[::-1]
        assert [result["number"] for result in results] == list(range(1, len(ends) + 1))
        eventually(lambda: len(receiver.taken(self.table.id, "game.over")) >= len(ends), seconds=90)
        told = [notice["data"] for notice in receiver.taken(self.table.id, "game.over")]
        assert [data["game"]["version"] for data in told] == ends
        assert [data["result"] for data in told] == results
        for attempt in receiver.attempts[:]:
            if (game := attempt.notice["data"]["game"])["gameId"] == self.table.id:
                assert self.saved[game["version"]].items() <= game.items()
        return len(results)


def kill_replicas(servers):
    """Like the other kinds of trouble, it yields after each kill."""
    for victim in itertools.cycle(servers):
        time.sleep(1)
        victim.kill()
        victim.start()
        yield


def kill_shards_and_move_slots(cluster, _):
    chance, slots = random.Random(0), list(map(key_slot, partition_prefixes()))
    while True:
        time.sleep(1)
        victim = chance.choice(cluster.primaries())
        victim.kill()
        eventually(lambda: len(cluster.primaries()) == 3, seconds=60)
        victim.start()
        eventually(lambda: cluster.is_settled() and all(map(replicas_of, cluster.primaries())))
        for slot in chance.sample(slots, 12):
            others = [each for each in cluster.primaries() if each is not cluster.owner(slot)]
            cluster.move(slot, chance.choice(others), pause=0.1)
        yield


def kill_and_replace_primaries(group, _):
    while True:
        time.sleep(1)
        victim = group.primary()
        victim.kill()
        eventually(lambda: group.primary() is not victim, seconds=60)  # noqa: B023
        eventually(group.is_settled, seconds=60)
        group.restart_as_replica(victim)
        yield


def run(store_url, folder, tables, seconds, trouble=kill_replicas, **fields):
    chance = random.Random(0)
    receiver = Receiver(lambda: 500 if chance.random() < FAILURES else 204)
    flags, env = ["--store", store_url, *receiver.flags], ADMIN_ENV | receiver.env
    with (
        receiver,
        Server(folder / "a", *flags, env=env) as first,
        Server(folder / "b", *flags, env=env) as second,
        Grpc(first) as a,
        Rest(first) as b,
        Grpc(second) as c,
        Rest(second) as d,
        ThreadPoolExecutor(tables) as threads,
    ):
        callers = [Caller(number, [a, b, c, d], **fields) for number in range(tables)]
        stop, kills = threading.Event(), 0
        playing = [threads.submit(caller.play, stop) for caller in callers]
        give_up = time.monotonic() + seconds
        try:
            for _ in trouble((first, second)):
                kills += 1
                if time.monotonic() > give_up:
                    break
        finally:
            stop.set()
        for game in playing:
            game.result()
        records = "".join(caller.checked_record() for caller in callers)
        results = sum(caller.checked_results(receiver) for caller in callers)

    check = [sys.executable, "-m", "cardwright_service", "check", "-"]
    report = subprocess.run(check, input=records, capture_output=True, text=True, check=True)
    moves = sum(len(caller.acknowledged) for caller in callers)
    retries = sum(caller.retries for caller in callers)
    hands = len(report.stdout.splitlines())
    return Outcome(kills, moves, retries, hands, results, len(receiver.taken()))


GROUPS = {
    "cluster": (partial(Cluster, replicas=1), kill_shards_and_move_slots),
    "sentinel": (SentinelGroup, kill_and_replace_primaries),
}


def run_on_group(name, folder, tables, seconds):
    kind, trouble = GROUPS[name]
    with kind() as group:
        upset = partial(trouble, group)
        return run(group.url, folder, tables, seconds, upset, turnSeconds=TURN_SECONDS)


@click.command()
@click.option("--tables", default=50)
@click.option("--seconds", default=60)
def main(tables, seconds):
    for name, kind in STORES.items():
        with kind() as store, tempfile.TemporaryDirectory() as folder:
            print(name, run(store.new_url(), Path(folder), tables, seconds), flush=True)
    for name in GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            print(name, run_on_group(name, Path(folder), tables, seconds), flush=True)


if __name__ == "__main__":
    main()
