"""A hand's events as bytes, for snapshots."""

from collections.abc import Iterable
from io import BytesIO

from cardwright.cards import RANKS, SUITS, parse_card, parse_cards
from cardwright.events import (
    Dealt,
    DrawCause,
    Drew,
    Event,
    GameOver,
    HandScored,
    Happened,
    Moved,
    Pending,
    Received,
    Restocked,
    Situation,
    TrickTaken,
    TurnMissed,
    WentOut,
)
from cardwright.explanations import ScoreLine, Values
from cardwright.moves import (
    ANY_CARD,
    PLAYS,
    Action,
    Bid,
    Call,
    Catch,
    Demand,
    Draw,
    End,
    Look,
    NameTrump,
    Pass,
    Play,
)
from cardwright.phases import Phase, phase
from cardwright.saving.codecs import (
    BLOB,
    BYTE,
    CARD,
    CARDS,
    FLAG,
    SHORT,
    TEXT,
    Codec,
    added,
    additions_of,
    converted,
    many,
    number,
    numbers,
    one_of,
    optional,
    record,
    records,
    with_additions,
)
from cardwright.secrecy import Audience

AUDIENCE = one_of(*Audience)
SUIT = one_of(*SUITS, None)
DEMAND = one_of(
    None, ANY_CARD, *(Demand(rank=rank) for rank in RANKS), *(Demand(suit=suit) for suit in SUITS)
)
TRICK = record(TrickTaken, seat=BYTE, leader=BYTE, cards=CARDS)
PENDING = one_of(*Pending)
_SITUATION = record(
    Situation,
    face=CARD,
    top_discard=CARD,
    demand=DEMAND,
    clockwise=FLAG,
    pending=PENDING,
    amount=SHORT,
    backwards=FLAG,
    extra_turns=SHORT,
    called=numbers("B", tuple),
)
_SEAT = optional(BYTE)
_FIGURES = numbers("i", tuple)
_VALUES = converted(many(many(TEXT)), Values.items, Values)
_SCORE_LINE = record(ScoreLine, side=BYTE, points=number("i"), code=TEXT, values=_VALUES, text=TEXT)


_BY_PLACE = tuple(Phase)
_OUR_PHASES = {known: bytes([place]) for place, known in enumerate(_BY_PLACE)}
_OWN_PHASE = b"\xff"  # and then its name


def _read_phase(source: BytesIO) -> Phase:
    mark = source.read(1)
    return phase(TEXT.read(source)) if mark == _OWN_PHASE else _BY_PLACE[mark[0]]


PHASE = Codec(lambda now: _OUR_PHASES.get(now) or _OWN_PHASE + TEXT.write(now), _read_phase)


def _read_arg(text: str) -> object:
    """Of an action. The first letter says what it is."""
    kind, text = text[0], text[1:]
    readers = {"i": int, "s": str, "C": parse_card, "t": lambda cards: parse_cards(cards.split())}
    return readers[kind](text)  # type: ignore[operator]


def _arg_text(arg: object) -> str:
    return type(arg).__name__[0] + (" ".join(arg) if isinstance(arg, tuple) else str(arg))


MOVE = records(
    {
        Play: dict(
            cards=CARDS, stand_ins=many(CARD), demand=DEMAND, target=optional(BYTE), call=FLAG
        ),
        Pass: dict(cards=CARDS),
        Bid: dict(tricks=BYTE, blind=FLAG),
        Look: {},
        NameTrump: dict(suit=SUIT),
        Draw: {},
        End: {},
        Call: {},
        Catch: dict(seat=BYTE),
        Action: dict(
            verb=TEXT,
            args=many(converted(TEXT, _arg_text, _read_arg)),
            kinds=many(TEXT),
            secret=FLAG,
        ),
    }
)
EVENT = records(
    {
        Dealt: dict(
            dealer=BYTE,
            hands=many(CARDS),
            counts=numbers("B", tuple),
            audiences=many(AUDIENCE),
            stock=CARDS,
            stock_count=BYTE,
            face=CARD,
        ),
        Moved: dict(seat=BYTE, move=MOVE, count=BYTE, situation=added(_SITUATION, None)),
        Received: dict(seat=BYTE, from_seat=optional(BYTE), cards=CARDS, count=BYTE),
        TrickTaken: dict(seat=BYTE, leader=BYTE, cards=CARDS),
        Drew: dict(
            seat=BYTE,
            cards=CARDS,
            count=BYTE,
            cause=one_of(*DrawCause),
            audience=AUDIENCE,
            played=CARD,
        ),
        Restocked: dict(stock=CARDS, count=BYTE),
        TurnMissed: dict(seat=BYTE, turns_owed=SHORT),
        WentOut: dict(seat=BYTE, place=BYTE),
        HandScored: dict(
            points=_FIGURES, totals=_FIGURES, bags=_FIGURES, lines=added(many(_SCORE_LINE), ())
        ),
        GameOver: dict(places=_FIGURES, winners=_FIGURES, draw=FLAG),
        Happened: dict(
            seat=_SEAT,
            code=TEXT,
            values=_VALUES,
            text=TEXT,
            cards=CARDS,
            count=BYTE,
            audience=AUDIENCE,
            from_seat=_SEAT,
            to_seat=_SEAT,
        ),
    }
)

# Most events are one card played. That takes two bytes: this mark plus the seat, and the card.
_PLAYED = 128
_ADDED = 127  # marks an event's added fields, which come before it


def pack_events(events: Iterable[Event]) -> bytes:
    return b"".join(map(_pack_event, events))


def _pack_event(event: Event) -> bytes:
    if additions := additions_of(EVENT, event):
        return bytes([_ADDED]) + BLOB.write(additions) + EVENT.write(event)
    if type(event) is Moved and type(event.move) is Play and event.move.bit:
        return bytes([_PLAYED + event.seat, event.move.cards[0].order])
    return EVENT.write(event)


def unpack_events(data: bytes) -> list[Event]:
    source = BytesIO(data)
    events: list[Event] = []
    while (place := source.tell()) < len(data):
        if data[place] >= _PLAYED:
            seat = BYTE.read(source) - _PLAYED
            events.append(Moved(seat, PLAYS[CARD.read(source)], 1))
        elif data[place] == _ADDED:
            source.read(1)
            additions = BLOB.read(source)
            events.append(with_additions(EVENT, EVENT.read(source), additions))
        else:
            events.append(EVENT.read(source))
    return events
