"""Cardwright: the rules of Hearts, Spades and Makao.

>>> game = new_game("hearts", seed=7, passing=False)
>>> _ = game.deal()
>>> [str(move) for move in game.legal_moves(game.to_act[0])]
['2C']
"""

from cardwright.bots import LEVELS, Suggestion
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
from cardwright.records.checking import CheckedGame, check_record
from cardwright.registry import RULESETS
from cardwright.views import View

__version__ = "1.0.0"

__all__ = [
    "LEVELS",
    "RULESETS",
    "BadInput",
    "Card",
    "CardwrightError",
    "CheckedGame",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Phase",
    "Rule",
    "Score",
    "ScoreLine",
    "Suggestion",
    "View",
    "check_record",
    "load_game",
    "new_game",
    "parse_card",
    "parse_move",
    "suggest",
]
