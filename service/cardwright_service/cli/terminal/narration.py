"""A sentence for each event."""

from collections.abc import Iterator
from itertools import zip_longest

from cardwright import Event, Move, events, moves
from cardwright.cards import SUIT_NAMES
from cardwright_service.cli.terminal import words
from cardwright_service.cli.terminal.words import YOU, card, cards, count, does, name, said


def without_repeats(told: events.Events) -> Iterator[Event]:
    """An open move is left out if the game goes on to tell of it in its own words."""
    for event, following in zip_longest(told, told[1:]):
        match event, following:
            case events.Moved(seat, moves.Action(secret=False)), events.Happened(by) if by == seat:
                continue
        yield event


def narrate(event: Event) -> str:
    """What the player is told of an event, or nothing if the table already shows it."""
    match event:
        case events.Dealt(dealer=dealer, face=face):
            return f"{does(dealer, 'deal')}." + (f" {card(face)} is turned up." if face else "")
        case events.Moved(seat, move):
            return _move(seat, move)
        case events.Received(seat, int(giver), received) if seat == YOU:
            return f"You receive {cards(received)} from {name(giver)}."
        case events.TrickTaken(seat, _, trick):
            return f"[bold]{does(seat, 'take')} the trick:[/] {cards(trick)}\n"
        case events.Drew():
            return _draw(event)
        case events.Restocked(count=size):
            return f"The discards become a new stock of {count(size, 'card')}."
        case events.TurnMissed(seat, owed):
            return f"{does(seat, 'miss')} a turn" + (f", with {owed} to come." if owed else ".")
        case events.WentOut(seat, place):
            return f"[bold]{does(seat, 'go')} out in place {place}.[/]"
        case events.Happened(text=text):
            return said(text)
        case events.GameOver(winners=winners, draw=draw):
            return f"[bold]{_result(winners, draw)}[/]"
    return ""


def _move(seat: int, move: Move) -> str:
    match move:
        case moves.Play():
            return _play(seat, move)
        case moves.Pass(passed):
            return f"{does(seat, 'pass')} {cards(passed) or 'cards'}."
        case moves.Bid():
            return f"{does(seat, 'bid')} {str(move).removeprefix('bid ')}."
        case moves.Look():
            return f"{does(seat, 'pick')} up the cards."
        case moves.NameTrump(suit):
            return f"{does(seat, 'name')} {SUIT_NAMES[suit]} as trump."
        case moves.End():
            return f"{does(seat, 'end')} the turn."
        case moves.Call():
            return f'{does(seat, "call")} [bold]"Makao!"[/]'
        case moves.Catch(caught):
            return f'[bold]{does(seat, "catch")} {name(caught)}[/] with no "Makao!" called.'
        case moves.Action():
            return f'{does(seat, "say")} "{words.with_cards(move)}".'
    return ""


def _play(seat: int, play: moves.Play) -> str:
    laid = (
        card(held) if held == face else f"{card(held)} as {card(face)}"
        for held, face in zip(play.cards, play.faces, strict=True)
    )
    sentence = f"{does(seat, 'play')} {' '.join(laid)}"
    if play.demand:
        sentence += f", demanding {words.demand(play.demand)}"
    if play.target is not None:
        sentence += f", aimed at {name(play.target)}"
    return sentence + ('. [bold]"Makao!"[/]' if play.call else ".")


def _draw(drew: events.Drew) -> str:
    drawn = cards(drew.cards) or count(drew.count, "card")
    laid = f", and then {card(drew.played)}, which is played at once" if drew.played else ""
    return f"{does(drew.seat, 'draw')} {drawn}{laid}."


def _result(winners: tuple[int, ...], draw: bool) -> str:
    names = " and ".join(map(name, winners))
    if draw:
        return f"The game is a draw between {names}."
    subject = does(winners[0], "win") if len(winners) == 1 else f"{names.capitalize()} win"
    return f"{subject} the game{'!' if YOU in winners else '.'}"
