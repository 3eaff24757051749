"""Taking a player's id and names out of each thing that can hold them."""

from dataclasses import replace

from cardwright import Event
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.base import plain_json
from cardwright_service.tables import seating
from cardwright_service.tables.changes import Change, SeatChanged
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.table import Table


def erase_from_table(draft: Draft, player_id: str) -> None:
    table = draft.table
    for number, seat in enumerate(table.seats):
        if seat.player_id == player_id:
            # The name goes first, so that the events and the result of leaving never have it.
            table.seats[number] = seat._replace(name="", player_id="")
            if table.has_key(number):
                seating.remove(draft, number)
            else:
                draft.set_seat(number, table.seats[number])
    table.earlier = tuple(
        person._replace(name="", player_id="") if person.player_id == player_id else person
        for person in table.earlier
    )
    table.former_players = tuple(other for other in table.former_players if other != player_id)
    table.last_result = erased_result(table.last_result, player_id).SerializeToString()


def erased_result(data: bytes, player_id: str) -> Result:
    result = Result.FromString(data)
    for player in result.players:
        if player.player_id == player_id:
            player.name = player.player_id = ""
    return result


def erased_change(change: Change, player_id: str, table: Table) -> Change:
    """The table is already erased."""

    def erased(event: Event) -> Event:
        if not isinstance(event, SeatChanged):
            return event
        # The first release did not say whose a name was, so only one that is still shown stays.
        in_doubt = not change.saved_at and event.name != table.seats[event.seat].name
        if in_doubt or event.player_id == player_id:
            return replace(event, name="", player_id="")
        return event

    return change._replace(events=tuple(map(erased, change.events)))


def erased_notice(body: bytes, player_id: str) -> bytes:
    notice = plain_json.loads(body)
    data = notice["data"]
    for player in data["game"]["seats"] + data.get("result", {}).get("players", []):
        if player["playerId"] == player_id:
            player.update(name="", playerId="")
    return plain_json.dumps(notice)
