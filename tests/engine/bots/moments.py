"""Setting up a moment for a bot, and asking it for a hint."""

from cardwright import Game, suggest
from tests.support.table import PACK, cards, dealt, play, text


def trick_game(ruleset: str, *hands: str, moves: str = "", **options: object) -> Game:
    """A game in which each seat holds the cards named for it. The rest go round in order."""
    held = [cards(hand) for hand in (*hands, "", "", "", "")[:4]]
    named = {card for hand in held for card in hand}
    for card in PACK:
        if card not in named:
            min(held, key=len).append(card)
    game = dealt(ruleset, *map(text, held), **options)
    if moves:
        play(game, moves)
    return game


def hint(game: Game, level: str = "tactics", seat: int | None = None) -> tuple[str, str]:
    """The move and the reason for a seat, or for the first one waited for. The move is legal."""
    seat = game.to_act[0] if seat is None else seat
    suggestion = suggest(game.view(seat), level)
    game.copy().apply(seat, suggestion.move)
    return str(suggestion.move), suggestion.reason
