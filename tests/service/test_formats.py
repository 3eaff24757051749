"""Replies are printed in pieces. Whole, they are what protobuf's own library would have printed."""

import json

import pytest
from google.protobuf.json_format import MessageToDict

import cardwright
from cardwright_api.v1 import game_service_pb2 as pb
from tests.support.doors import Connect
from tests.support.hosting import Hosted


def each_name_once(pairs):
    assert len(dict(pairs)) == len(pairs)
    return {name: value for name, value in pairs if name != "serverTime"}


def as_json(message):
    printed = MessageToDict(message, always_print_fields_with_no_presence=True)
    return json.loads(json.dumps(printed), object_pairs_hook=each_name_once)


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_both_formats_say_the_same_through_a_game_and_say_nothing_twice(server, rest, ruleset):
    table = Hosted(rest, ruleset, seed="7", stored=True, turnSeconds=600, maxHands=1)
    game = cardwright.new_game(ruleset, seed="7", max_hands=1)
    asked = pb.GetViewRequest(game_id=table.id, reveal_all=True, history=True)
    headers = {"authorization": f"Bearer {table.host}"}

    def compare():
        binary = door.post("GetView", asked.SerializeToString(), "application/proto", headers)
        text = door.post("GetView", json.dumps(as_json(asked)), "application/json", headers)
        reply = pb.GetViewResponse.FromString(binary.content)
        assert len(binary.content) == reply.ByteSize()
        assert text.json(object_pairs_hook=each_name_once) == as_json(reply)
        assert len(reply.by_seat) == game.players
        return reply

    with Connect(server) as door:
        compare()
        table.call("Deal")
        game.deal()
        while game.to_act:
            view = game.view(game.to_act[0])
            if view.turn % 8 == 0:
                compare()
            move = cardwright.suggest(view).move
            table.move(view.seat, str(move))
            game.apply(view.seat, move)
        assert compare().view.last_result.players
