"""Tables play on two replicas while one is killed again and again.

The full run: python -m tests.support.chaos --seconds 60
"""

import json
import random
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import click

from cardwright import RULESETS
from tests.support.doors import Grpc, Refused, Rest
from tests.support.hosting import Hosted, choose
from tests.support.servers import Server
from tests.support.stores import STORES

MOST_RETRIES = 500


class Outcome(NamedTuple):
    kills: int
    moves: int
    retries: int
    hands: int


class Caller:
    """Plays one table, retrying each call on any door until it is answered."""

    def __init__(self, number, doors):
        self.chance, self.doors = random.Random(number), doors
        ruleset = list(RULESETS)[number % len(RULESETS)]
        self.table = Hosted(doors[0], ruleset, stored=True, seed=str(number))
        self.version, self.retries = 1, 0
        self.acknowledged = []

    def play(self, stop):
        """Until told to stop, and then to the end of the hand."""
        views = self.change("Deal")
        while (public := views[0])["toAct"] or not stop.is_set():
            if public["toAct"]:
                seat = self.chance.choice(public["toAct"])
                views = self.change("MakeMove", seat=seat, move=choose(views[seat], self.chance))
            else:
                views = self.change("Deal" if public["phase"] == "PHASE_WAITING" else "Rematch")

    def change(self, method, **fields):
        reply = self.call(method, requestId=str(uuid.uuid4()), revealAll=True, **fields)
        self.version += 1
        assert reply["version"] == self.version, "A change was lost, or applied twice."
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


def run(store_url, folder, tables, seconds):
    with (
        Server(folder / "a", "--store", store_url) as first,
        Server(folder / "b", "--store", store_url) as second,
        Grpc(first) as a,
        Rest(first) as b,
        Grpc(second) as c,
        Rest(second) as d,
        ThreadPoolExecutor(tables) as threads,
    ):
        callers = [Caller(number, [a, b, c, d]) for number in range(tables)]
        stop, kills = threading.Event(), 0
        playing = [threads.submit(caller.play, stop) for caller in callers]
        give_up = time.monotonic() + seconds
        try:
            while time.monotonic() < give_up:
                time.sleep(1)
                victim = (first, second)[kills % 2]
                victim.kill()
                victim.start()
                kills += 1
        finally:
            stop.set()
        for game in playing:
            game.result()
        records = "".join(caller.checked_record() for caller in callers)

    check = [sys.executable, "-m", "cardwright_service", "check", "-"]
    report = subprocess.run(check, input=records, capture_output=True, text=True, check=True)
    moves = sum(len(caller.acknowledged) for caller in callers)
    retries = sum(caller.retries for caller in callers)
    return Outcome(kills, moves, retries, len(report.stdout.splitlines()))


@click.command()
@click.option("--tables", default=50)
@click.option("--seconds", default=60)
def main(tables, seconds):
    for name, kind in STORES.items():
        with kind() as store, tempfile.TemporaryDirectory() as folder:
            print(name, run(store.new_url(), Path(folder), tables, seconds), flush=True)


if __name__ == "__main__":
    main()
