"""The deals that search imagines, and how it judges between moves."""

from collections import Counter

from cardwright import suggest
from cardwright.bots.chance import Chance
from cardwright.bots.search import PLAYOUTS_PER_MOVE, STEPS_PER_PLAYOUT, best_candidate
from cardwright.bots.unseen import Gap, Unseen
from cardwright.cards import parse_cards
from cardwright.core.card_sets import CLUBS, DIAMONDS, HEARTS
from cardwright.makao.bot.memory import Memory
from cardwright.makao.bot.table import BotTable
from cardwright.makao.variants import CLASSIC
from tests.engine.bots.moments import hint, trick_game
from tests.support.table import cards, makao, play, text


def test_the_one_deal_that_fits_tight_voids_is_always_found():
    gaps = [Gap(2, CLUBS | DIAMONDS), Gap(2, CLUBS | HEARTS), Gap(2, CLUBS | HEARTS)]
    unseen = Unseen(parse_cards(cards("2C 3C 2D 3D 2H 3H")), gaps)
    chance = Chance(trick_game("hearts").view(0))
    assert {text(sorted(unseen.deal(chance)[0])) for _ in range(30)} == {"2D 3D"}


def imagined_makao(game, count=30):
    view = game.view(game.to_act[0])
    memory = Memory(BotTable(CLASSIC, view), view)
    return [memory.imagine() for _ in range(count)]


def test_a_makao_seat_that_drew_is_imagined_without_cards_that_fitted():
    game = makao("7H 8H 6H", "5C 5D 5S", jokers=False)
    play(game, "7H,draw")
    for table in imagined_makao(game):
        assert sum(card.suit == "H" or card.rank == "7" for card in table.held[1]) <= 1
        in_play = Counter([*table.held[0], *table.held[1], *table.stock, *table.discards])
        assert (len(in_play), in_play.total()) == (52, 52)


def test_after_a_restock_the_stock_is_imagined_from_the_discards():
    game = makao("7H 8H 5H 5C", "6H TH 5D 5S", stock="")
    play(game, "7H,6H,8H,TH,draw,draw")
    assert {text(sorted(table.stock)) for table in imagined_makao(game)} == {
        "6H 8H",
        "7H 8H",
        "6H 7H",
    }


def test_search_reads_open_hands_and_explains_why_it_left_the_rule_of_thumb():
    game = makao("9C 6H 8C TC", "5C", open_hands=True)
    game.apply(1, "makao")
    assert hint(game) == ("9C", "KEEP_SUIT")
    found = suggest(game.view(0), "search")
    assert (str(found.move), found.reason) == ("6H", "LOOK_AHEAD")
    assert found.explanation.endswith(
        "playing the 6 of hearts did better than playing the 9 of clubs."
    )


def test_a_race_finds_the_best_candidate_and_leaves_a_tie_to_the_first():
    def winner(worths):
        return best_candidate(
            list(worths), lambda: (None, 1), lambda _, name: (worths[name], 1)
        ).best

    assert winner({"usual": 1, "worse": 0, "better": 2, "poor": -5}) == "better"
    assert winner({"usual": 2, "equal": 2, "worse": 0}) == "usual"


def test_a_close_race_stops_when_its_playouts_are_spent():
    luck = iter([1, 0, 0, 1] * PLAYOUTS_PER_MOVE)
    verdict = best_candidate(
        "ab", lambda: (None, 0), lambda _, __: (next(luck), 10 * STEPS_PER_PLAYOUT)
    )
    assert verdict.playouts == PLAYOUTS_PER_MOVE
