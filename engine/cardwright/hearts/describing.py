"""The rules of Hearts in words, under a game's options."""

from collections.abc import Iterator

from cardwright.cards import PACK
from cardwright.core.card_sets import CARDS_IN, HEARTS, highest
from cardwright.explanations import Rule, Sentence, Topic
from cardwright.hearts.legality import LOWEST_CLUB, PACKS, hearts_broken
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.passing import ACROSS, LEFT, PASS_SIZE, pass_cycle
from cardwright.hearts.scoring import (
    HEART_POINTS,
    MOON_POINTS,
    QUEEN_OF_SPADES,
    SUN_POINTS,
    card_points,
    scoring_cards,
)

AIM = Sentence(
    "HEARTS_AIM",
    "Take as few points as you can. When a total reaches {target}, the lowest total wins.",
)
LEFT_OUT = Sentence("HEARTS_LEFT_OUT", "The pack is without {cards:cards}.")
PASS = Sentence(
    "HEARTS_PASS",
    "Before play, pass {count:# card}: left, right, across, then a hand with no pass.",
)
PASS_NOT_ACROSS = Sentence(
    "HEARTS_PASS_NOT_ACROSS",
    "Before play, pass {count:# card}: left, right, then a hand with no pass.",
)
NO_PASS = Sentence("HEARTS_NO_PASS", "No cards are passed.")
FIRST_LEAD = Sentence("HEARTS_FIRST_LEAD", "Whoever holds {card:card} leads it to the first trick.")
TRICKS = Sentence(
    "HEARTS_TRICKS",
    "Follow suit if you can. The highest card of the suit led takes the trick, and leads next.",
)
CLEAN_FIRST_TRICK = Sentence(
    "HEARTS_CLEAN_FIRST_TRICK",
    "Play no heart or queen of spades to the first trick, unless you hold nothing else.",
)
OPEN_FIRST_TRICK = Sentence(
    "HEARTS_OPEN_FIRST_TRICK", "Hearts and the queen of spades may be discarded on the first trick."
)
BREAKING = Sentence(
    "HEARTS_BREAKING", "Lead no heart until one has been played, unless you hold only hearts."
)
QUEEN_BREAKING = Sentence(
    "HEARTS_QUEEN_BREAKING",
    "Lead no heart until one or the queen of spades has been played, unless you hold only hearts.",
)
_MOON = "Take every heart and the queen of spades to shoot the moon: "
MOONS = {
    "add": Sentence("HEARTS_MOON_ADD", _MOON + "you score 0, and each other seat {points}."),
    "subtract": Sentence(
        "HEARTS_MOON_SUBTRACT", _MOON + "{points} comes off your total, and the others score 0."
    ),
    "auto": Sentence(
        "HEARTS_MOON_AUTO",
        _MOON + "each other seat scores {points}. If that would end the game without you as "
        "the only winner, {points} comes off your total instead.",
    ),
}
SUN = Sentence("HEARTS_SUN", "A moon in which you take every trick is a sun, and counts {points}.")
HEART_WORTH = Sentence("HEARTS_HEART_WORTH", "Each heart scores {points:# point} for its taker.")
CARD_WORTH = Sentence("HEARTS_CARD_WORTH", "{card:card} scores {points:# point} for its taker.")


def describe(options: HeartsOptions) -> Iterator[Rule]:
    yield AIM.rule(Topic.AIM, target=options.target_score)
    yield from _play(options)
    yield MOONS[options.moon].rule(Topic.SCORING, points=MOON_POINTS)
    if options.sun:
        yield SUN.rule(Topic.SCORING, points=SUN_POINTS)
    yield HEART_WORTH.rule(Topic.CARD, CARDS_IN[HEARTS], points=HEART_POINTS)
    for card in CARDS_IN[scoring_cards(options) & ~HEARTS]:
        yield CARD_WORTH.rule(Topic.CARD, (card,), card=card, points=card_points(card.bit))


def _play(options: HeartsOptions) -> Iterator[Rule]:
    if left_out := tuple(card for card in PACK if card not in PACKS[options.players].cards):
        yield LEFT_OUT.rule(Topic.PLAY, cards=left_out)
    cycle = pass_cycle(options)
    if LEFT in cycle:
        yield (PASS if ACROSS in cycle else PASS_NOT_ACROSS).rule(Topic.PLAY, count=PASS_SIZE)
    else:
        yield NO_PASS.rule(Topic.PLAY)
    yield FIRST_LEAD.rule(Topic.PLAY, card=highest(LOWEST_CLUB[options.players]))
    yield TRICKS.rule(Topic.PLAY)
    yield (OPEN_FIRST_TRICK if options.points_on_first_trick else CLEAN_FIRST_TRICK).rule(
        Topic.PLAY
    )
    yield (QUEEN_BREAKING if hearts_broken(QUEEN_OF_SPADES, options) else BREAKING).rule(Topic.PLAY)
