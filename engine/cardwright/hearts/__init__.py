"""Hearts, as docs/rules/hearts.md describes it."""

from cardwright.hearts.bot import BOT
from cardwright.hearts.options import OPTIONS
from cardwright.hearts.rules import HeartsRules
from cardwright.registry import Ruleset

RULESETS = (
    Ruleset(
        id="hearts",
        game="hearts",
        name="Hearts",
        description="Avoid the hearts and the queen of spades, or take them all. Low score wins.",
        options=OPTIONS,
        make_rules=HeartsRules,
        bot=BOT,
    ),
)
