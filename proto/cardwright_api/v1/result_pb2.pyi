import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Ending(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ENDING_UNSPECIFIED: _ClassVar[Ending]
    ENDING_PLAYED: _ClassVar[Ending]
    ENDING_FORFEIT: _ClassVar[Ending]
    ENDING_ABANDONED: _ClassVar[Ending]
ENDING_UNSPECIFIED: Ending
ENDING_PLAYED: Ending
ENDING_FORFEIT: Ending
ENDING_ABANDONED: Ending

class Result(_message.Message):
    __slots__ = ("game_id", "number", "ruleset", "end_time", "ending", "counted", "players", "labels")
    class LabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    RULESET_FIELD_NUMBER: _ClassVar[int]
    END_TIME_FIELD_NUMBER: _ClassVar[int]
    ENDING_FIELD_NUMBER: _ClassVar[int]
    COUNTED_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    number: int
    ruleset: str
    end_time: _timestamp_pb2.Timestamp
    ending: Ending
    counted: bool
    players: _containers.RepeatedCompositeFieldContainer[PlayerResult]
    labels: _containers.ScalarMap[str, str]
    def __init__(self, game_id: _Optional[str] = ..., number: _Optional[int] = ..., ruleset: _Optional[str] = ..., end_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., ending: _Optional[_Union[Ending, str]] = ..., counted: bool = ..., players: _Optional[_Iterable[_Union[PlayerResult, _Mapping]]] = ..., labels: _Optional[_Mapping[str, str]] = ...) -> None: ...

class PlayerResult(_message.Message):
    __slots__ = ("seat", "name", "player_id", "bot", "side", "total", "place", "forfeited", "moves", "seat_moves")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    FORFEITED_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    SEAT_MOVES_FIELD_NUMBER: _ClassVar[int]
    seat: int
    name: str
    player_id: str
    bot: str
    side: int
    total: int
    place: int
    forfeited: bool
    moves: int
    seat_moves: int
    def __init__(self, seat: _Optional[int] = ..., name: _Optional[str] = ..., player_id: _Optional[str] = ..., bot: _Optional[str] = ..., side: _Optional[int] = ..., total: _Optional[int] = ..., place: _Optional[int] = ..., forfeited: bool = ..., moves: _Optional[int] = ..., seat_moves: _Optional[int] = ...) -> None: ...
