"""A packaged game's class, as the `Rules` and the `Ruleset` that the engine works with."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from inspect import signature
from typing import Any, get_type_hints

from cardwright.board import board_of
from cardwright.bots.general import general_bot
from cardwright.core.deals import Deal, bad_deal
from cardwright.core.hand import HAND_LAYOUT
from cardwright.core.options import OptionValue, bad_option, options_of
from cardwright.core.rules import Figures, Rules, Scoring
from cardwright.explanations import Rule
from cardwright.kit.hand import Hand, NoOptions
from cardwright.moves import Move
from cardwright.registry import Ruleset, tried
from cardwright.saving.codecs import Layout
from cardwright.saving.plain_data import PLAIN_DATA
from cardwright.views import GameTable

FEWEST_SEATS, MOST_SEATS = 2, 10
_NEVER_CHANGED = ("options", "verbs", "pack", "sides")


class _Attributes(Layout):
    """Saves a hand's attributes by name, and only those that differ from a new hand's.

    So an attribute that a later version adds has its first value in an older snapshot.
    """

    def __init__(self, new: Hand) -> None:
        super().__init__(**HAND_LAYOUT.codecs)
        self._new = vars(new)
        # A copy would share any other value, such as a Counter, with every table of the game.
        PLAIN_DATA.write([now for name, now in self._new.items() if name not in _NEVER_CHANGED])

    def write(self, value: object) -> bytes:
        if unknown := vars(value).keys() - self._new.keys():
            raise TypeError(f"{type(value).__name__}.__init__ must make {min(unknown)}.")
        changed = {
            name: now
            for name, now in vars(value).items()
            if name not in self.codecs and now != self._new[name]
        }
        return super().write(value) + PLAIN_DATA.write(changed)

    def read_into(self, value: object, source: Any) -> None:
        super().read_into(value, source)
        changed = PLAIN_DATA.read(source)
        if changed.keys() - self._new.keys():
            raise LookupError("attributes that this version of the game lacks")
        vars(value).update(changed)


def _check_names(game: type[Hand]) -> None:
    """A hook under a wrong name would pass unnoticed, and leave the bots playing by chance."""
    for name in get_close_matches("deduce", dir(game)) if game.deduce is Hand.deduce else ():
        if (
            name != "deduce"
            and callable(own := getattr(game, name))
            and "seen" in signature(own).parameters
        ):
            raise TypeError(f"{game.__name__}.{name} should be named deduce.")


class PackagedRules(Rules[Hand]):
    def __init__(self, game: type[Hand], options: Any) -> None:
        self._new = new = game(options)  # never dealt: it answers for the game as a whole
        if "held" not in vars(new):
            raise TypeError(f"{game.__name__}.__init__ must call super().__init__(options).")
        if not isinstance(new.verbs, list | tuple):
            raise TypeError(f"{game.__name__}.verbs must be a list, such as [ASK].")
        self.players, self.pack = new.players, tuple(new.pack)
        if not FEWEST_SEATS <= self.players <= MOST_SEATS:
            raise bad_option("players", f"A game has {FEWEST_SEATS} to {MOST_SEATS} seats.")
        if self.players * new.hand_size(0) > len(self.pack):
            raise bad_option("players", f"The pack has too few cards for {self.players} players.")
        self.sides = tuple(new.sides or range(self.players))
        self.hand_limit = new.hand_limit or (1 if game.ends_game is Hand.ends_game else None)
        self.layout = _Attributes(new)

    def new_hand(self) -> Hand:
        return self._new.copy()

    def copy_hand(self, hand: Hand) -> Hand:
        return hand.copy()

    def read_move(self, move: object) -> Move:
        return self._new.read_move(move)

    def hand_size_after(self, hands_played: int) -> int:
        return self._new.hand_size(hands_played)

    def check_deal(self, deal: Deal) -> None:
        if problem := self._new.check_deal(deal.hands, deal.stock, deal.hands_played):
            raise bad_deal(problem)

    def describe(self) -> Iterable[Rule]:
        return self._new.describe()

    def score_hand(self, hand: Hand, totals: Figures, bags: Figures) -> Scoring:
        return Scoring(tuple(hand.score()), bags)

    def ends_game(self, totals: Figures) -> bool:
        return self._new.ends_game(totals)

    def standings(self, hand: Hand, totals: Figures) -> Sequence[int]:
        return totals if hand.lowest_wins else [-total for total in totals]

    def table_view(self, hand: Hand, viewer: int | None) -> GameTable:
        return GameTable(hand.options, board_of(hand.board(viewer)))


def ruleset(id: str, name: str, description: str, game: type[Hand], **defaults: Any) -> Ruleset:
    """A game, with any defaults that differ from those of its options."""
    kind = get_type_hints(game)["options"]
    kind = NoOptions if kind is Any else kind
    _check_names(game)

    @lru_cache(maxsize=256)
    def rules_with(options: Any) -> PackagedRules:
        return PackagedRules(game, options)

    def make_rules(values: Mapping[str, OptionValue]) -> PackagedRules:
        return rules_with(kind(**values))

    options = options_of(kind, **defaults)
    can_search = game.deduce is not Hand.deduce
    bot = general_bot(lambda view: rules_with(view.table.options), can_search)
    package = game.__module__.partition(".")[0]
    return tried(Ruleset(id, package, name, description, options, make_rules, bot))
