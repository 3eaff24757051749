"""What the examples lack: ten seats, a secret move, no hook for search, and a house rule."""

from typing import Annotated, NamedTuple

from cardwright import kit

HIDE = kit.Verb("hide card", secret=True)
HIDDEN = kit.Sentence("HIDING_HIDDEN", "Seat {seat} hides a card [/bold].")
SCORE = kit.Sentence("HIDING_SCORE", "Sat at seat {seat}.")


class Options(NamedTuple):
    players: Annotated[int, kit.option("The number of seats.", bounds=(2, 10))] = 10
    pace: Annotated[str, kit.option("It changes nothing.", choices=("Slow", "2"))] = "2"
    hints: Annotated[bool, kit.option("Named as a table's setting is.")] = False


class Hiding(kit.Hand):
    options: Options
    verbs = (HIDE,)

    def hand_size(self, hands_played):
        return 2

    def moves(self, seat):
        return map(HIDE, self.held[seat])

    def make(self, seat, move):
        self.move_cards(HIDDEN(seat=seat), move.args, seat)
        self.turn = self.left_of(seat)
        if seat == self.dealer:
            self.finish()

    def describe(self):
        return []

    def score(self):
        return [SCORE.line(seat, seat, seat=seat) for seat in range(self.players)]


CANCEL = kit.Power(answers="K", parry=kit.Parry.CANCEL)
RULESETS = [
    kit.ruleset("hiding", "Hiding [/red]", "Each seat hides a card [/dim].", Hiding),
    kit.makao_ruleset("kings", "Kings", "Two kings cancel.", powers={"KC": CANCEL, "KD": CANCEL}),
]
