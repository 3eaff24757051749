"""The shuffle against docs/fair-deals.md, written again from that page alone."""

import hashlib
import hmac
from collections import Counter

import pytest

import cardwright
from tests.support.table import PACK, dealt, next_move, of_kind, play_out, text


def hand_seed(chosen, hand):
    secret = hashlib.sha256(f"cardwright seed {chosen}".encode()).digest()
    return hmac.new(secret, f"hand {hand}".encode(), hashlib.sha256).hexdigest()


def shuffle(cards, seed, purpose):
    stream = hashlib.shake_256(f"{seed} {purpose} 0".encode()).digest(8 * len(cards))
    lots = [stream[8 * place : 8 * place + 8] for place in range(len(cards))]
    assert len(set(lots)) == len(lots)
    return [card for _, card in sorted(zip(lots, cards, strict=True))]


def first_deal(ruleset="hearts", **options):
    return cardwright.new_game(ruleset, **options).deal()[0]


@pytest.mark.parametrize(
    ("ruleset", "options", "pack", "each"),
    [
        ("hearts", {}, PACK, 13),
        ("hearts", {"players": 5}, [card for card in PACK if card not in ("2C", "2D")], 10),
        ("spades", {}, PACK, 13),
        ("makao", {"players": 7}, [*PACK, "XB", "XR"] * 2, 5),
    ],
)
@pytest.mark.parametrize(("chosen", "hand"), [(7, 0), ("žaidimas", 12)])
def test_the_deal_is_the_one_that_the_docs_specify(ruleset, options, pack, each, chosen, hand):
    deal = first_deal(ruleset, seed=chosen, hands_played=hand, **options)
    cards = shuffle(pack, hand_seed(chosen, hand), "deal")
    for held in deal.hands:
        assert sorted(held) == sorted(cards[:each])
        del cards[:each]
    assert list(deal.stock) == cards


def test_each_restock_is_the_one_that_the_docs_specify():
    game = cardwright.new_game("makao", seed=5, players=10, decks=1, jack_draws_until=False)
    discards, restocks = [game.deal()[0].face], 0
    while restocks < 3:
        seat, move = next_move(game)
        events = game.apply(seat, move)
        discards += getattr(events[0].move, "cards", ())
        for event in of_kind("restocked", events):
            expected = shuffle(discards[:-1], hand_seed(5, 0), f"restock {restocks}")
            assert list(event.stock) == expected
            discards, restocks = discards[-1:], restocks + 1


def test_a_seed_deals_the_same_cards_on_every_platform():
    assert text(first_deal(seed=7).hands[0]) == "2C 7C 8C QC 4D 7D QD 6H 8H TH JH 2S 9S"


def test_a_number_and_its_text_are_the_same_seed():
    assert first_deal(seed=7) == first_deal(seed="7") != first_deal(seed=8)


def test_without_a_seed_every_game_has_its_own_cards():
    assert len({first_deal() for _ in range(20)}) == 20


def test_the_commitment_is_shown_from_the_deal_and_the_seed_only_once_the_hand_is_over():
    game = cardwright.new_game("hearts", seed=7)
    assert game.view().commitment == ""
    game.deal()
    seed = hand_seed(7, 0)
    assert game.view().commitment == hashlib.sha256(seed.encode()).hexdigest()
    assert seed not in str(game.view(0).to_dict())
    play_out(game)
    game.deal()
    assert game.record()["hands"][0]["seed"] == seed
    assert hand_seed(7, 1) not in str(game.record())


def test_a_given_deal_has_no_commitment():
    assert dealt("hearts").view().commitment == ""


def test_every_card_is_as_likely_in_every_place():
    deals = 5200
    seen = Counter()
    for seed in range(deals):
        deal = first_deal("makao-london", seed=seed, players=2)
        seen.update(enumerate(deal.stock))
        seen.update((f"seat {seat}", card) for seat in (0, 1) for card in deal.hands[seat])
    shares = {**dict.fromkeys(range(38), deals / 52), "seat 0": deals / 52 * 7}
    shares["seat 1"] = shares["seat 0"]
    chi_squared = sum(
        (seen[place, card] - share) ** 2 / share for place, share in shares.items() for card in PACK
    )
    # A fair shuffle gives about 1,990, with a standard deviation of about 63.
    assert 1740 < chi_squared < 2240
