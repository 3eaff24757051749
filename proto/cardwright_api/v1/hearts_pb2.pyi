from cardwright_api.v1 import cards_pb2 as _cards_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PassDirection(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PASS_DIRECTION_UNSPECIFIED: _ClassVar[PassDirection]
    PASS_DIRECTION_NONE: _ClassVar[PassDirection]
    PASS_DIRECTION_LEFT: _ClassVar[PassDirection]
    PASS_DIRECTION_RIGHT: _ClassVar[PassDirection]
    PASS_DIRECTION_ACROSS: _ClassVar[PassDirection]
PASS_DIRECTION_UNSPECIFIED: PassDirection
PASS_DIRECTION_NONE: PassDirection
PASS_DIRECTION_LEFT: PassDirection
PASS_DIRECTION_RIGHT: PassDirection
PASS_DIRECTION_ACROSS: PassDirection

class HeartsOptions(_message.Message):
    __slots__ = ("players", "target_score", "passing", "queen_breaks_hearts", "points_on_first_trick", "moon", "jack_of_diamonds", "sun")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    TARGET_SCORE_FIELD_NUMBER: _ClassVar[int]
    PASSING_FIELD_NUMBER: _ClassVar[int]
    QUEEN_BREAKS_HEARTS_FIELD_NUMBER: _ClassVar[int]
    POINTS_ON_FIRST_TRICK_FIELD_NUMBER: _ClassVar[int]
    MOON_FIELD_NUMBER: _ClassVar[int]
    JACK_OF_DIAMONDS_FIELD_NUMBER: _ClassVar[int]
    SUN_FIELD_NUMBER: _ClassVar[int]
    players: int
    target_score: int
    passing: bool
    queen_breaks_hearts: bool
    points_on_first_trick: bool
    moon: str
    jack_of_diamonds: bool
    sun: bool
    def __init__(self, players: _Optional[int] = ..., target_score: _Optional[int] = ..., passing: bool = ..., queen_breaks_hearts: bool = ..., points_on_first_trick: bool = ..., moon: _Optional[str] = ..., jack_of_diamonds: bool = ..., sun: bool = ...) -> None: ...

class HeartsView(_message.Message):
    __slots__ = ("options", "pass_direction", "passed", "received", "trick", "last_trick", "hearts_broken", "seats", "moon_shooter")
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    PASS_DIRECTION_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    TRICK_FIELD_NUMBER: _ClassVar[int]
    LAST_TRICK_FIELD_NUMBER: _ClassVar[int]
    HEARTS_BROKEN_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    MOON_SHOOTER_FIELD_NUMBER: _ClassVar[int]
    options: HeartsOptions
    pass_direction: PassDirection
    passed: _containers.RepeatedScalarFieldContainer[str]
    received: _containers.RepeatedScalarFieldContainer[str]
    trick: _cards_pb2.Trick
    last_trick: _cards_pb2.Trick
    hearts_broken: bool
    seats: _containers.RepeatedCompositeFieldContainer[HeartsSeat]
    moon_shooter: int
    def __init__(self, options: _Optional[_Union[HeartsOptions, _Mapping]] = ..., pass_direction: _Optional[_Union[PassDirection, str]] = ..., passed: _Optional[_Iterable[str]] = ..., received: _Optional[_Iterable[str]] = ..., trick: _Optional[_Union[_cards_pb2.Trick, _Mapping]] = ..., last_trick: _Optional[_Union[_cards_pb2.Trick, _Mapping]] = ..., hearts_broken: bool = ..., seats: _Optional[_Iterable[_Union[HeartsSeat, _Mapping]]] = ..., moon_shooter: _Optional[int] = ...) -> None: ...

class HeartsSeat(_message.Message):
    __slots__ = ("tricks", "points", "taken", "card_points")
    TRICKS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    TAKEN_FIELD_NUMBER: _ClassVar[int]
    CARD_POINTS_FIELD_NUMBER: _ClassVar[int]
    tricks: int
    points: int
    taken: _containers.RepeatedScalarFieldContainer[str]
    card_points: int
    def __init__(self, tricks: _Optional[int] = ..., points: _Optional[int] = ..., taken: _Optional[_Iterable[str]] = ..., card_points: _Optional[int] = ...) -> None: ...
