"""How a stored game ends, its result, and the rematch that follows."""

from collections.abc import Iterator

from cardwright import IllegalMove, Phase
from cardwright_api.v1.result_pb2 import (
    ENDING_ABANDONED,
    ENDING_FORFEIT,
    ENDING_PLAYED,
    PlayerResult,
    Result,
)
from cardwright_service.tables.changes import Rematched
from cardwright_service.tables.table import Person, Table

# A table's records and results last as long as it does, so its rematches have an end.
MOST_GAMES = 1000
MOST_RECORD_BYTES = 8 * 1024 * 1024


def end_if_deserted(table: Table) -> None:
    """End a game that only one side, or no person, is still in."""
    sides_in = {
        shown.side
        for shown, seat in zip(table.game.view(history=False).seats, table.seats, strict=True)
        if seat.played_out or not (seat.left and seat.forfeited)
    }
    if len(sides_in) == 1:
        table.events += table.game.stop(winning_side=sides_in.pop())
        table.ending = ENDING_FORFEIT
    elif not any(seat.played_out or table.has_person(n) for n, seat in enumerate(table.seats)):
        table.events += table.game.stop()
        table.ending = ENDING_ABANDONED


def settle(table: Table) -> None:
    """At the end of a change, draw what follows from the end of a hand or of the game."""
    if table.game.phase is Phase.WAITING and any(seat.played_out for seat in table.seats):
        # There is another hand, so those who left had not played their last card after all.
        table.seats = [seat._replace(played_out=False) for seat in table.seats]
        end_if_deserted(table)
    if table.ending:
        table.last_result = result_of(table).SerializeToString()


def result_of(table: Table) -> Result:
    """Of the game that has just ended."""
    game, ending = table.game, table.ending or ENDING_PLAYED
    view = game.view(history=False)
    result = Result(
        game_id=table.id,
        number=Result.FromString(table.last_result).number + 1,
        ruleset=game.ruleset,
        ending=ending,
        counted=not (
            game.arranged or view.draw or table.host_removed or ending == ENDING_ABANDONED
        ),
        players=[
            PlayerResult(
                **person._asdict(),
                bot=bot,
                side=shown.side,
                total=shown.total,
                place=shown.place,
                seat_moves=game.turn(number),
            )
            for number, shown in enumerate(view.seats)
            for person, bot in _players_of(table, number)
        ],
    )
    result.end_time.FromMicroseconds(round(table.saved_at * 1e6))
    return result


def _players_of(table: Table, number: int) -> Iterator[tuple[Person, str]]:
    yield from ((person, "") for person in table.earlier if person.seat == number)
    seat, person = table.seats[number], table.person(number)
    if person is None:
        person = Person(number, seat.name, seat.player_id) if seat.bot else Person(number)
    elif seat.left and not (person.moves or person.forfeited):
        person = Person(number)  # they had no part in this game
    yield person, seat.bot


def winners_of(result: Result) -> list[str]:
    """The player ids that gain a win on the leaderboard."""
    earned = (
        player.player_id
        for player in result.players
        if player.place == 1 and 2 * player.moves > player.seat_moves and not player.forfeited
    )
    return sorted(set(earned) - {""}) if result.counted else []


def rematch(table: Table) -> None:
    game = table.game.rematch()
    if table.stored:
        _check_room_for_rematch(table)
    table.game = game
    table.seats = [
        seat._replace(forfeited=False, played_out=False, others_moves=0) for seat in table.seats
    ]
    table.earlier, table.host_removed, table.person_moved = (), False, False
    table.events.append(Rematched())


def _check_room_for_rematch(table: Table) -> None:
    games = Result.FromString(table.last_result).number
    if games >= MOST_GAMES or table.record_bytes >= MOST_RECORD_BYTES:
        message = "This table holds as many games as it can. Create another."
        raise IllegalMove("TOO_MANY_REMATCHES", message, games=games)
