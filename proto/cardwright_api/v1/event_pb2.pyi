from cardwright_api.v1 import cards_pb2 as _cards_pb2
from cardwright_api.v1 import explanation_pb2 as _explanation_pb2
from cardwright_api.v1 import makao_pb2 as _makao_pb2
from cardwright_api.v1 import move_pb2 as _move_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Audience(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    AUDIENCE_UNSPECIFIED: _ClassVar[Audience]
    AUDIENCE_OWNER: _ClassVar[Audience]
    AUDIENCE_EVERYONE: _ClassVar[Audience]
    AUDIENCE_NOBODY: _ClassVar[Audience]

class DrawCause(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DRAW_CAUSE_UNSPECIFIED: _ClassVar[DrawCause]
    DRAW_CAUSE_TURN: _ClassVar[DrawCause]
    DRAW_CAUSE_ATTACK: _ClassVar[DrawCause]
    DRAW_CAUSE_DEMAND: _ClassVar[DrawCause]
    DRAW_CAUSE_CAUGHT: _ClassVar[DrawCause]
    DRAW_CAUSE_CHAIN: _ClassVar[DrawCause]
AUDIENCE_UNSPECIFIED: Audience
AUDIENCE_OWNER: Audience
AUDIENCE_EVERYONE: Audience
AUDIENCE_NOBODY: Audience
DRAW_CAUSE_UNSPECIFIED: DrawCause
DRAW_CAUSE_TURN: DrawCause
DRAW_CAUSE_ATTACK: DrawCause
DRAW_CAUSE_DEMAND: DrawCause
DRAW_CAUSE_CAUGHT: DrawCause
DRAW_CAUSE_CHAIN: DrawCause

class Event(_message.Message):
    __slots__ = ("dealt", "moved", "received", "trick_taken", "drew", "restocked", "turn_missed", "went_out", "hand_scored", "game_over", "seat_changed", "rematched", "rematch_agreed", "happened")
    DEALT_FIELD_NUMBER: _ClassVar[int]
    MOVED_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    TRICK_TAKEN_FIELD_NUMBER: _ClassVar[int]
    DREW_FIELD_NUMBER: _ClassVar[int]
    RESTOCKED_FIELD_NUMBER: _ClassVar[int]
    TURN_MISSED_FIELD_NUMBER: _ClassVar[int]
    WENT_OUT_FIELD_NUMBER: _ClassVar[int]
    HAND_SCORED_FIELD_NUMBER: _ClassVar[int]
    GAME_OVER_FIELD_NUMBER: _ClassVar[int]
    SEAT_CHANGED_FIELD_NUMBER: _ClassVar[int]
    REMATCHED_FIELD_NUMBER: _ClassVar[int]
    REMATCH_AGREED_FIELD_NUMBER: _ClassVar[int]
    HAPPENED_FIELD_NUMBER: _ClassVar[int]
    dealt: Dealt
    moved: Moved
    received: Received
    trick_taken: TrickTaken
    drew: Drew
    restocked: Restocked
    turn_missed: TurnMissed
    went_out: WentOut
    hand_scored: HandScored
    game_over: GameOver
    seat_changed: SeatChanged
    rematched: Rematched
    rematch_agreed: RematchAgreed
    happened: Happened
    def __init__(self, dealt: _Optional[_Union[Dealt, _Mapping]] = ..., moved: _Optional[_Union[Moved, _Mapping]] = ..., received: _Optional[_Union[Received, _Mapping]] = ..., trick_taken: _Optional[_Union[TrickTaken, _Mapping]] = ..., drew: _Optional[_Union[Drew, _Mapping]] = ..., restocked: _Optional[_Union[Restocked, _Mapping]] = ..., turn_missed: _Optional[_Union[TurnMissed, _Mapping]] = ..., went_out: _Optional[_Union[WentOut, _Mapping]] = ..., hand_scored: _Optional[_Union[HandScored, _Mapping]] = ..., game_over: _Optional[_Union[GameOver, _Mapping]] = ..., seat_changed: _Optional[_Union[SeatChanged, _Mapping]] = ..., rematched: _Optional[_Union[Rematched, _Mapping]] = ..., rematch_agreed: _Optional[_Union[RematchAgreed, _Mapping]] = ..., happened: _Optional[_Union[Happened, _Mapping]] = ...) -> None: ...

class Dealt(_message.Message):
    __slots__ = ("dealer", "hands", "counts", "stock_count", "face", "audiences")
    DEALER_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    STOCK_COUNT_FIELD_NUMBER: _ClassVar[int]
    FACE_FIELD_NUMBER: _ClassVar[int]
    AUDIENCES_FIELD_NUMBER: _ClassVar[int]
    dealer: int
    hands: _containers.RepeatedCompositeFieldContainer[_cards_pb2.Cards]
    counts: _containers.RepeatedScalarFieldContainer[int]
    stock_count: int
    face: str
    audiences: _containers.RepeatedScalarFieldContainer[Audience]
    def __init__(self, dealer: _Optional[int] = ..., hands: _Optional[_Iterable[_Union[_cards_pb2.Cards, _Mapping]]] = ..., counts: _Optional[_Iterable[int]] = ..., stock_count: _Optional[int] = ..., face: _Optional[str] = ..., audiences: _Optional[_Iterable[_Union[Audience, str]]] = ...) -> None: ...

class Moved(_message.Message):
    __slots__ = ("seat", "move", "count", "timed_out", "situation")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    SITUATION_FIELD_NUMBER: _ClassVar[int]
    seat: int
    move: _move_pb2.Move
    count: int
    timed_out: bool
    situation: _makao_pb2.MakaoSituation
    def __init__(self, seat: _Optional[int] = ..., move: _Optional[_Union[_move_pb2.Move, _Mapping]] = ..., count: _Optional[int] = ..., timed_out: bool = ..., situation: _Optional[_Union[_makao_pb2.MakaoSituation, _Mapping]] = ...) -> None: ...

class Received(_message.Message):
    __slots__ = ("seat", "from_seat", "cards", "count")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    FROM_SEAT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    seat: int
    from_seat: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    count: int
    def __init__(self, seat: _Optional[int] = ..., from_seat: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., count: _Optional[int] = ...) -> None: ...

class TrickTaken(_message.Message):
    __slots__ = ("seat", "leader", "cards")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    LEADER_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    leader: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, seat: _Optional[int] = ..., leader: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ...) -> None: ...

class Drew(_message.Message):
    __slots__ = ("seat", "cards", "count", "cause", "played", "audience")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    AUDIENCE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    count: int
    cause: DrawCause
    played: str
    audience: Audience
    def __init__(self, seat: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., count: _Optional[int] = ..., cause: _Optional[_Union[DrawCause, str]] = ..., played: _Optional[str] = ..., audience: _Optional[_Union[Audience, str]] = ...) -> None: ...

class Restocked(_message.Message):
    __slots__ = ("count",)
    COUNT_FIELD_NUMBER: _ClassVar[int]
    count: int
    def __init__(self, count: _Optional[int] = ...) -> None: ...

class TurnMissed(_message.Message):
    __slots__ = ("seat", "turns_owed")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TURNS_OWED_FIELD_NUMBER: _ClassVar[int]
    seat: int
    turns_owed: int
    def __init__(self, seat: _Optional[int] = ..., turns_owed: _Optional[int] = ...) -> None: ...

class WentOut(_message.Message):
    __slots__ = ("seat", "place")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    place: int
    def __init__(self, seat: _Optional[int] = ..., place: _Optional[int] = ...) -> None: ...

class Happened(_message.Message):
    __slots__ = ("seat", "code", "values", "text", "cards", "count", "audience", "from_seat", "to_seat")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    AUDIENCE_FIELD_NUMBER: _ClassVar[int]
    FROM_SEAT_FIELD_NUMBER: _ClassVar[int]
    TO_SEAT_FIELD_NUMBER: _ClassVar[int]
    seat: int
    code: str
    values: _containers.ScalarMap[str, str]
    text: str
    cards: _containers.RepeatedScalarFieldContainer[str]
    count: int
    audience: Audience
    from_seat: int
    to_seat: int
    def __init__(self, seat: _Optional[int] = ..., code: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ..., text: _Optional[str] = ..., cards: _Optional[_Iterable[str]] = ..., count: _Optional[int] = ..., audience: _Optional[_Union[Audience, str]] = ..., from_seat: _Optional[int] = ..., to_seat: _Optional[int] = ...) -> None: ...

class HandScored(_message.Message):
    __slots__ = ("points", "totals", "bags", "lines")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    BAGS_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedScalarFieldContainer[int]
    totals: _containers.RepeatedScalarFieldContainer[int]
    bags: _containers.RepeatedScalarFieldContainer[int]
    lines: _containers.RepeatedCompositeFieldContainer[_explanation_pb2.ScoreLine]
    def __init__(self, points: _Optional[_Iterable[int]] = ..., totals: _Optional[_Iterable[int]] = ..., bags: _Optional[_Iterable[int]] = ..., lines: _Optional[_Iterable[_Union[_explanation_pb2.ScoreLine, _Mapping]]] = ...) -> None: ...

class GameOver(_message.Message):
    __slots__ = ("places", "winners", "draw")
    PLACES_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    DRAW_FIELD_NUMBER: _ClassVar[int]
    places: _containers.RepeatedScalarFieldContainer[int]
    winners: _containers.RepeatedScalarFieldContainer[int]
    draw: bool
    def __init__(self, places: _Optional[_Iterable[int]] = ..., winners: _Optional[_Iterable[int]] = ..., draw: bool = ...) -> None: ...

class SeatChanged(_message.Message):
    __slots__ = ("seat", "name", "bot", "left")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    seat: int
    name: str
    bot: str
    left: bool
    def __init__(self, seat: _Optional[int] = ..., name: _Optional[str] = ..., bot: _Optional[str] = ..., left: bool = ...) -> None: ...

class Rematched(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RematchAgreed(_message.Message):
    __slots__ = ("seat",)
    SEAT_FIELD_NUMBER: _ClassVar[int]
    seat: int
    def __init__(self, seat: _Optional[int] = ...) -> None: ...
