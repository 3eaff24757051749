"""Makao, as docs/rules/makao.md describes it."""

from functools import partial

from cardwright.core.options import Option
from cardwright.core.rules import Ruleset
from cardwright.makao.bot import bot_for
from cardwright.makao.options import (
    COMMON,
    JACK_DRAWS_UNTIL,
    SEVENS,
    TARGET_SCORE,
    WITH_JOKERS,
    makao_penalty,
)
from cardwright.makao.powers import Variant
from cardwright.makao.rules import MakaoRules
from cardwright.makao.variants import CLASSIC, LONDON, PLAWNO, ROMANIAN


def _ruleset(id: str, name: str, description: str, variant: Variant, *own: Option) -> Ruleset:
    rules = partial(MakaoRules, variant)
    return Ruleset(id, "makao", name, description, (*COMMON, *own), rules, bot_for(variant))


RULESETS = (
    _ruleset(
        "makao",
        "Makao",
        "Shed your cards. 2s, 3s and two kings attack, 4s skip, and jacks and aces demand.",
        CLASSIC,
        makao_penalty(1),
        WITH_JOKERS,
        JACK_DRAWS_UNTIL,
    ),
    _ruleset(
        "makao-romanian",
        "Romanian Makao",
        "Jokers attack, 7s cancel an attack, and a 4 plays again.",
        ROMANIAN,
        makao_penalty(1),
        WITH_JOKERS,
        SEVENS,
    ),
    _ruleset(
        "makao-london",
        "London Makao",
        "Scored over several hands. 5s chain, and queens and aces are wild.",
        LONDON,
        makao_penalty(2),
        TARGET_SCORE,
    ),
    _ruleset(
        "makao-plawno",
        "Pławno Makao",
        "Sets of any rank, jokers that stand for any card, rounds of fours, and queens in wars.",
        PLAWNO,
        makao_penalty(1),
        WITH_JOKERS,
        JACK_DRAWS_UNTIL,
    ),
)
