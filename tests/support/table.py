"""Setting up a moment at the table, and asking about it, through the public library."""

from collections.abc import Callable, Iterable

import pytest

import cardwright
from cardwright import CardwrightError, Event, Game

RANKS = "23456789TJQKA"
PACK = [rank + suit for suit in "CDHS" for rank in RANKS]
A_SUIT_EACH = ("2C-AC", "2D-AD", "2H-AH", "2S-AS")
# What "..." in a Makao hand is filled from: cards with no power in any variant.
SPARE_CARDS = [rank + suit for suit in "CDS" for rank in "68T"] + ["9C", "9D", "9S"]


def cards(names: str) -> list[str]:
    """The cards named, where "2H-5H" is a run of one suit."""
    found = []
    for name in names.split():
        low, _, high = name.partition("-")
        found += PACK[PACK.index(low) : PACK.index(high) + 1] if high else [name]
    return found


def text(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def dealt(ruleset: str, *hands: str, **options: object) -> Game:
    """A game of Hearts or Spades with these hands, or with a whole suit for each seat."""
    game = cardwright.new_game(ruleset, **options)
    game.deal([cards(hand) for hand in hands or A_SUIT_EACH])
    return game


def makao(
    *hands: str, variant: str = "", face: str = "9H", stock: str | None = None, **options: object
) -> Game:
    """A hand of Makao with `face` turned up. "..." in a hand is two cards that do not matter.

    Without a `stock`, it is the rest of the pack in order.
    """
    named = cards(" ".join([*hands, face, stock or ""]))
    spare = (card for card in SPARE_CARDS if card not in named)
    held = [
        cards(hand.replace("...", f"{next(spare)} {next(spare)}") if "..." in hand else hand)
        for hand in hands
    ]
    taken = {face, *(card for hand in held for card in hand)}
    rest = [card for card in PACK if card not in taken] if stock is None else cards(stock)
    ruleset = f"makao-{variant}" if variant else "makao"
    game = cardwright.new_game(ruleset, players=len(hands), **options)
    game.deal(held, [face, *rest])
    return game


def on_turn(game: Game) -> int:
    (seat,) = game.to_act
    return seat


def play(game: Game, moves: str) -> list[Event]:
    """Make moves, parted by commas, each for the first seat that the game waits for."""
    return [event for move in moves.split(",") for event in game.apply(game.to_act[0], move)]


def next_move(game: Game) -> tuple[int, str]:
    """The first move open to the first seat waited for. It never bids blind."""
    seat = game.to_act[0]
    view = game.view(seat, history=False)
    if view.pass_count:
        return seat, "pass " + text(view.hand[: view.pass_count])
    return seat, next(move for move in map(str, view.legal_moves) if move != "blind nil")


def play_out(game: Game) -> list[Event]:
    """Finish the hand, each seat making its first open move."""
    events: list[Event] = []
    while game.to_act:
        events += game.apply(*next_move(game))
    return events


def legal(game: Game, seat: int | None = None) -> str:
    return ", ".join(map(str, game.legal_moves(on_turn(game) if seat is None else seat)))


def holding(game: Game, seat: int) -> str:
    return text(game.view(seat).hand)


def counts(game: Game) -> list[int]:
    return [seat.card_count for seat in game.view().seats]


def table(game: Game, seat: int | None = None):
    """The game's own part of a view."""
    return game.view(seat).table


def of_kind(kind: str, events: Iterable[Event]) -> list:
    return [event for event in events if event.kind == kind]


def error_of(call: Callable[..., object], *args: object, **kwargs: object) -> CardwrightError:
    with pytest.raises(CardwrightError) as caught:
        call(*args, **kwargs)
    return caught.value


def refused(game: Game, move: object, seat: int | None = None) -> CardwrightError:
    """The error for a move, which must leave the game as it was."""
    before = game.dump()
    error = error_of(game.apply, game.to_act[0] if seat is None else seat, move)
    assert game.dump() == before
    return error


def refusal(game: Game, move: object, seat: int | None = None) -> str:
    return refused(game, move, seat).reason


def bad_option(ruleset: object, **options: object) -> str:
    """The field that `new_game` blames for a BAD_OPTION."""
    error = error_of(cardwright.new_game, ruleset, **options)
    assert (type(error), error.reason) == (cardwright.BadInput, "BAD_OPTION")
    return error.details["field"]
