"""Cardwright: the rules of Hearts, Spades and Makao.

>>> game = new_game("hearts", seed=7, passing=False)
>>> _ = game.deal()
>>> [str(move) for move in game.legal_moves(game.to_act[0])]
['2C']
"""

from cardwright import hearts, makao, spades  # noqa: F401 - so that `SENTENCES` is whole
from cardwright.advice.arena import ArenaResult, arena
from cardwright.advice.evaluating import Evaluation, evaluate
from cardwright.advice.sampling import sample_game, sample_hands
from cardwright.advice.suggesting import suggest
from cardwright.board import Board
from cardwright.bots import LEVELS
from cardwright.bots.reasons import Suggestion
from cardwright.cards import Card, parse_card
from cardwright.core.move_text import parse_move
from cardwright.core.scores import Score
from cardwright.errors import BadInput, BadPackage, CardwrightError, IllegalMove
from cardwright.events import Event
from cardwright.explanations import Rule, ScoreLine
from cardwright.game import Game, load_game, new_game
from cardwright.moves import Move
from cardwright.phases import Phase
from cardwright.records.replaying import CheckedGame, CheckedHand, Step, check_record, replay
from cardwright.records.reviewing import ReviewedChoice, review
from cardwright.registry import RULESETS
from cardwright.views import View

__version__ = "1.2.0"

__all__ = [
    "LEVELS",
    "RULESETS",
    "ArenaResult",
    "BadInput",
    "BadPackage",
    "Board",
    "Card",
    "CardwrightError",
    "CheckedGame",
    "CheckedHand",
    "Evaluation",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Phase",
    "ReviewedChoice",
    "Rule",
    "Score",
    "ScoreLine",
    "Step",
    "Suggestion",
    "View",
    "arena",
    "check_record",
    "evaluate",
    "load_game",
    "new_game",
    "parse_card",
    "parse_move",
    "replay",
    "review",
    "sample_game",
    "sample_hands",
    "suggest",
]
