import datetime

from cardwright_api.v1 import board_pb2 as _board_pb2
from cardwright_api.v1 import cards_pb2 as _cards_pb2
from cardwright_api.v1 import event_pb2 as _event_pb2
from cardwright_api.v1 import explanation_pb2 as _explanation_pb2
from cardwright_api.v1 import hearts_pb2 as _hearts_pb2
from cardwright_api.v1 import makao_pb2 as _makao_pb2
from cardwright_api.v1 import move_pb2 as _move_pb2
from cardwright_api.v1 import result_pb2 as _result_pb2
from cardwright_api.v1 import spades_pb2 as _spades_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PHASE_UNSPECIFIED: _ClassVar[Phase]
    PHASE_WAITING: _ClassVar[Phase]
    PHASE_PASSING: _ClassVar[Phase]
    PHASE_BIDDING: _ClassVar[Phase]
    PHASE_NAMING_TRUMP: _ClassVar[Phase]
    PHASE_PLAYING: _ClassVar[Phase]
    PHASE_OVER: _ClassVar[Phase]
PHASE_UNSPECIFIED: Phase
PHASE_WAITING: Phase
PHASE_PASSING: Phase
PHASE_BIDDING: Phase
PHASE_NAMING_TRUMP: Phase
PHASE_PLAYING: Phase
PHASE_OVER: Phase

class View(_message.Message):
    __slots__ = ("ruleset", "seat", "phase", "to_act", "hand", "legal_moves", "pass_count", "sets", "turn", "seats", "dealer", "hands_played", "max_hands", "winners", "draw", "seeded", "given_deal", "commitment", "deadline", "server_time", "turn_seconds", "patience_seconds", "hints", "last_result", "rated", "directed", "counted", "deal_after_seconds", "score_lines", "history", "board", "options", "own_phase", "hearts", "spades", "makao")
    RULESET_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    TO_ACT_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    PASS_COUNT_FIELD_NUMBER: _ClassVar[int]
    SETS_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    HANDS_PLAYED_FIELD_NUMBER: _ClassVar[int]
    MAX_HANDS_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    DRAW_FIELD_NUMBER: _ClassVar[int]
    SEEDED_FIELD_NUMBER: _ClassVar[int]
    GIVEN_DEAL_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    SERVER_TIME_FIELD_NUMBER: _ClassVar[int]
    TURN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    PATIENCE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    HINTS_FIELD_NUMBER: _ClassVar[int]
    LAST_RESULT_FIELD_NUMBER: _ClassVar[int]
    RATED_FIELD_NUMBER: _ClassVar[int]
    DIRECTED_FIELD_NUMBER: _ClassVar[int]
    COUNTED_FIELD_NUMBER: _ClassVar[int]
    DEAL_AFTER_SECONDS_FIELD_NUMBER: _ClassVar[int]
    SCORE_LINES_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    OWN_PHASE_FIELD_NUMBER: _ClassVar[int]
    HEARTS_FIELD_NUMBER: _ClassVar[int]
    SPADES_FIELD_NUMBER: _ClassVar[int]
    MAKAO_FIELD_NUMBER: _ClassVar[int]
    ruleset: str
    seat: int
    phase: Phase
    to_act: _containers.RepeatedScalarFieldContainer[int]
    hand: _containers.RepeatedScalarFieldContainer[str]
    legal_moves: _containers.RepeatedCompositeFieldContainer[_move_pb2.Move]
    pass_count: int
    sets: _containers.RepeatedCompositeFieldContainer[_cards_pb2.Cards]
    turn: int
    seats: _containers.RepeatedCompositeFieldContainer[SeatView]
    dealer: int
    hands_played: int
    max_hands: int
    winners: _containers.RepeatedScalarFieldContainer[int]
    draw: bool
    seeded: bool
    given_deal: bool
    commitment: str
    deadline: _timestamp_pb2.Timestamp
    server_time: _timestamp_pb2.Timestamp
    turn_seconds: int
    patience_seconds: int
    hints: bool
    last_result: _result_pb2.Result
    rated: bool
    directed: bool
    counted: bool
    deal_after_seconds: int
    score_lines: _containers.RepeatedCompositeFieldContainer[_explanation_pb2.ScoreLine]
    history: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    board: _board_pb2.Board
    options: _struct_pb2.Struct
    own_phase: str
    hearts: _hearts_pb2.HeartsView
    spades: _spades_pb2.SpadesView
    makao: _makao_pb2.MakaoView
    def __init__(self, ruleset: _Optional[str] = ..., seat: _Optional[int] = ..., phase: _Optional[_Union[Phase, str]] = ..., to_act: _Optional[_Iterable[int]] = ..., hand: _Optional[_Iterable[str]] = ..., legal_moves: _Optional[_Iterable[_Union[_move_pb2.Move, _Mapping]]] = ..., pass_count: _Optional[int] = ..., sets: _Optional[_Iterable[_Union[_cards_pb2.Cards, _Mapping]]] = ..., turn: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[SeatView, _Mapping]]] = ..., dealer: _Optional[int] = ..., hands_played: _Optional[int] = ..., max_hands: _Optional[int] = ..., winners: _Optional[_Iterable[int]] = ..., draw: bool = ..., seeded: bool = ..., given_deal: bool = ..., commitment: _Optional[str] = ..., deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., server_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., turn_seconds: _Optional[int] = ..., patience_seconds: _Optional[int] = ..., hints: bool = ..., last_result: _Optional[_Union[_result_pb2.Result, _Mapping]] = ..., rated: bool = ..., directed: bool = ..., counted: bool = ..., deal_after_seconds: _Optional[int] = ..., score_lines: _Optional[_Iterable[_Union[_explanation_pb2.ScoreLine, _Mapping]]] = ..., history: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., board: _Optional[_Union[_board_pb2.Board, _Mapping]] = ..., options: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., own_phase: _Optional[str] = ..., hearts: _Optional[_Union[_hearts_pb2.HeartsView, _Mapping]] = ..., spades: _Optional[_Union[_spades_pb2.SpadesView, _Mapping]] = ..., makao: _Optional[_Union[_makao_pb2.MakaoView, _Mapping]] = ...) -> None: ...

class SeatView(_message.Message):
    __slots__ = ("name", "bot", "player_id", "open", "card_count", "cards", "side", "total", "bags", "last_points", "place", "left", "patience_deadline", "held", "agreed")
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    CARD_COUNT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    BAGS_FIELD_NUMBER: _ClassVar[int]
    LAST_POINTS_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    PATIENCE_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    AGREED_FIELD_NUMBER: _ClassVar[int]
    name: str
    bot: str
    player_id: str
    open: bool
    card_count: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    side: int
    total: int
    bags: int
    last_points: int
    place: int
    left: bool
    patience_deadline: _timestamp_pb2.Timestamp
    held: bool
    agreed: bool
    def __init__(self, name: _Optional[str] = ..., bot: _Optional[str] = ..., player_id: _Optional[str] = ..., open: bool = ..., card_count: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., side: _Optional[int] = ..., total: _Optional[int] = ..., bags: _Optional[int] = ..., last_points: _Optional[int] = ..., place: _Optional[int] = ..., left: bool = ..., patience_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., held: bool = ..., agreed: bool = ...) -> None: ...

class SeatUpdate(_message.Message):
    __slots__ = ("view", "events")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    view: View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    def __init__(self, view: _Optional[_Union[View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ...) -> None: ...

class Score(_message.Message):
    __slots__ = ("hands", "totals", "bags", "places", "winners", "draw")
    HANDS_FIELD_NUMBER: _ClassVar[int]
    TOTALS_FIELD_NUMBER: _ClassVar[int]
    BAGS_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    WINNERS_FIELD_NUMBER: _ClassVar[int]
    DRAW_FIELD_NUMBER: _ClassVar[int]
    hands: _containers.RepeatedCompositeFieldContainer[HandPoints]
    totals: _containers.RepeatedScalarFieldContainer[int]
    bags: _containers.RepeatedScalarFieldContainer[int]
    places: _containers.RepeatedScalarFieldContainer[int]
    winners: _containers.RepeatedScalarFieldContainer[int]
    draw: bool
    def __init__(self, hands: _Optional[_Iterable[_Union[HandPoints, _Mapping]]] = ..., totals: _Optional[_Iterable[int]] = ..., bags: _Optional[_Iterable[int]] = ..., places: _Optional[_Iterable[int]] = ..., winners: _Optional[_Iterable[int]] = ..., draw: bool = ...) -> None: ...

class HandPoints(_message.Message):
    __slots__ = ("points",)
    POINTS_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, points: _Optional[_Iterable[int]] = ...) -> None: ...
