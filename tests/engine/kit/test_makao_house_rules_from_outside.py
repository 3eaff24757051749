"""A package's Makao variant. For a longer run: POWER_MIXES=300 pytest …"""

import os
import random

import pytest

import cardwright
from cardwright import LEVELS, BadInput, kit
from cardwright.kit import Demand, Effect, Parry, Power
from cardwright.testing import check_ruleset
from tests.support.games import registered
from tests.support.table import counts, error_of, legal, makao, play, refusal, table

BASES = [ruleset.id for ruleset in cardwright.RULESETS.values() if ruleset.game == "makao"]
ANY_RANK = kit.RANKS + "X"
A_SUIT = tuple(Demand(suit=suit) for suit in kit.SUITS)
CANCEL_KINGS = dict.fromkeys(["KC", "KD"], Power(answers="K", parry=Parry.CANCEL))


def house(powers, base="makao", **defaults):
    return kit.makao_ruleset("makao-house", "House", "Ours.", base=base, powers=powers, **defaults)


def random_power(rng):
    def ranks():
        return "".join(rng.sample(ANY_RANK, rng.randint(1, 3)))

    demands = [Demand(rank=rank) for rank in rng.sample(kit.RANKS, 3)]
    choices = dict(
        attack=rng.randint(1, 10),
        backwards=True,
        answers=rng.choice([ANY_RANK, "K", "2", "23K", ranks()]),
        answers_suit=True,
        answer_bonus=rng.randint(1, 5),
        parry=rng.choice(list(Parry)),
        effect=rng.choice(list(Effect)),
        wild=True,
        free=True,
        demands=rng.choice([A_SUIT, tuple(demands), (*demands, *A_SUIT, Demand()), (Demand(),)]),
        demands_round=True,
        fits_on=ranks(),
        stands_in=True,
    )
    share = rng.choice([0.1, 0.3, 0.5])
    return Power(**{name: value for name, value in choices.items() if rng.random() < share})


def random_variant(rng):
    """Each row is drawn until the kit accepts it."""
    base, powers = rng.choice(BASES), {}
    names = [*ANY_RANK, *kit.JOKERS * 2, *rng.sample(kit.PACK, 8), "KC", "KS", "4H", "2D"]
    for name in rng.sample(names, rng.randint(1, 14)):
        while True:
            powers[name] = random_power(rng)
            try:
                ruleset = house(powers, base)
                break
            except BadInput as error:
                assert error.reason == "BAD_POWER"
                if error.details["card"] in kit.JOKERS and name in kit.JOKERS:
                    powers.setdefault("X", Power(wild=True))  # the other joker needs one too
    return ruleset


@pytest.mark.parametrize("number", range(int(os.environ.get("POWER_MIXES", 25))))
def test_any_mix_of_powers_that_is_accepted_plays_soundly_with_bots_at_every_level(number):
    rng = random.Random(number)
    with registered(random_variant(rng)):
        tally = check_ruleset("makao-house", games=2, first=number)
        assert tally["games"] == 2
        assert tally["bot moves"] >= 2 * len(LEVELS)
        game = cardwright.new_game("makao-house", seed=number, players=rng.randint(2, 6))
        game.deal()
        for _ in range(120):
            if game.to_act:
                view, level = game.view(game.to_act[0]), LEVELS[(game.to_act[0] + number) % 3]
                game.apply(view.seat, cardwright.suggest(view, level, playouts=15).move)


def test_two_kings_cancel_a_kings_attack_and_no_other():
    with registered(house(CANCEL_KINGS)):
        game = makao("KH 2C ...", "KC KD KS ...", variant="house")
        play(game, "KH")
        assert legal(game) == "KC, KD, KS, draw"
        assert refusal(game, "KC KS") == "MUST_ANSWER_OR_DRAW"
        play(game, "KC")
        assert (table(game).pending, counts(game)) == ("none", [3, 4])
        play(game, "2C")
        assert legal(game) == "draw"
        assert [rule.text for rule in game.describe() if "KD" in rule.cards] == [
            "Ends an attack, and nobody draws.",
            "Answers only an attack of kings.",
        ]


def test_one_card_may_skip_and_only_a_card_that_skips_adds_to_it():
    with registered(house({"QH": Power(effect=Effect.SKIP)})):
        game = makao("QH ...", "QC 4S ...", "...", variant="house")
        play(game, "QH")
        assert legal(game) == "4S, end"
        play(game, "4S")
        assert table(game).amount == 2


def test_a_rank_replaces_the_bases_own_cards_and_a_card_replaces_its_rank():
    with registered(house({"KD": Power(attack=1), "k": Power()}, "makao-polish")):
        rules = cardwright.new_game("makao-house").describe()
        kings = [(rule.code, rule.cards) for rule in rules if "K" in {c.rank for c in rule.cards}]
        assert kings == [("MAKAO_ATTACK", ("KD",))]


def test_a_joker_left_in_hand_costs_fifty_in_a_scored_variant():
    with registered(house({"X": Power(wild=True)}, "makao-london")):
        game = makao("9C", "XB", variant="house")
        play(game, "9C")
        assert game.score().totals == (0, 50)


@pytest.mark.parametrize(
    ("powers", "reason"),
    [
        ({"X": Power(attack=2)}, "must be wild or stand in"),
        ({"7": Power(stands_in=True)}, "only a joker"),
        ({"X": Power(wild=True, demands=A_SUIT)}, "cannot demand"),
        ({"7": Power(attack=2, effect=Effect.SKIP)}, "both attack and have an effect"),
        ({"7": Power(parry=Parry.CANCEL)}, "must name the ranks"),
        ({"7": Power(backwards=True)}, "no attack"),
        ({"7": Power(attack=-1)}, "from 0 to 20"),
        ({"7": Power(answers="kings")}, "texts of ranks"),
        ({"7": Power(demands=("H",))}, "tuple of Demands"),
        ({"1": Power()}, "a card or a rank"),
    ],
)
def test_powers_that_cannot_work_are_refused_with_the_reason(powers, reason):
    error = error_of(house, powers)
    assert error.reason == "BAD_POWER"
    assert reason in str(error)


def test_a_variant_starts_from_a_makao_and_takes_only_its_options():
    assert error_of(house, {}, "hearts").details["field"] == "base"
    assert error_of(house, {}, sevens="plain").details["field"] == "sevens"
    with registered(house({}, players=2)):
        assert cardwright.new_game("makao-house").players == 2
