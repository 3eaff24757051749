"""How a stored game ends, and its result."""

from collections.abc import Iterator, Sequence

from cardwright import Phase
from cardwright_api.v1.result_pb2 import (
    ENDING_ABANDONED,
    ENDING_FORFEIT,
    Ending,
    PlayerResult,
    Result,
)
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.table import Person, Table


def end_if_deserted(draft: Draft) -> None:
    """End a game that only one side, or no person, is still in."""
    table = draft.table
    sides_in = {
        shown.side
        for shown, seat in zip(table.game.view(history=False).seats, table.seats, strict=True)
        if seat.played_out or not (seat.left and seat.forfeited)
    }
    if len(sides_in) == 1:
        draft.stop(ENDING_FORFEIT, winning_side=sides_in.pop())
    elif not (table.people() or any(seat.played_out for seat in table.seats)):
        draft.stop(ENDING_ABANDONED)


def settle(draft: Draft) -> None:
    """At the end of a change, draw what follows from the end of a hand or of the game."""
    table = draft.table
    if table.game.phase is Phase.WAITING and any(seat.played_out for seat in table.seats):
        # There is another hand, so those who left had not played their last card after all.
        table.seats = [seat._replace(played_out=False) for seat in table.seats]
        end_if_deserted(draft)
    draft.keep_record()
    if draft.ending:
        table.last_result = result_of(table, draft.ending).SerializeToString()


def result_of(table: Table, ending: Ending) -> Result:
    """Of the game that has just ended."""
    game = table.game
    players = [
        PlayerResult(
            **person._asdict(),
            bot=bot,
            side=shown.side,
            total=shown.total,
            place=shown.place,
            seat_moves=game.turn(number),
        )
        for number, shown in enumerate(game.view(history=False).seats)
        for person, bot in _players_of(table, number)
    ]
    if ending != ENDING_ABANDONED:
        _place_forfeits_last(players)
    result = Result(
        game_id=table.id,
        number=table.games_played + 1,
        ruleset=game.ruleset,
        ending=ending,
        counted=table.counted and (_has_winner(players) or any(p.forfeited for p in players)),
        players=players,
    )
    result.end_time.FromMicroseconds(round(table.saved_at * 1e6))
    return result


def _players_of(table: Table, number: int) -> Iterator[tuple[Person, str]]:
    yield from ((person, "") for person in table.earlier if person.seat == number)
    seat, person = table.seats[number], table.person(number)
    if person is None:
        person = Person(number, seat.name, seat.player_id) if seat.bot else Person(number)
    elif seat.left and not (person.moves or person.forfeited or seat.played_out):
        person = Person(number)  # they had no part in this game
    yield person, seat.bot


def _place_forfeits_last(players: Sequence[PlayerResult]) -> None:
    """A place is 1 plus the sides that did better. Those who forfeited make sides of their own."""
    sides = {(player.forfeited, player.place, player.side) for player in players}
    for player in players:
        standing = player.forfeited, player.place
        player.place = 1 + sum((forfeited, place) < standing for forfeited, place, _ in sides)


def _has_winner(players: Sequence[PlayerResult]) -> bool:
    return len({player.side for player in players if player.place == 1}) == 1


def winners_of(result: Result) -> list[str]:
    """The player ids that gain a win on the leaderboard."""
    earned = (
        player.player_id
        for player in result.players
        if player.place == 1 and 2 * player.moves > player.seat_moves and not player.forfeited
    )
    return sorted(set(earned) - {""}) if result.counted and _has_winner(result.players) else []
