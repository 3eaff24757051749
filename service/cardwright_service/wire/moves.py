"""Moves, to and from their messages."""

from typing import Any

from cardwright import BadInput, Game, Move
from cardwright.cards import JOKER, RANK_SPELLINGS, SUIT_SPELLINGS, Card, parse_cards
from cardwright.errors import excerpt
from cardwright.moves import (
    ANY_CARD,
    CALL,
    DRAW,
    END,
    LOOK,
    Action,
    Bid,
    Catch,
    Demand,
    NameTrump,
    Pass,
    Play,
)
from cardwright_api.v1 import move_pb2 as pb

_BARE_MOVES: dict[str, Move] = {"look": LOOK, "draw": DRAW, "end": END, "makao": CALL}
_BARE_KINDS = {move: kind for kind, move in _BARE_MOVES.items()}


def move_message(move: Move) -> pb.Move:
    return pb.Move(text=str(move), **_typed(move))


def _typed(move: Move) -> dict[str, Any]:
    match move:
        case Play(cards, stand_ins, demand, target, call):
            play = pb.PlayMove(
                cards=cards,
                stand_ins=filter(None, stand_ins),
                demand=demand_message(demand) if demand else None,
                target=target,
                call=call,
            )
            return {"play": play}
        case Pass(cards):
            return {"pass_cards": {"cards": cards}}
        case Bid(tricks, blind):
            return {"bid": {"tricks": tricks, "blind": blind}}
        case NameTrump(suit):
            return {"trump": {"suit": suit}}
        case Catch(seat):
            return {"catch": {"seat": seat}}
        case Action(verb, args, kinds):
            words = [" ".join(arg) if isinstance(arg, tuple) else str(arg) for arg in args]
            return {"action": {"verb": verb, "args": words, "kinds": kinds}}
    return {_BARE_KINDS[move]: {}}


def demand_message(demand: Demand) -> pb.Demand:
    if demand.rank:
        return pb.Demand(rank=demand.rank)
    return pb.Demand(suit=demand.suit) if demand.suit else pb.Demand(any=True)


def read_move(message: pb.Move, game: Game) -> Move:
    kind = message.WhichOneof("kind")
    if kind is None:
        if not message.text:
            raise _bad_move('Give a move, such as {"text": "QS"}.')
        return game.read_move(message.text)
    move = game.read_move(read_typed_move(message))
    if message.text and game.read_move(message.text) != move:
        text, typed = excerpt(message.text), excerpt(str(move))
        raise _bad_move(f'The move\'s text says "{text}", but its {kind} differs.', typed=typed)
    return move


def read_typed_move(message: pb.Move) -> Move | str:
    """A game's own move stays text, which only that game can read."""
    match kind := str(message.WhichOneof("kind")):
        case "action":
            return " ".join([message.action.verb, *message.action.args])
        case "play":
            return read_play(message.play)
        case "pass_cards":
            return Pass(parse_cards(message.pass_cards.cards))
        case "bid":
            bid = message.bid
            return read_bid(bid.tricks if bid.HasField("tricks") else None, bid.blind)
        case "trump":
            return NameTrump(_spelled(message.trump.suit, SUIT_SPELLINGS, "suit"))
        case "catch":
            if not message.catch.HasField("seat"):
                raise _bad_move("Say which seat is caught.")
            return Catch(message.catch.seat)
    return _BARE_MOVES[kind]


def read_bid(tricks: int | None, blind: bool) -> Bid:
    if tricks is None and not blind:
        raise _bad_move("A bid needs tricks (0 is nil), or blind.")
    return Bid(tricks or 0, blind)


def read_play(play: pb.PlayMove) -> Play:
    cards, faces = parse_cards(play.cards), parse_cards(play.stand_ins)
    if not cards:
        raise _bad_move("A play needs a card.")
    if len(faces) > len(cards):
        raise _bad_move("A play has more stand-ins than cards.")
    # Stand-ins go to the jokers in order. Any more go to other cards, for the rules to refuse.
    places = sorted(range(len(cards)), key=lambda place: cards[place].rank != JOKER)
    by_place: dict[int, Card] = dict(zip(places, faces, strict=False))
    stand_ins = tuple(map(by_place.get, range(len(cards))))
    target = play.target if play.HasField("target") else None
    return Play(cards, stand_ins, read_demand(play.demand), target, play.call)


def read_demand(demand: pb.Demand) -> Demand | None:
    match demand.WhichOneof("kind"):
        case "rank":
            return Demand(rank=_spelled(demand.rank, RANK_SPELLINGS, "rank"))
        case "suit":
            return Demand(suit=_spelled(demand.suit, SUIT_SPELLINGS, "suit"))
    return ANY_CARD if demand.any else None


def _spelled(text: str, spellings: dict[str, str], what: str) -> str:
    found = spellings.get(text.strip().upper())
    if found is None:
        raise _bad_move(f'"{excerpt(text)}" is not a {what}.', text=excerpt(text))
    return found


def _bad_move(message: str, **details: object) -> BadInput:
    return BadInput("BAD_MOVE", message, **details)
