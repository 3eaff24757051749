"""Cardwright: the rules of Hearts, Spades and Makao.

>>> game = new_game("hearts", seed=7, passing=False)
>>> _ = game.deal()
>>> [str(move) for move in game.legal_moves(game.to_act[0])]
['2C']
"""

from cardwright.bots import LEVELS, Suggestion
from cardwright.bots.evaluating import Evaluation, evaluate, sample_hands
from cardwright.bots.suggesting import suggest
from cardwright.cards import Card, parse_card
from cardwright.core.hand import Phase
from cardwright.core.move_text import parse_move
from cardwright.core.scores import Score
from cardwright.errors import BadInput, CardwrightError, IllegalMove
from cardwright.events import Event
from cardwright.explanations import Rule, ScoreLine
from cardwright.game import Game, load_game, new_game
from cardwright.moves import Move
from cardwright.records.replaying import CheckedGame, Step, check_record, replay
from cardwright.records.reviewing import ReviewedChoice, review
from cardwright.registry import RULESETS
from cardwright.views import View

__version__ = "1.1.0"

__all__ = [
    "LEVELS",
    "RULESETS",
    "BadInput",
    "Card",
    "CardwrightError",
    "CheckedGame",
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
    "check_record",
    "evaluate",
    "load_game",
    "new_game",
    "parse_card",
    "parse_move",
    "replay",
    "review",
    "sample_hands",
    "suggest",
]
