"""What the kit gives a game, and what `check_ruleset` finds in a faulty one."""

import itertools
import pickle
from collections import Counter, defaultdict
from typing import Annotated, NamedTuple

import pytest

import cardwright
from cardwright import kit, load_game, new_game, suggest
from cardwright.kit import hand as kit_hand
from cardwright.testing import check_ruleset, random_game
from tests.engine.kit.games import SAID, Beat, Eights, SearchedBeat, ruleset
from tests.support.games import registered
from tests.support.table import error_of, legal, of_kind, play, refusal

MELD = kit.Verb("meld cards")
NAMED = kit.Sentence("TEST_NAMED", "It is {card}.")


def test_a_game_with_draws_and_restocks_passes_the_suite():
    with registered(ruleset(Eights)):
        tally = check_ruleset("test", games=8)
    assert min(tally["restocked"], tally["swaps"], tally["bot moves"]) > 0


def test_a_game_with_passes_and_secret_moves_passes_the_suite():
    with registered(ruleset(SearchedBeat)):
        tally = check_ruleset("test", games=12)
    assert min(tally["received"], tally["swaps"], tally["bot moves"]) > 0


@pytest.mark.parametrize("players", [2, 10])
def test_a_trick_goes_round_any_table(players):
    with registered(ruleset(Beat)):
        game = new_game("test", players=players)
        events = [*game.deal()]
        while game.to_act:
            events += game.apply(game.to_act[0], suggest(game.view(game.to_act[0])).move)
        assert [len(trick.cards) for trick in of_kind("trick_taken", events)] == [players] * 3
        assert game.phase == "over"


def at_the_lead():
    game = new_game("test", players=2)
    game.deal(["9H 2C 3C 4C", "2H KH 5C 6C"])
    return game, play(game, "pass 2C, pass 5C, bury 3C, bury 6C")


def test_a_game_has_its_own_rule_for_following():
    with registered(ruleset(Beat)):
        game, _ = at_the_lead()
        play(game, "9H")
        assert legal(game) == "KH"
        assert [refusal(game, card) for card in ("2H", "2C", "AS")] == [
            "MOVE_NOT_OPEN",
            "MUST_FOLLOW_SUIT",
            "CARD_NOT_HELD",
        ]


def test_other_seats_see_only_the_word_of_a_secret_move():
    with registered(ruleset(Beat)):
        game, (*_, moved, buried) = at_the_lead()
        assert (str(moved.for_seat(1).move), buried.for_seat(1).cards) == ("bury 6C", ("6C",))
        for viewer in (0, None):
            assert (str(moved.for_seat(viewer).move), buried.for_seat(viewer).count) == ("bury", 1)
            assert "6C" not in f"{game.view(viewer).to_dict()} {moved} {buried}"


def test_a_games_own_phase_is_a_phase_that_is_saved_and_pickled():
    with registered(ruleset(Beat)):
        game = new_game("test", players=2)
        game.deal(["9H 2C 3C 4C", "2H KH 5C 6C"])
        play(game, "pass 2C, pass 5C")
        assert load_game(game.dump()).phase is pickle.loads(pickle.dumps(game.phase)) is game.phase
        assert (game.phase, game.view().to_dict()["phase"]) == ("burying", "burying")
        assert refusal(game, "9H") == "WRONG_PHASE"


def test_without_the_hook_every_level_plays_by_chance_and_a_review_says_why():
    with registered(ruleset(Beat)):
        game, _ = at_the_lead()
        assert cardwright.RULESETS["test"].levels == ("random",)
        assert suggest(game.view(0), "search") == suggest(game.view(0), "random")
        for call in (cardwright.sample_game, cardwright.evaluate):
            assert "no hook for search" in str(error_of(call, game.view(0)))


class Later(Eights):
    def __init__(self, options):
        super().__init__(options)
        self.draws = 0

    def make(self, seat, move):
        self.draws += move == kit.DRAW
        super().make(seat, move)


def test_a_game_can_gain_an_attribute_and_an_earlier_version_refuses_only_what_uses_it():
    with registered(ruleset(Eights)):
        game = new_game("test", seed=1)
        game.deal()
        earlier = game.dump()
    with registered(ruleset(Later)):
        game = load_game(earlier)
        assert game.dump() == earlier
        play(game, "draw")
        later = game.dump()
        assert load_game(later).dump() == later
    with registered(ruleset(Eights)):
        assert error_of(load_game, later).reason == "BAD_SNAPSHOT"


class ShowsTheStock(Eights):
    def board(self, viewer):
        yield kit.pile(SAID(), self.stock, face_up=True)


class TellsTheDraw(Eights):
    def draw(self, seat, count=1):
        for card in super().draw(seat, count):
            self.tell(NAMED(card=card))


class CountsHiddenEights(Eights):
    def board(self, viewer):
        yield kit.fact(NAMED(card=sum(card.rank == "8" for card in self.held[0])))

    deduce = kit.Hand.deduce


class LosesACard(Eights):
    def begin(self):
        super().begin()
        self.held[0] = self.held[0][1:]


class ForgetsItsVerb(Eights):
    verbs = ()


class KeepsStateOutside(Eights):
    made = itertools.count()

    def make(self, seat, move):
        self.tell(NAMED(card=next(self.made)))
        super().make(seat, move)

    deduce = kit.Hand.deduce


class MakesAnAttributeLate(Eights):
    def begin(self):
        super().begin()
        self.late = 1


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (ShowsTheStock, "the board shows .* who has not seen it"),
        (TellsTheDraw, "TEST_NAMED shows .* who has not seen it"),
        (CountsHiddenEights, "the view tells .* more than the events did"),
        (LosesACard, "seat 0's hand is not what the events left"),
        (ForgetsItsVerb, "Is its verb in `verbs`"),
        (KeepsStateOutside, "a copy went another way"),
        (MakesAnAttributeLate, "__init__ must make late"),
    ],
)
def test_the_suite_names_a_games_fault(game, fault):
    with registered(ruleset(game)), pytest.raises((AssertionError, TypeError), match=fault):
        check_ruleset("test")


def test_a_mistake_in_a_declaration_is_refused_as_the_package_loads():
    class Options(NamedTuple):
        seed: Annotated[int, kit.option("Taken.", bounds=(0, 1))] = 0

    class Clashing(Eights):
        options: Options

    with pytest.raises(TypeError, match="seed"):
        ruleset(Clashing)
    with pytest.raises(ValueError, match="any of number, seat"):
        kit.Verb("ask player")
    assert error_of(kit.ruleset, "test", "", "", Eights, players=11).reason == "BAD_OPTION"
    assert error_of(ruleset, Eights, "Crazy Eights").details["field"] == "id"


class Melding(Eights):
    """With a short pack, and the first two moves lay a card aside for good."""

    pack = kit.PACK[:34]
    verbs = (*Eights.verbs, MELD)

    def hand_size(self, hands_played):
        return 3

    def moves(self, seat):
        return (
            map(MELD, [[card] for card in self.held[seat]])
            if self.turns < 2
            else super().moves(seat)
        )

    def make(self, seat, move):
        if move.verb != "meld":
            return super().make(seat, move)
        self.turns, self.turn = self.turns + 1, self.left_of(seat)
        return self.move_cards(SAID(), move.args[0], seat, face_up=True)


def test_cards_laid_aside_stay_out_of_a_sampled_restock():
    with registered(ruleset(Melding)):
        tally = check_ruleset("test", games=6)
    assert tally["restocked"] > 0


class Unbounded(NamedTuple):
    limit: Annotated[int, kit.option("A number.")] = 3


@pytest.mark.parametrize(
    ("slip", "named"),
    [
        (dict(board=lambda self, _: [kit.pile("Discards", ())]), "Give a Sentence called"),
        (dict(board=lambda self, _: [kit.fact(SAID)]), "not TEST_SAID"),
        (dict(board=lambda self, _: [kit.fact(NAMED())]), "TEST_NAMED lacks .*card"),
        (dict(moves=lambda self, _: ["draw"]), "moves.. must give"),
        (dict(__init__=lambda self, _: None), "must call super"),
        (dict(verbs=MELD), "verbs must be a list"),
        (dict(__annotations__={"options": Unbounded}), "limit needs bounds"),
        (dict(deduce=kit.Hand.deduce, deduse=lambda self, seen: None), "should be named deduce"),
    ],
)
def test_a_common_slip_is_named(slip, named):
    with (
        pytest.raises((TypeError, ValueError), match=named),
        registered(ruleset(type("Slip", (Eights,), slip))),
    ):
        check_ruleset("test", games=1)


def test_a_verb_equals_its_word_and_its_moves_and_one_card_is_a_pile():
    meld = MELD(kit.PACK[:2])
    assert meld.verb == MELD == meld
    assert MELD not in (kit.DRAW, kit.DRAW.verb, kit.Verb("meld card"))
    assert kit.pile(SAID(), kit.PACK[0], face_up=True).cards == ("2C",)


def test_a_secret_move_stays_secret_when_the_caller_builds_it():
    with registered(ruleset(Beat)):
        game = new_game("test", players=2)
        game.deal(["9H 2C 3C 4C", "2H KH 5C 6C"])
        play(game, "pass 2C, pass 5C")
        game.apply(0, kit.Action("bury", ("3C",), ("card",)))
        assert "3C" not in str(game.view(1).to_dict())


@pytest.mark.parametrize("value", [Counter(), defaultdict(list), [Counter()], bytearray()])
def test_an_attribute_that_tables_would_share_is_refused_as_the_package_loads(value):
    class Counting(Eights):
        def __init__(self, options):
            super().__init__(options)
            self.drawn = value

    with pytest.raises(TypeError, match="cannot save a"):
        ruleset(Counting)


def test_a_hand_that_would_never_end_is_scored_as_it_stands_and_fails_the_suite(monkeypatch):
    class Deadlock(Eights):
        deduce = kit.Hand.deduce

        def moves(self, seat):
            return [kit.END]

        def make(self, seat, move):
            self.turn = self.left_of(seat)

    for module in (kit_hand, random_game):
        monkeypatch.setattr(module, "MOST_MOVES", 9)
    with registered(ruleset(Deadlock)):
        game = new_game("test")
        game.deal()
        for _ in range(9):
            game = load_game(game.dump())
            game.apply(game.to_act[0], "end")
        assert game.score().hands == ((4, 4, 4),)
        assert cardwright.check_record(game.record())[0].score.totals == (4, 4, 4)
        with pytest.raises(AssertionError, match="not over in 9 moves"):
            check_ruleset("test", games=1)


def test_what_would_break_the_list_of_all_rulesets_is_refused_as_the_package_loads():
    with pytest.raises(ValueError, match="TEST_NAMED lacks"):
        ruleset(type("Mute", (Eights,), {"describe": lambda _: [NAMED.rule(kit.Topic.AIM)]}))
    with pytest.raises(TypeError, match="must be texts"):
        kit.ruleset("test", "Eights", SAID(), Eights)
    with pytest.raises(TypeError, match="32 bits"):
        kit.option("Chips.", bounds=(0, 10**10))
    with pytest.raises(TypeError, match="tuple of texts"):
        kit.option("Packs.", choices=(1, 2))
    with pytest.raises(cardwright.BadInput, match="One pack is too few"):
        kit.makao_ruleset("ten", "", "", "makao-romanian", players=10, decks=1, sevens="removed")
    assert SAID.rule("card", ["8C"]) in {SAID.rule(kit.Topic.CARD, ("8C",))}
    assert SAID.rule("card").topic is kit.Topic.CARD


@pytest.mark.parametrize("seed", range(5))
def test_the_kits_tricks_go_as_the_compiled_ones_do(seed):
    class Spades(kit.TrickHand):
        hand_size, score, describe = lambda *_: 13, Beat.score, Beat.describe

        def begin(self):
            self.trump = "S"

    ours = new_game("spades", seed=seed, must_break_trump=False, first_lead="left_of_dealer")
    hands = ours.deal()[0].hands
    while ours.phase != "playing":
        ours.apply(ours.to_act[0], suggest(ours.view(ours.to_act[0])).move)
    with registered(ruleset(Spades)):
        theirs = new_game("test")
        theirs.deal(hands)
        while ours.to_act:
            view = ours.view(seat := ours.to_act[0])
            assert set(theirs.legal_moves(seat)) == set(view.legal_moves)
            for card in {*map(kit.play, view.hand)} - set(view.legal_moves):
                errors = [error_of(game.apply, seat, card) for game in (ours, theirs)]
                assert vars(errors[0]) == vars(errors[1])
            move = suggest(view, "random").move
            assert ours.apply(seat, move)[:2] == theirs.apply(seat, move)[:2]


def test_the_deal_shows_the_card_that_was_turned_up_and_not_one_set_aside_before_it():
    class Burning(Eights):
        def begin(self):
            self.stock = self.stock[1:]
            super().begin()

    with registered(ruleset(Burning)):
        [dealt] = new_game("test", players=2).deal(["2C", "3C"], "AS 4C 5C")
    assert dealt.for_seat(None).face == "4C"
