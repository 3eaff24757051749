"""All that a game's package imports. docs/adding-a-game.md is the tutorial and the reference."""

from cardwright.board import Fact, Pile, fact, pile
from cardwright.bots.deduction import Deduction
from cardwright.cards import JOKERS, PACK, RANKS, SUITS, Card, Cards
from cardwright.core.options import bad_option, option
from cardwright.core.verbs import Verb
from cardwright.errors import IllegalMove
from cardwright.events import Drew, Happened, Moved, TrickTaken
from cardwright.explanations import Rule, ScoreLine, Sentence, Topic
from cardwright.kit.hand import Hand
from cardwright.kit.house_rules import makao_ruleset
from cardwright.kit.rules import ruleset
from cardwright.kit.tricks import TrickHand
from cardwright.makao.powers import Effect, Parry, Power
from cardwright.moves import DRAW, END, Action, Demand, Move, Pass, Play, play
from cardwright.phases import Phase, phase
from cardwright.registry import Ruleset

__all__ = [
    "DRAW",
    "END",
    "JOKERS",
    "PACK",
    "RANKS",
    "SUITS",
    "Action",
    "Card",
    "Cards",
    "Deduction",
    "Demand",
    "Drew",
    "Effect",
    "Fact",
    "Hand",
    "Happened",
    "IllegalMove",
    "Move",
    "Moved",
    "Parry",
    "Pass",
    "Phase",
    "Pile",
    "Play",
    "Power",
    "Rule",
    "Ruleset",
    "ScoreLine",
    "Sentence",
    "Topic",
    "TrickHand",
    "TrickTaken",
    "Verb",
    "bad_option",
    "fact",
    "makao_ruleset",
    "option",
    "phase",
    "pile",
    "play",
    "ruleset",
]
