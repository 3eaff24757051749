"""The options of Hearts."""

from typing import NamedTuple

from cardwright.core.options import Option, target_score

OPTIONS = (
    Option(
        "players",
        4,
        "Three play without the 2 of diamonds; five also without the 2 of clubs.",
        bounds=(3, 5),
    ),
    target_score(100, "The game ends when a total reaches this. 50 is the short game."),
    Option("passing", True, "Seats pass three cards before play."),
    Option("queen_breaks_hearts", False, "Playing the queen of spades breaks hearts."),
    Option("points_on_first_trick", False, "Penalty cards may be discarded on the first trick."),
    Option(
        "moon",
        "add",
        "Shooting the moon adds 26 to every other seat, or subtracts 26 from the shooter. "
        "With auto it adds, unless that would end the game without the shooter as the only winner.",
        choices=("add", "subtract", "auto"),
    ),
    Option("jack_of_diamonds", False, "Whoever takes the jack of diamonds scores -10."),
    Option("sun", False, "A moon in which the shooter takes every trick is worth 52, not 26."),
)


class HeartsOptions(NamedTuple):
    players: int
    target_score: int
    passing: bool
    queen_breaks_hearts: bool
    points_on_first_trick: bool
    moon: str
    jack_of_diamonds: bool
    sun: bool = False
