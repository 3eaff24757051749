"""A variant of Makao as a ruleset."""

from functools import partial

from cardwright.core.options import Option
from cardwright.makao.bot import bot_for
from cardwright.makao.powers import Variant
from cardwright.makao.rules import MakaoRules
from cardwright.registry import Ruleset

VARIANTS: dict[str, tuple[Variant, tuple[Option, ...]]] = {}  # by id, for house rules to start from


def variant_ruleset(
    id: str, name: str, description: str, variant: Variant, options: tuple[Option, ...]
) -> Ruleset:
    VARIANTS.setdefault(id, (variant, options))
    rules = partial(MakaoRules, variant)
    return Ruleset(id, "makao", name, description, options, rules, bot_for(variant))
