"""How a seat changes hands. Whether the caller may do it is settled before."""

from cardwright import IllegalMove
from cardwright_service.tables.access import not_allowed
from cardwright_service.tables.keys import FIRST_SEAT, NO_KEY
from cardwright_service.tables.results import end_if_deserted
from cardwright_service.tables.table import Person, Seat, Table

MOST_FORMER_PLAYERS = 200
_PLAYS_ON = "tactics"


def join(table: Table, key: bytes, wanted: int | None, name: str, player_id: str) -> int:
    """Seat a newcomer. An id given at creation goes only to one who asks for its seat."""
    number = _open_seat(table, wanted, player_id)
    if wanted is not None:
        player_id = player_id or table.seats[number].player_id
    _seat_newcomer(table, number, name or _name_left_for(table, number, player_id), player_id)
    _change_key(table, number, key)
    return number


def reset(table: Table, number: int, key: bytes, name: str | None, player_id: str | None) -> None:
    """Give a seat a new key. An id tells who a person is; with none, the name does."""
    seat = table.seats[number]
    player_id = seat.player_id if player_id is None else player_id
    name = _name_left_for(table, number, player_id) if name is None else name
    same = player_id == seat.player_id and (bool(player_id) or name == seat.name)
    if same and table.has_key(number):
        table.set_seat(number, seat._replace(name=name))
    elif same and (person := table.person(number)):  # back after leaving
        back = seat._replace(name=name, bot="", stand_in=False, left=False, played_out=False)
        table.set_seat(number, back._replace(forfeited=person.forfeited))
    else:
        _seat_newcomer(table, number, name, player_id)
    _change_key(table, number, key)


def leave(table: Table, number: int, forfeit: bool = False, by_host: bool = False) -> None:
    if not table.has_key(number):
        raise IllegalMove("SEAT_EMPTY", f"Seat {number} has no player.", seat=number)
    under_way, person = table.under_way, table.has_person(number)
    _change_key(table, number, NO_KEY)
    if table.by_invite and not under_way:
        _replace_sitter(table, number, Seat())
        return
    seat = table.seats[number]._replace(bot=_PLAYS_ON, stand_in=person, left=True)
    table.set_seat(number, seat)
    if under_way and person:
        view = table.game.view(history=False)
        played_out = bool(view.to_act) and not (view.seats[number].card_count or seat.forfeited)
        table.seats[number] = seat._replace(
            forfeited=seat.forfeited or forfeit, played_out=played_out
        )
        table.host_removed |= by_host and table.by_invite
        end_if_deserted(table)


def hand_over(table: Table, number: int, bot: str) -> None:
    """To a bot; or with none back to the seat's player, or failing that to whoever joins."""
    seat = table.seats[number]
    if bot == seat.bot:
        return
    if bot:
        stand_in = table.stored and table.person(number) is not None
        table.set_seat(number, seat._replace(bot=bot, stand_in=stand_in))
    elif table.has_key(number):
        if table.stored and not table.has_person(number):
            seat = seat._replace(others_moves=table.game.turn(number))
        table.set_seat(number, seat._replace(bot="", stand_in=False))
    elif not table.by_invite:
        raise not_allowed("hand back a seat that was left: ResetSeat seats a person again")
    elif table.game.to_act:
        # Otherwise an invite table's host could join that seat, and so see a bot's cards.
        raise not_allowed("open a bot's seat during a hand")
    else:
        _replace_sitter(table, number, Seat() if seat.left else seat._replace(bot=""))


def _open_seat(table: Table, wanted: int | None, player_id: str) -> int:
    open_seats = table.open_seats()
    if wanted is not None:
        table.game.check_seat(wanted)
        if wanted not in open_seats:
            raise IllegalMove("SEAT_TAKEN", f"Seat {wanted} is taken.", seat=wanted)
        return wanted
    if not open_seats:
        raise IllegalMove("TABLE_FULL", "Every seat has a player or a bot.")
    # A seat that is kept for someone else goes last.
    for kept_for in (player_id, ""):
        for number in open_seats:
            if table.seats[number].player_id == kept_for:
                return number
    return open_seats[0]


def _name_left_for(table: Table, number: int, player_id: str) -> str:
    """A name that is a person's, or came with an id, goes to no other: an erasure would miss it."""
    seat = table.seats[number]
    nobodys = not (seat.player_id or table.person(number))
    return seat.name if nobodys or seat.player_id == player_id else ""


def _seat_newcomer(table: Table, number: int, name: str, player_id: str) -> None:
    if max(len(table.earlier), len(table.former_players)) >= MOST_FORMER_PLAYERS:
        message = f"{MOST_FORMER_PLAYERS} players have left this table. Create another game."
        raise IllegalMove("TOO_MANY_PLAYERS", message, limit=MOST_FORMER_PLAYERS)
    before = _take_back(table, number, player_id)
    newcomer = Seat(
        name,
        player_id=player_id,
        forfeited=before.forfeited,
        others_moves=table.game.turn(number) - before.moves,
        since=table.version + 1,
    )
    _replace_sitter(table, number, newcomer)


def _take_back(table: Table, number: int, player_id: str) -> Person:
    """Someone who returns to a seat goes on with the part that they had."""
    for person in table.earlier:
        if player_id and (person.seat, person.player_id) == (number, player_id):
            table.earlier = tuple(other for other in table.earlier if other is not person)
            return person
    return Person(number)


def _replace_sitter(table: Table, number: int, sitter: Seat) -> None:
    person = table.person(number)
    if person and (person.moves or person.forfeited):
        table.earlier += (person,)
    former = table.seats[number].player_id
    if former not in ("", sitter.player_id, *table.former_players):
        table.former_players += (former,)
    table.waits.pop(number, None)
    table.set_seat(number, sitter)


def _change_key(table: Table, number: int, key: bytes) -> None:
    table.keys[FIRST_SEAT + number] = key
    table.receipts.drop(FIRST_SEAT + number)  # a new key's request ids are its own
