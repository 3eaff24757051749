"""How a seat changes hands. Whether the caller may do it is settled before."""

from cardwright import IllegalMove, Phase
from cardwright_service.tables.access import not_allowed
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.keys import FIRST_SEAT, NO_KEY
from cardwright_service.tables.results import end_if_deserted
from cardwright_service.tables.table import LONGEST_WAIT, STAND_IN, Person, Seat, Table

MOST_FORMER_PLAYERS = 200


def join(draft: Draft, key: bytes, wanted: int | None, name: str, player_id: str) -> int:
    """Seat a newcomer. An id given at creation goes only to one who asks for its seat."""
    table = draft.table
    if wanted is not None and table.by_invite and not (table.under_way or table.directed):
        table.game.check_seat(wanted)
        if table.seats[wanted].left:  # so one who resigned can sit down for the rematch
            _replace_sitter(draft, wanted, Seat())
    own = _seats_of(table, player_id)
    if own and not (own <= set(table.open_seats()) and wanted in (None, *own)):
        raise already_seated(min(own))
    number = _open_seat(table, min(own) if own and wanted is None else wanted)
    if wanted is not None:
        player_id = player_id or table.seats[number].player_id
    _seat_newcomer(draft, number, name or _name_left_for(table, number, player_id), player_id)
    _change_key(table, number, key)
    return number


def change_seats(draft: Draft, own: int, wanted: int) -> None:
    """The player takes their key with them."""
    table = draft.table
    if wanted == own:
        return
    if table.under_way or table.game.phase is Phase.OVER:
        message = "You can change seats only before the first deal."
        raise IllegalMove("WRONG_PHASE", message, move="change seats", phase=table.game.phase)
    if table.seats[_open_seat(table, wanted)].player_id:
        raise IllegalMove("SEAT_TAKEN", f"Seat {wanted} is kept for someone else.", seat=wanted)
    sitter, key = table.seats[own], table.keys[FIRST_SEAT + own]
    _change_key(table, own, NO_KEY)
    _change_key(table, wanted, key)
    draft.set_seat(own, Seat())
    draft.set_seat(wanted, sitter._replace(since=table.version + 1))


def reset(draft: Draft, number: int, key: bytes, name: str | None, player_id: str | None) -> None:
    """Give a seat a new key. An id tells who a person is; with none, the name does."""
    table = draft.table
    seat = table.seats[number]
    player_id = seat.player_id if player_id is None else player_id
    if player_id != seat.player_id and (others := _seats_of(table, player_id) - {number}):
        raise already_seated(min(others))
    name = _name_left_for(table, number, player_id) if name is None else name
    same = player_id == seat.player_id and (bool(player_id) or name == seat.name)
    if same and table.has_key(number):
        draft.set_seat(number, seat._replace(name=name))
    elif same and (person := table.person(number)):  # back after leaving
        back = seat._replace(name=name, bot="", stand_in=False, left=False, played_out=False)
        draft.set_seat(number, back._replace(forfeited=person.forfeited))
    else:
        _seat_newcomer(draft, number, name, player_id)
    _change_key(table, number, key)


def remove(draft: Draft, number: int, by_host: bool = False) -> None:
    """With no forfeit. So if an invite table's host does it, the game is not counted."""
    table = draft.table
    table.host_removed |= by_host and table.under_way and table.has_person(number)
    _leave(draft, number, forfeited=False, played_out=_has_played_out(table, number))


def resign(draft: Draft, number: int) -> None:
    _leave(draft, number, forfeited=True, played_out=_has_played_out(draft.table, number))


def forfeit(draft: Draft, number: int) -> None:
    table = draft.table
    if not table.under_way:
        message = "A player can forfeit only from the first deal to the end of the game."
        raise IllegalMove("WRONG_PHASE", message, move="forfeit", phase=table.game.phase)
    if not table.has_person(number):
        raise _seat_empty(number)
    _leave(draft, number, forfeited=True, played_out=False)


def _has_played_out(table: Table, number: int) -> bool:
    view = table.game.view(history=False)
    return bool(view.to_act) and not (
        view.seats[number].card_count or table.seats[number].forfeited
    )


def _leave(draft: Draft, number: int, forfeited: bool, played_out: bool) -> None:
    table = draft.table
    if not table.has_key(number):
        raise _seat_empty(number)
    under_way, person = table.under_way, table.has_person(number)
    _change_key(table, number, NO_KEY)
    if table.by_invite and not under_way:
        _replace_sitter(draft, number, Seat())
        return
    seat = table.seats[number]._replace(bot=STAND_IN, stand_in=person, left=True)
    draft.set_seat(number, seat)
    if under_way and person:
        table.seats[number] = seat._replace(
            forfeited=seat.forfeited or forfeited, played_out=played_out
        )
        end_if_deserted(draft)


def release(draft: Draft, number: int) -> None:
    """Stop keeping a seat for someone who never sat in it, so that no result names them."""
    table = draft.table
    seat = table.seats[number]
    if table.stored and seat.player_id and not table.person(number):
        _replace_sitter(draft, number, Seat(bot=seat.bot))


def rate(table: Table) -> None:
    """Make it rated. A loser must not be able to stall it for ever."""
    table.rated = True
    if table.by_invite and not table.directed:
        table.patience_seconds = table.patience_seconds or LONGEST_WAIT


def already_seated(seat: int) -> IllegalMove:
    return IllegalMove("ALREADY_SEATED", f"This player already has seat {seat}.", seat=seat)


def hand_over(draft: Draft, number: int, bot: str) -> None:
    """To a bot; or with none back to the seat's player, or failing that to whoever joins."""
    table = draft.table
    seat = table.seats[number]
    if bot == seat.bot:
        return
    if bot:
        stand_in = table.stored and table.person(number) is not None
        draft.set_seat(number, seat._replace(bot=bot, stand_in=stand_in))
    elif table.has_key(number):
        if table.stored and not table.has_person(number):
            seat = seat._replace(others_moves=table.game.turn(number))
        draft.set_seat(number, seat._replace(bot="", stand_in=False))
    elif not table.by_invite:
        raise not_allowed("hand back a seat that was left: ResetSeat seats a person again")
    elif table.game.to_act:
        # Otherwise an invite table's host could join that seat, and so see a bot's cards.
        raise not_allowed("open a bot's seat during a hand")
    else:
        _replace_sitter(draft, number, Seat() if seat.left else seat._replace(bot=""))


def _seat_empty(seat: int) -> IllegalMove:
    return IllegalMove("SEAT_EMPTY", f"Seat {seat} has no player.", seat=seat)


def _seats_of(table: Table, player_id: str) -> set[int]:
    """Those that are theirs or kept for them, and those whose cards they saw in this game."""
    if not player_id:
        return set()
    earlier = table.earlier if table.under_way else ()
    return {
        *(number for number, seat in enumerate(table.seats) if seat.player_id == player_id),
        *(person.seat for person in earlier if person.player_id == player_id),
    }


def _open_seat(table: Table, wanted: int | None) -> int:
    open_seats = table.open_seats()
    if wanted is not None:
        table.game.check_seat(wanted)
        if wanted not in open_seats:
            raise IllegalMove("SEAT_TAKEN", f"Seat {wanted} is taken.", seat=wanted)
        return wanted
    if not open_seats:
        raise IllegalMove("TABLE_FULL", "Every seat has a player or a bot.")
    # A seat that is kept for someone else goes last.
    return min(open_seats, key=lambda number: bool(table.seats[number].player_id))


def _name_left_for(table: Table, number: int, player_id: str) -> str:
    """A name that is a person's, or came with an id, goes to no other: an erasure would miss it."""
    seat = table.seats[number]
    nobodys = not (seat.player_id or table.person(number))
    return seat.name if nobodys or seat.player_id == player_id else ""


def _seat_newcomer(draft: Draft, number: int, name: str, player_id: str) -> None:
    table = draft.table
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
    _replace_sitter(draft, number, newcomer)
    if player_id and not table.rated:
        rate(table)
        # Until now, an invite table's players could choose each other's bots.
        for other, seat in enumerate(table.seats):
            if table.by_invite and seat.bot not in ("", STAND_IN):
                draft.set_seat(other, seat._replace(bot=STAND_IN))


def _take_back(table: Table, number: int, player_id: str) -> Person:
    """Someone who returns to a seat goes on with the part that they had."""
    for person in table.earlier:
        if player_id and (person.seat, person.player_id) == (number, player_id):
            table.earlier = tuple(other for other in table.earlier if other is not person)
            return person
    return Person(number)


def _replace_sitter(draft: Draft, number: int, sitter: Seat) -> None:
    table = draft.table
    person = table.person(number)
    if person and (person.moves or person.forfeited):
        table.earlier += (person,)
    former = table.seats[number].player_id
    if former not in ("", sitter.player_id, *table.former_players):
        table.former_players += (former,)
    table.waits.pop(number, None)
    draft.set_seat(number, sitter)


def _change_key(table: Table, number: int, key: bytes) -> None:
    table.keys[FIRST_SEAT + number] = key
    table.receipts.drop(FIRST_SEAT + number)  # a new key's request ids are its own
