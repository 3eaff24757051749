"""A bot written for the library, seated at a served table."""

import pytest
from google.protobuf.json_format import ParseDict

import cardwright
from cardwright_api.v1.view_pb2 import View
from cardwright_client.views import read_view
from tests.support.hosting import Hosted


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_a_served_view_with_its_history_is_the_librarys_view(grpc_door, ruleset):
    table = Hosted(grpc_door, ruleset, seed="4", maxHands=1)
    game = cardwright.new_game(ruleset, seed="4", max_hands=1)
    table.call("Deal")
    game.deal()

    def served(key, history=True):
        return read_view(ParseDict(table.call("GetView", key, history=history)["view"], View()))

    while game.to_act:
        seat = game.to_act[0]
        view = game.view(seat)
        if view.turn % 5 == 0:
            assert served(table.seats[seat]) == view
        move = cardwright.suggest(view).move
        table.move(seat, str(move))
        game.apply(seat, move)
    assert served(table.spectator) == game.view()
    assert served(table.seats[0], history=False) == game.view(0, history=False)
