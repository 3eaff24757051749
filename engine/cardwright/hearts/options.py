"""The options of Hearts."""

from typing import Annotated, NamedTuple

from cardwright.core.options import option, options_of, target


class HeartsOptions(NamedTuple):
    players: Annotated[
        int,
        option(
            "Three play without the 2 of diamonds; five also without the 2 of clubs.", bounds=(3, 5)
        ),
    ] = 4
    target_score: Annotated[
        int, target("The game ends when a total reaches this. 50 is the short game.")
    ] = 100
    passing: Annotated[bool, option("Seats pass three cards before play.")] = True
    queen_breaks_hearts: Annotated[bool, option("Playing the queen of spades breaks hearts.")] = (
        False
    )
    points_on_first_trick: Annotated[
        bool, option("Penalty cards may be discarded on the first trick.")
    ] = False
    moon: Annotated[
        str,
        option(
            "Shooting the moon adds 26 to every other seat, or subtracts 26 from the shooter. "
            "With auto it adds, unless that would end the game without the shooter as the "
            "only winner.",
            choices=("add", "subtract", "auto"),
        ),
    ] = "add"
    jack_of_diamonds: Annotated[bool, option("Whoever takes the jack of diamonds scores -10.")] = (
        False
    )
    sun: Annotated[
        bool, option("A moon in which the shooter takes every trick is worth 52, not 26.")
    ] = False


OPTIONS = options_of(HeartsOptions)
