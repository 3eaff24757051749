"""Use the Python client on the server at an address, in one of the ways below."""

import json
import sys

from google.protobuf.json_format import MessageToDict

import cardwright_client
from cardwright_api.v1.view_pb2 import PHASE_OVER

BOT = {"bot": "tactics"}


def step(table):
    view = table.view()
    if not view.to_act:
        return table.deal()
    return table.move(view.to_act[0], table.hint(view.to_act[0]).move)


def play_out(table):
    """After one more change, bots take over."""
    if table.view().phase != PHASE_OVER:
        step(table)
        table.set_seat(0, "tactics")
        table.set_seat(1, "tactics")
    if table.view().phase != PHASE_OVER:
        table.deal()


def start(client, given):
    """Save a game that a person won, and of each ruleset one undealt, one begun and one over."""
    people = [{"name": "North", "player_id": "north"}, {"player_id": "east"}]
    won = client.create_game("makao", players=2, seats=people, stored=given["stored"])
    while won.view().phase != PHASE_OVER:
        step(won)
    tables = [won]
    for ruleset in given["rulesets"]:
        _, begun, over = made = [
            client.create_game(
                ruleset, seats=[*people, BOT, BOT], max_hands=1, stored=given["stored"]
            )
            for _ in range(3)
        ]
        for _ in range(3):
            step(begun)
        play_out(over)
        tables += made
    return [table.save() for table in tables]


def look(client, saved):
    """All that the server shows of those games."""
    shown = [[MessageToDict(entry) for entry in client.leaderboard()]]
    for table in map(client.restore, saved):
        shown += [MessageToDict(each) for each in (*table.views(), table.score())]
        if table.view().hands_played:
            shown.append(json.loads(table.record())["hands"])
        if not table.state and table.version > 1:
            with table.watch(0, after_version=table.version - 1) as watch:
                shown.append([MessageToDict(event) for event in next(watch).events])
    return shown


def finish(client, saved):
    """Play those games to the end. Returns whether each one's record gives its score."""
    agreed = []
    for table in map(client.restore, saved):
        play_out(table)
        agreed.append(client.check_record(table.record())[-1].score.totals == table.score().totals)
    return agreed


def invite(client, given):
    """Watch an invite table from its creation to its deletion. Returns what was heard."""
    host = client.create_game("hearts", stored=True, invite=True, max_hands=1, passing=False)
    with host.watch() as watch:
        versions = [next(watch).version]
        guest = host.join("North")
        for seat in (1, 2, 3):
            host.set_seat(seat, "tactics")
        view = guest.deal().view
        while view.phase != PHASE_OVER:
            view = guest.move(None, view.legal_moves[0], if_turn=view.turn).view
        guest.rematch()
        while versions[-1] < guest.version:
            versions.append(next(watch).version)
        host.delete()
        try:
            next(watch)
        except cardwright_client.CardwrightError as error:
            return {"versions": versions, "end": error.status}


with cardwright_client.connect(sys.argv[2], timeout=60) as connected:
    task = {each.__name__: each for each in (start, look, finish, invite)}[sys.argv[1]]
    print(json.dumps(task(connected, json.load(sys.stdin))))
