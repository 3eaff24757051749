import pickle
import unicodedata

import pytest

from cardwright import BadInput, parse_card, parse_move
from cardwright.moves import Play
from tests.support.table import PACK, dealt, error_of, play, table


def test_a_card_is_written_rank_then_suit():
    written = [*PACK, "XB", "XR"]
    assert [str(parse_card(text)) for text in written] == written


@pytest.mark.parametrize(
    "spelling",
    [
        *("th", "Th", " TH\t", "10H", "10h", "0H", "HT", "H10", "h0"),
        *("T♥", "10♥", "♥10", "♡10", "t♡", "10♥\ufe0f", "♥\ufe0f10", "♡\ufe0fT", "🂺"),
    ],
)
def test_a_card_is_read_in_any_common_spelling(spelling):
    assert parse_card(spelling) is parse_card("TH")


@pytest.mark.parametrize(("symbols", "suit"), [("♣♧", "C"), ("♦♢", "D"), ("♥♡", "H"), ("♠♤", "S")])
def test_suit_symbols_may_be_filled_or_hollow(symbols, suit):
    assert {parse_card(f"Q{symbol}") for symbol in symbols} == {f"Q{suit}"}


def test_each_unicode_playing_card_is_read_as_its_name_says():
    ranks = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
    names = [
        f"{rank} OF {suit}"
        for suit in ("CLUBS", "DIAMONDS", "HEARTS", "SPADES")
        for rank in ranks.split()
    ]
    pictures = [
        unicodedata.lookup(f"PLAYING CARD {name}") for name in (*names, "BLACK JOKER", "RED JOKER")
    ]
    assert list(map(parse_card, pictures)) == [*PACK, "XB", "XR"]


@pytest.mark.parametrize("text", ["", "Q", "1H", "11H", "QX", "XS", "Q S", "QSS", "🂬", "🂠", "♠♠"])
def test_anything_else_is_a_bad_card_and_is_named(text):
    error = error_of(parse_card, text)
    assert (type(error), error.reason, error.details) == (BadInput, "BAD_CARD", {"text": text})
    assert f'"{text}"' in str(error)


@pytest.mark.parametrize("value", [None, 12, b"QS", ["QS"]])
def test_what_is_no_text_is_neither_card_nor_move(value):
    assert error_of(parse_card, value).reason == "BAD_CARD"
    assert error_of(parse_move, value).reason == "BAD_MOVE"


def test_an_error_quotes_only_a_short_printable_part_of_the_text():
    quoted = error_of(parse_card, "a\nb\x00" + "c" * 10_000).details["text"]
    assert quoted == "a?b?" + "c" * 60


def test_a_card_is_still_the_same_card_after_pickling():
    assert pickle.loads(pickle.dumps(parse_card("QS"))) is parse_card("QS")


@pytest.mark.parametrize(
    "text",
    [
        *("QS", "3H 3S 3D", "pass QS KS AH", "bid 4", "nil", "blind nil", "look", "trump H"),
        *("JS rank=7", "JS rank=T", "AS suit=H", "AS any", "XB=2H", "XR=JS rank=7", "QC target=2"),
        *("7H makao", "JH XB=JS rank=9 makao", "draw", "end", "makao", "catch 2"),
    ],
)
def test_a_move_is_written_as_it_is_read(text):
    assert str(parse_move(text)) == text
    assert parse_move(text) == parse_move(f" {text.lower()} ") == parse_move(text.upper())


@pytest.mark.parametrize(
    ("loose", "exact"),
    [
        ("bid 0", "nil"),
        ("blind   nil", "blind nil"),
        ("pass q♠ SK 🂱", "pass QS KS AH"),
        ("trump ♥", "trump H"),
        ("js rank=10", "JS rank=T"),
        ("A♠ suit=♡", "AS suit=H"),
        ("🃏=10h", "XB=TH"),
    ],
)
def test_moves_take_any_spelling_and_give_back_the_plain_one(loose, exact):
    assert str(parse_move(loose)) == exact


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "fold", "ZZ", "ZZ QS", "bid", "bid four", "bid 4 5", "bid 1.5", "blind"),
        *("blind bid 4", "trump", "trump X", "catch", "catch me", "draw 2", "makao 7H"),
        *("7H makao makao", "JS makao rank=7", "JS rank=", "JS rank=X", "AS suit=7", "AS any=1"),
        *("AS any suit=H", "JS rank=7 JH", "QC target=x", "QC target=1 target=2"),
        pytest.param("bid " + "9" * 5000, id="an endless bid"),
    ],
)
def test_text_that_is_no_move_is_a_bad_move(text):
    error = error_of(parse_move, text)
    assert (type(error), error.reason) == (BadInput, "BAD_MOVE")


@pytest.mark.parametrize("text", ["QS ZZ", "pass ZZ KS AH", "pass QS KS ZZ", "XB=ZZ"])
def test_an_unreadable_card_after_the_first_is_a_bad_card(text):
    error = error_of(parse_move, text)
    assert (error.reason, error.details) == ("BAD_CARD", {"text": "ZZ"})


def test_a_play_built_with_the_wrong_number_of_stand_ins_is_a_bad_move():
    assert error_of(Play, ("3H", "XB"), ("3S",)).reason == "BAD_MOVE"


def test_a_game_takes_a_move_or_its_text_in_any_spelling():
    game = dealt("hearts", passing=False)
    game.apply(0, game.legal_moves(0)[0])
    play(game, "d10, 🂽, a♤")
    assert table(game).last_trick.cards == ("2C", "TD", "QH", "AS")
