from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Topic(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TOPIC_UNSPECIFIED: _ClassVar[Topic]
    TOPIC_AIM: _ClassVar[Topic]
    TOPIC_PLAY: _ClassVar[Topic]
    TOPIC_SCORING: _ClassVar[Topic]
    TOPIC_CARD: _ClassVar[Topic]
TOPIC_UNSPECIFIED: Topic
TOPIC_AIM: Topic
TOPIC_PLAY: Topic
TOPIC_SCORING: Topic
TOPIC_CARD: Topic

class Rule(_message.Message):
    __slots__ = ("topic", "cards", "code", "values", "text")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    topic: Topic
    cards: _containers.RepeatedScalarFieldContainer[str]
    code: str
    values: _containers.ScalarMap[str, str]
    text: str
    def __init__(self, topic: _Optional[_Union[Topic, str]] = ..., cards: _Optional[_Iterable[str]] = ..., code: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ..., text: _Optional[str] = ...) -> None: ...

class ScoreLine(_message.Message):
    __slots__ = ("side", "points", "code", "values", "text")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    SIDE_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    side: int
    points: int
    code: str
    values: _containers.ScalarMap[str, str]
    text: str
    def __init__(self, side: _Optional[int] = ..., points: _Optional[int] = ..., code: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ..., text: _Optional[str] = ...) -> None: ...
