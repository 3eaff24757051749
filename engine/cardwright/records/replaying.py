"""Replaying a record: to step through it, or to show that its moves, totals and deals hold."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from cardwright.cards import in_order
from cardwright.core.deals import Deal, read_pile
from cardwright.core.recording import RECORD_VERSION
from cardwright.core.rules import Rules
from cardwright.core.scores import Score
from cardwright.core.shuffle import commitment
from cardwright.errors import CardwrightError, IllegalMove, either, excerpt, whole
from cardwright.events import Events, Restocked
from cardwright.explanations import ScoreLine
from cardwright.game import Game, new_game, replay_deal
from cardwright.moves import Move
from cardwright.phases import OVER
from cardwright.records.reading import bad_record, games_in
from cardwright.registry import set_up

T = TypeVar("T")
Record = str | Iterable[str] | dict[str, Any] | list[dict[str, Any]]
_KINDS = {
    dict: "an object",
    list: "a list",
    str: "a text",
    bool: "true or false",
    int: "a whole number",
}
_MOVERS = ("person", "bot", "clock")
_AUDIT_TRAIL: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "times": ("its milliseconds since 1970", lambda time: type(whole(time)) is int and time >= 0),
    "by": (either(_MOVERS), _MOVERS.__contains__),
}


class CheckedHand(NamedTuple):
    score_lines: tuple[ScoreLine, ...]  # empty if it stops short


class CheckedGame(NamedTuple):
    ruleset: str
    score: Score
    over: bool
    verified_deals: int  # the hands whose cards were shown to come from a committed seed
    hands: tuple[CheckedHand, ...] = ()


class Step(NamedTuple):
    """One move of a record."""

    game: Game  # as it stood before the move; yours to change
    seat: int
    move: Move
    events: Events  # with their secrets
    hand: int  # of the record's game, from 1
    number: int  # among that hand's moves, from 1


@dataclass
class _Place:
    """Where the replay is, counted from 1."""

    game: int
    hand: int = 0
    move: int = 0

    def locate(self, error: CardwrightError) -> CardwrightError:
        place = {name: number for name, number in vars(self).items() if number}
        where = ", ".join(f"{name} {number}" for name, number in place.items()).capitalize()
        return type(error)(error.reason, f"{where}: {error}", **error.details | place)


def check_record(record: Record) -> list[CheckedGame]:
    """Replay each game of a record: its text, its lines, or one or a list of `Game.record()`.

    Raises `IllegalMove` if a game does not hold, and `BadInput` if this is no record. The
    error's details name the `game`, `hand` and `move`, counted from 1.
    """
    return [check_game(game, number) for number, game in enumerate(games_in(record), 1)]


def replay(record: Record) -> list[Step]:
    """A step for each move of a record, which must hold as for `check_record`."""
    steps: list[Step] = []
    for number, game in enumerate(games_in(record), 1):
        check_game(game, number, steps)
    return steps


def check_game(record: object, number: int = 1, steps: list[Step] | None = None) -> CheckedGame:
    """Replay one game that has been read from JSON, adding its steps to any list given."""
    place = _Place(number)
    try:
        return _replay(record, place, steps)
    except CardwrightError as error:
        raise place.locate(error) from None


def _replay(record: object, place: _Place, steps: list[Step] | None) -> CheckedGame:
    if not isinstance(record, dict):
        raise bad_record("A game must be a JSON object with ruleset and hands.")
    game, rules = _start(record)
    hands = _required(record, "hands", list)
    if not hands:
        raise bad_record("The game has no hands.", field="hands")
    verified, checked = 0, []
    for hand in hands:
        place.hand += 1
        if not isinstance(hand, dict):
            raise bad_record("A hand must be a JSON object with deal and moves.")
        verified += _replay_hand(game, rules, hand, place, steps)
        checked.append(CheckedHand(game.view(history=False).score_lines))
    place.hand = 0
    over = game.phase is OVER
    if _optional(record, "over", bool) not in (None, over):
        truth = "is over" if over else "is not over"
        raise IllegalMove("WRONG_ENDING", f"The game {truth}, but the record says otherwise.")
    return CheckedGame(game.ruleset, game.score(), over, verified, tuple(checked))


def _start(record: dict[str, Any]) -> tuple[Game, Rules[Any]]:
    version = _optional(record, "version", int)
    if version not in (None, RECORD_VERSION):
        message = f"This record has format {excerpt(version)}. Upgrade Cardwright to check it."
        raise bad_record(message, version=excerpt(version))
    number = whole(record.get("number"))
    if number is not None and (type(number) is not int or number < 1):
        raise bad_record("number must be a whole number from 1.", field="number")
    ruleset = _required(record, "ruleset", str)
    options = _optional(record, "options", dict) or {}
    resume = _optional(record, "resume", dict) or {}
    for name in resume.keys() - {"scores", "bags", "hands_played"}:
        raise bad_record(f'resume has no field "{excerpt(name)}".', field=excerpt(name))
    rules = set_up(ruleset, options).rules
    return new_game(ruleset, **options, **resume), rules


def _replay_hand(
    game: Game, rules: Rules[Any], hand: dict[str, Any], place: _Place, steps: list[Step] | None
) -> bool:
    """Returns whether the deal was verified against a commitment."""
    hands, stock = _required(hand, "deal", list), _optional(hand, "stock", list)
    deal = rules.given_deal(hands, stock, game.view(history=False).hands_played)
    restocks = tuple(map(read_pile, _optional(hand, "restocks", list) or ()))
    seed, promised = _optional(hand, "seed", str), _optional(hand, "commitment", str)
    if seed or promised:
        _check_seed(rules, deal, seed or "", promised)
    replay_deal(game, deal._replace(seed=seed or "", restocks=() if seed else restocks))

    # A record need not give its restocks, but those that it gives must be the ones made.
    expected = None if hand.get("restocks") is None else iter(restocks)
    moves = _required(hand, "moves", list)
    _check_audit_trail(hand, len(moves))
    for entry in moves:
        place.move += 1
        if not isinstance(entry, list | tuple) or len(entry) != 2:
            raise bad_record('A move must be a seat and a text, as in [0, "2C"].')
        seat, move = entry
        before = game if steps is None else game.copy()
        events = game.apply(seat, move)
        for event in events:
            if expected and isinstance(event, Restocked) and event.stock != next(expected, None):
                raise _wrong_restock()
        if steps is not None:
            seat, move = game.check_seat(seat), game.read_move(move)
            steps.append(Step(before, seat, move, events, place.hand, place.move))
    place.move = 0

    if expected and next(expected, None) is not None:
        raise _wrong_restock()
    _check_totals(game, _optional(hand, "totals", list))
    return bool(seed and promised)


def _check_audit_trail(hand: dict[str, Any], moves: int) -> None:
    """A server says when each move was made, and by what. An entry is null if it does not know."""
    for name, (wanted, fits) in _AUDIT_TRAIL.items():
        entries = _optional(hand, name, list)
        if entries is None:
            continue
        if len(entries) != moves or not all(entry is None or fits(entry) for entry in entries):
            raise bad_record(f"{name} must give each of the {moves} moves {wanted}.", field=name)


def _wrong_restock() -> IllegalMove:
    return IllegalMove("WRONG_RESTOCK", "The restocks are not those that this hand made.")


def _check_seed(rules: Rules[Any], deal: Deal, seed: str, promised: str | None) -> None:
    if not (seed and seed.isascii()) or (promised and promised.lower() != commitment(seed)):
        raise IllegalMove("WRONG_COMMITMENT", "The commitment is not the SHA-256 of the seed.")
    fair = rules.shuffled_deal(seed, deal.hands_played)
    same_hands = list(map(in_order, deal.hands)) == list(map(in_order, fair.hands))
    if not same_hands or deal.stock != fair.stock:
        raise IllegalMove("WRONG_DEAL", "These are not the cards that the seed deals.")


def _check_totals(game: Game, logged: list[Any] | None) -> None:
    if logged is None:
        return
    if not all(type(whole(total)) in (int, float) for total in logged):
        raise bad_record("totals must be a list of numbers.", field="totals")
    if game.to_act:
        raise IllegalMove("WRONG_TOTAL", "The hand has totals, but its moves do not finish it.")
    totals = list(game.score().totals)
    if logged != totals:
        shown = excerpt(str(logged))
        message = f"The totals are {totals}, but the record says {shown}."
        raise IllegalMove("WRONG_TOTAL", message, totals=totals, recorded=shown)


def _optional(record: dict[str, Any], name: str, kind: type[T]) -> T | None:
    return None if record.get(name) is None else _required(record, name, kind)


def _required(record: dict[str, Any], name: str, kind: type[T]) -> T:
    value = whole(record.get(name))
    if not isinstance(value, kind):
        raise bad_record(f"{name} must be {_KINDS[kind]}.", field=name)
    return value
