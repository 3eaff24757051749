"""Spades, as docs/rules/spades.md describes it."""

from cardwright.core.options import OptionValue, options_of
from cardwright.registry import Ruleset
from cardwright.spades.bot import BOT
from cardwright.spades.options import SpadesOptions
from cardwright.spades.rules import SpadesRules


def _ruleset(id: str, name: str, description: str, **defaults: OptionValue) -> Ruleset:
    options = options_of(SpadesOptions, **defaults)
    return Ruleset(id, "spades", name, description, options, SpadesRules, BOT)


RULESETS = (
    _ruleset(
        "spades",
        "Spades",
        "Partnerships, at one point a trick bid. For the usual ten, choose spades-standard.",
    ),
    _ruleset(
        "spades-cutthroat",
        "Cutthroat Spades",
        "Each seat for itself, at one point a trick bid.",
        partnerships=False,
    ),
    _ruleset(
        "spades-auction",
        "Auction Spades",
        "Partnerships, at one point a trick bid. The highest bidder names trump.",
        auction=True,
    ),
    _ruleset(
        "spades-standard",
        "Standard Spades",
        "As most English-speaking tables play: ten points a trick bid, and ten bags cost 100.",
        scoring="standard",
        first_lead="left_of_dealer",
        must_break_trump=True,
        blind_nil="when_behind",
    ),
)
