"""Makao, as docs/rules/makao.md describes it."""

from functools import partial

from cardwright.core.options import Option, OptionValue
from cardwright.core.rules import Ruleset
from cardwright.makao.bot import bot_for
from cardwright.makao.options import (
    ATTACK_ANSWERS,
    COMMON,
    FREE_QUEENS,
    JACK_DRAWS_UNTIL,
    RANK_DEMAND,
    SETS,
    SEVENS,
    TARGET_SCORE,
    WITH_JOKERS,
    makao_penalty,
)
from cardwright.makao.powers import Variant
from cardwright.makao.rules import MakaoRules
from cardwright.makao.variants import CLASSIC, LONDON, PLAWNO, ROMANIAN

_CLASSIC_OPTIONS = WITH_JOKERS, JACK_DRAWS_UNTIL, SETS, FREE_QUEENS, ATTACK_ANSWERS, RANK_DEMAND


def _with_default(option: Option, default: OptionValue) -> Option:
    # An option that has a default no longer needs to say what happens when it is unset.
    description, _, _ = option.description.partition(" Unset:")
    return option._replace(default=default, description=description)


def _ruleset(
    id: str,
    name: str,
    description: str,
    variant: Variant,
    own_options: tuple[Option, ...],
    **defaults: OptionValue,
) -> Ruleset:
    options = tuple(
        _with_default(option, defaults[option.name]) if option.name in defaults else option
        for option in (*COMMON, makao_penalty(1), *own_options)
    )
    rules = partial(MakaoRules, variant)
    return Ruleset(id, "makao", name, description, options, rules, bot_for(variant))


RULESETS = (
    _ruleset(
        "makao",
        "Makao",
        "Shed your cards. 2s, 3s and two kings attack, 4s skip, and jacks and aces demand.",
        CLASSIC,
        _CLASSIC_OPTIONS,
    ),
    _ruleset(
        "makao-romanian",
        "Romanian Makao",
        "Jokers attack, 7s cancel an attack, and a 4 plays again.",
        ROMANIAN,
        (WITH_JOKERS, SEVENS),
    ),
    _ruleset(
        "makao-london",
        "London Makao",
        "Scored over several hands. 5s chain, and queens and aces are wild.",
        LONDON,
        (TARGET_SCORE,),
        makao_penalty=2,
    ),
    _ruleset(
        "makao-plawno",
        "Pławno Makao",
        "Sets of any rank, jokers that stand for any card, rounds of fours, and queens in wars.",
        PLAWNO,
        (WITH_JOKERS, JACK_DRAWS_UNTIL),
    ),
    _ruleset(
        "makao-polish",
        "Polish Makao",
        "Sets of any rank, free queens, attacks answered in suit, and demands that go round.",
        CLASSIC,
        _CLASSIC_OPTIONS,
        sets="any",
        free_queens=True,
        attack_answers="rank_or_suit",
        rank_demand="round",
        jokers=False,
        jack_draws_until=False,
        play_drawn_card=True,
        makao_penalty=5,
    ),
)
