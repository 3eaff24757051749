from cardwright_api.v1 import explanation_pb2 as _explanation_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Ruleset(_message.Message):
    __slots__ = ("id", "game", "name", "description", "options", "players", "rules", "levels")
    ID_FIELD_NUMBER: _ClassVar[int]
    GAME_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    LEVELS_FIELD_NUMBER: _ClassVar[int]
    id: str
    game: str
    name: str
    description: str
    options: _containers.RepeatedCompositeFieldContainer[Option]
    players: int
    rules: _containers.RepeatedCompositeFieldContainer[_explanation_pb2.Rule]
    levels: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., game: _Optional[str] = ..., name: _Optional[str] = ..., description: _Optional[str] = ..., options: _Optional[_Iterable[_Union[Option, _Mapping]]] = ..., players: _Optional[int] = ..., rules: _Optional[_Iterable[_Union[_explanation_pb2.Rule, _Mapping]]] = ..., levels: _Optional[_Iterable[str]] = ...) -> None: ...

class Option(_message.Message):
    __slots__ = ("name", "field", "description", "flag", "number", "choice")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    CHOICE_FIELD_NUMBER: _ClassVar[int]
    name: str
    field: str
    description: str
    flag: FlagOption
    number: NumberOption
    choice: ChoiceOption
    def __init__(self, name: _Optional[str] = ..., field: _Optional[str] = ..., description: _Optional[str] = ..., flag: _Optional[_Union[FlagOption, _Mapping]] = ..., number: _Optional[_Union[NumberOption, _Mapping]] = ..., choice: _Optional[_Union[ChoiceOption, _Mapping]] = ...) -> None: ...

class FlagOption(_message.Message):
    __slots__ = ("default",)
    DEFAULT_FIELD_NUMBER: _ClassVar[int]
    default: bool
    def __init__(self, default: bool = ...) -> None: ...

class NumberOption(_message.Message):
    __slots__ = ("default", "min", "max")
    DEFAULT_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    default: int
    min: int
    max: int
    def __init__(self, default: _Optional[int] = ..., min: _Optional[int] = ..., max: _Optional[int] = ...) -> None: ...

class ChoiceOption(_message.Message):
    __slots__ = ("default", "choices")
    DEFAULT_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    default: str
    choices: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, default: _Optional[str] = ..., choices: _Optional[_Iterable[str]] = ...) -> None: ...
