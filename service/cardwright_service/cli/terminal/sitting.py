"""One person's game against bots, from the first deal to the result."""

import json
import time
from dataclasses import dataclass
from typing import Any, TextIO

from rich.markup import escape

import cardwright
from cardwright import CardwrightError, Game, Move, Phase, View
from cardwright.events import Events, HandScored
from cardwright_service.cli.terminal.choices import examples, read_move
from cardwright_service.cli.terminal.narration import narrate, without_repeats
from cardwright_service.cli.terminal.screen import Screen
from cardwright_service.cli.terminal.words import YOU, count, said, with_cards

COMMANDS = {
    "hint, hint search": "what a bot would do, and why",
    "Enter": "make the hinted move, or the only one",
    "auto": "let a bot make this move",
    "rules": "show the rules in force",
    "review": "find your mistakes in the last hand",
    "score": "show the score sheet",
    "table": "show the table again",
    "quit": "leave",
}


class Quit(Exception):
    """The player has left the table."""


@dataclass
class Sitting:
    game: Game
    screen: Screen
    level: str
    pause: float  # seconds before each bot's move
    record: TextIO | None

    def play(self) -> None:
        while self.game.phase is not Phase.OVER:
            if self.game.phase is Phase.WAITING:
                self._deal()
            elif bots := [seat for seat in self.game.to_act if seat != YOU]:
                self._move_bot(bots[0])
            else:
                self._take_turn()

    def _deal(self) -> None:
        played = self.game.view().hands_played
        if played:
            while self._obey(self.screen.ask("Press Enter for the next hand. ")):
                pass
        self.screen.heading(f"Hand {played + 1}")
        self._report(self.game.deal())

    def _move_bot(self, seat: int) -> None:
        view = self.game.view(seat)
        events = self.game.apply(seat, cardwright.suggest(view, self.level).move)
        # A player who is out is not kept waiting for the others to finish.
        if view.seats[YOU].card_count and not view.pass_count:
            time.sleep(self.pause)
        self._report(events)

    def _take_turn(self) -> None:
        view = self.game.view(YOU)
        self.screen.show_turn(view)
        ready = view.legal_moves[0] if len(view.legal_moves) == 1 else None
        while True:
            line = self.screen.ask(f"[{ready}] > " if ready else "> ")
            try:
                match line.lower().split():
                    case ["hint", *level] if len(level) <= 1:
                        ready = self._hint(view, *level)
                    case ["table"]:
                        self.screen.show_turn(view)
                    case ["auto"]:
                        return self._move(cardwright.suggest(view).move)
                    case [] if ready:
                        return self._move(ready)
                    case []:
                        self.screen.say("Type a move, or hint, or help.")
                    case _ if not self._obey(line):
                        return self._move(read_move(line, view, self.game))
            except CardwrightError as refusal:
                self.screen.say(f"[yellow]{with_cards(escape(refusal.message))}[/]")

    def _obey(self, line: str) -> bool:
        """Carry out a command that is open at any time. False if the line is not one."""
        view = self.game.view(YOU)
        match line.lower():
            case "quit" | "exit" | "q":
                raise Quit
            case "score":
                self.screen.show_score(self.game.score(), view)
            case "rules":
                self.screen.show_rules(self.game.describe())
            case "review":
                self._review()
            case "help" | "?":
                self.screen.list((examples(view) | COMMANDS).items())
            case _:
                return False
        return True

    def _review(self) -> None:
        if not self.game.score().hands:
            self.screen.say("No hand has been finished yet.")
            return
        try:
            choices = cardwright.review(self.game.record(), YOU)
        except CardwrightError as refusal:  # a packaged game need not have search
            self.screen.say(said(refusal.message))
            return
        mistakes = [choice for choice in choices if choice.loss]
        self.screen.say(
            f"You made {count(len(mistakes), 'mistake')} in {count(len(choices), 'choice')}."
        )
        for choice in mistakes:
            better = f"[bold]{choice.best}[/] was better than {choice.move}"
            self.screen.say(with_cards(f"{better}, by {choice.loss:.1f}%. {choice.explanation}"))

    def _hint(self, view: View[Any], level: str = "tactics") -> Move:
        hint = cardwright.suggest(view, level)
        self.screen.say(with_cards(f"[cyan]Hint:[/] [bold]{hint.move}[/]. {hint.explanation}"))
        return hint.move

    def _move(self, move: Move) -> None:
        self._report(self.game.apply(YOU, move))

    def _report(self, events: Events) -> None:
        for event in without_repeats(events):
            if isinstance(event, HandScored):
                self._close_hand()
            elif sentence := narrate(event.for_seat(YOU)):
                self.screen.say(sentence)

    def _close_hand(self) -> None:
        view = self.game.view(YOU)
        self.screen.show_ending(view)
        self.screen.show_score(self.game.score(), view)
        if self.record:
            print(json.dumps(self.game.record()), file=self.record, flush=True)
