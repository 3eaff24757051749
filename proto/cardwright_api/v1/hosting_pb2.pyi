import datetime

from cardwright_api.v1 import explanation_pb2 as _explanation_pb2
from cardwright_api.v1 import result_pb2 as _result_pb2
from cardwright_api.v1 import view_pb2 as _view_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GameSummary(_message.Message):
    __slots__ = ("game_id", "ruleset", "version", "phase", "own_phase", "to_act", "seats", "deadline", "update_time", "labels", "waiting_for")
    class LabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    RULESET_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    OWN_PHASE_FIELD_NUMBER: _ClassVar[int]
    TO_ACT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    UPDATE_TIME_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    ruleset: str
    version: int
    phase: _view_pb2.Phase
    own_phase: str
    to_act: _containers.RepeatedScalarFieldContainer[int]
    seats: _containers.RepeatedCompositeFieldContainer[SeatSummary]
    deadline: _timestamp_pb2.Timestamp
    update_time: _timestamp_pb2.Timestamp
    labels: _containers.ScalarMap[str, str]
    waiting_for: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, game_id: _Optional[str] = ..., ruleset: _Optional[str] = ..., version: _Optional[int] = ..., phase: _Optional[_Union[_view_pb2.Phase, str]] = ..., own_phase: _Optional[str] = ..., to_act: _Optional[_Iterable[int]] = ..., seats: _Optional[_Iterable[_Union[SeatSummary, _Mapping]]] = ..., deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., update_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., labels: _Optional[_Mapping[str, str]] = ..., waiting_for: _Optional[_Iterable[int]] = ...) -> None: ...

class SeatSummary(_message.Message):
    __slots__ = ("name", "player_id", "bot", "open", "left")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    name: str
    player_id: str
    bot: str
    open: bool
    left: bool
    def __init__(self, name: _Optional[str] = ..., player_id: _Optional[str] = ..., bot: _Optional[str] = ..., open: bool = ..., left: bool = ...) -> None: ...

class Notice(_message.Message):
    __slots__ = ("type", "timestamp", "data")
    TYPE_FIELD_NUMBER: _ClassVar[int]
    TIMESTAMP_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    type: str
    timestamp: _timestamp_pb2.Timestamp
    data: NoticeData
    def __init__(self, type: _Optional[str] = ..., timestamp: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., data: _Optional[_Union[NoticeData, _Mapping]] = ...) -> None: ...

class NoticeData(_message.Message):
    __slots__ = ("game", "result", "hand")
    GAME_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    game: GameSummary
    result: _result_pb2.Result
    hand: FinishedHand
    def __init__(self, game: _Optional[_Union[GameSummary, _Mapping]] = ..., result: _Optional[_Union[_result_pb2.Result, _Mapping]] = ..., hand: _Optional[_Union[FinishedHand, _Mapping]] = ...) -> None: ...

class FinishedHand(_message.Message):
    __slots__ = ("number", "score_lines")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    SCORE_LINES_FIELD_NUMBER: _ClassVar[int]
    number: int
    score_lines: _containers.RepeatedCompositeFieldContainer[_explanation_pb2.ScoreLine]
    def __init__(self, number: _Optional[int] = ..., score_lines: _Optional[_Iterable[_Union[_explanation_pb2.ScoreLine, _Mapping]]] = ...) -> None: ...

class ListGamesRequest(_message.Message):
    __slots__ = ("player_id", "waiting_for", "open", "ruleset", "page_size", "page_token", "label")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    RULESET_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    waiting_for: str
    open: bool
    ruleset: str
    page_size: int
    page_token: str
    label: str
    def __init__(self, player_id: _Optional[str] = ..., waiting_for: _Optional[str] = ..., open: bool = ..., ruleset: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., label: _Optional[str] = ...) -> None: ...

class ListGamesResponse(_message.Message):
    __slots__ = ("games", "next_page_token")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[GameSummary]
    next_page_token: str
    def __init__(self, games: _Optional[_Iterable[_Union[GameSummary, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListResultsRequest(_message.Message):
    __slots__ = ("player_id", "game_id", "page_size", "page_token", "label", "since")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    game_id: str
    page_size: int
    page_token: str
    label: str
    since: _timestamp_pb2.Timestamp
    def __init__(self, player_id: _Optional[str] = ..., game_id: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., label: _Optional[str] = ..., since: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class ListResultsResponse(_message.Message):
    __slots__ = ("results", "next_page_token")
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[_result_pb2.Result]
    next_page_token: str
    def __init__(self, results: _Optional[_Iterable[_Union[_result_pb2.Result, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ErasePlayerRequest(_message.Message):
    __slots__ = ("player_id",)
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    def __init__(self, player_id: _Optional[str] = ...) -> None: ...

class ErasePlayerResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
