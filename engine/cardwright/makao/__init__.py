"""Makao, as docs/rules/makao.md describes it."""

from cardwright.core.options import OptionValue
from cardwright.makao.options import options_with
from cardwright.makao.rulesets import variant_ruleset
from cardwright.makao.variants import CLASSIC, LONDON, PLAWNO, ROMANIAN

_CLASSIC_OPTIONS: dict[str, OptionValue] = dict(
    jokers=True,
    jack_draws_until=None,
    sets="powers",
    free_queens=False,
    attack_answers="rank",
    rank_demand="next",
)

RULESETS = (
    variant_ruleset(
        "makao",
        "Makao",
        "Shed your cards. 2s, 3s and two kings attack, 4s skip, and jacks and aces demand.",
        CLASSIC,
        options_with(**_CLASSIC_OPTIONS),
    ),
    variant_ruleset(
        "makao-romanian",
        "Romanian Makao",
        "Jokers attack, 7s cancel an attack, and a 4 plays again.",
        ROMANIAN,
        options_with(jokers=True, sevens="cancel"),
    ),
    variant_ruleset(
        "makao-london",
        "London Makao",
        "Scored over several hands. 5s chain, and queens and aces are wild.",
        LONDON,
        options_with(target_score=500, makao_penalty=2),
    ),
    variant_ruleset(
        "makao-plawno",
        "Pławno Makao",
        "Sets of any rank, jokers that stand for any card, rounds of fours, and queens in wars.",
        PLAWNO,
        options_with(jokers=True, jack_draws_until=None),
    ),
    variant_ruleset(
        "makao-polish",
        "Polish Makao",
        "Sets of any rank, free queens, attacks answered in suit, and demands that go round.",
        CLASSIC,
        options_with(
            sets="any",
            free_queens=True,
            attack_answers="rank_or_suit",
            rank_demand="round",
            jokers=False,
            jack_draws_until=False,
            play_drawn_card=True,
            makao_penalty=5,
        ),
    ),
)
