from cardwright_api.v1 import cards_pb2 as _cards_pb2
from cardwright_api.v1 import makao_pb2 as _makao_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PileKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PILE_KIND_UNSPECIFIED: _ClassVar[PileKind]
    PILE_KIND_SPREAD: _ClassVar[PileKind]
    PILE_KIND_STOCK: _ClassVar[PileKind]
    PILE_KIND_DISCARDS: _ClassVar[PileKind]
    PILE_KIND_TRICK: _ClassVar[PileKind]
    PILE_KIND_LAST_TRICK: _ClassVar[PileKind]

class FactKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FACT_KIND_UNSPECIFIED: _ClassVar[FactKind]
    FACT_KIND_INFO: _ClassVar[FactKind]
    FACT_KIND_ALERT: _ClassVar[FactKind]
    FACT_KIND_PROMPT: _ClassVar[FactKind]
    FACT_KIND_LABEL: _ClassVar[FactKind]
PILE_KIND_UNSPECIFIED: PileKind
PILE_KIND_SPREAD: PileKind
PILE_KIND_STOCK: PileKind
PILE_KIND_DISCARDS: PileKind
PILE_KIND_TRICK: PileKind
PILE_KIND_LAST_TRICK: PileKind
FACT_KIND_UNSPECIFIED: FactKind
FACT_KIND_INFO: FactKind
FACT_KIND_ALERT: FactKind
FACT_KIND_PROMPT: FactKind
FACT_KIND_LABEL: FactKind

class Board(_message.Message):
    __slots__ = ("piles", "facts", "keeps_score", "trumps", "received", "joker_sets", "set_endings")
    PILES_FIELD_NUMBER: _ClassVar[int]
    FACTS_FIELD_NUMBER: _ClassVar[int]
    KEEPS_SCORE_FIELD_NUMBER: _ClassVar[int]
    TRUMPS_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    JOKER_SETS_FIELD_NUMBER: _ClassVar[int]
    SET_ENDINGS_FIELD_NUMBER: _ClassVar[int]
    piles: _containers.RepeatedCompositeFieldContainer[Pile]
    facts: _containers.RepeatedCompositeFieldContainer[Fact]
    keeps_score: bool
    trumps: _containers.RepeatedScalarFieldContainer[str]
    received: _containers.RepeatedScalarFieldContainer[str]
    joker_sets: _containers.RepeatedCompositeFieldContainer[_cards_pb2.Cards]
    set_endings: _containers.RepeatedCompositeFieldContainer[_makao_pb2.SetEnding]
    def __init__(self, piles: _Optional[_Iterable[_Union[Pile, _Mapping]]] = ..., facts: _Optional[_Iterable[_Union[Fact, _Mapping]]] = ..., keeps_score: bool = ..., trumps: _Optional[_Iterable[str]] = ..., received: _Optional[_Iterable[str]] = ..., joker_sets: _Optional[_Iterable[_Union[_cards_pb2.Cards, _Mapping]]] = ..., set_endings: _Optional[_Iterable[_Union[_makao_pb2.SetEnding, _Mapping]]] = ...) -> None: ...

class Pile(_message.Message):
    __slots__ = ("kind", "seat", "cards", "count", "played_by", "code", "values", "text")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    PLAYED_BY_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    kind: PileKind
    seat: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    count: int
    played_by: _containers.RepeatedScalarFieldContainer[int]
    code: str
    values: _containers.ScalarMap[str, str]
    text: str
    def __init__(self, kind: _Optional[_Union[PileKind, str]] = ..., seat: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., count: _Optional[int] = ..., played_by: _Optional[_Iterable[int]] = ..., code: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ..., text: _Optional[str] = ...) -> None: ...

class Fact(_message.Message):
    __slots__ = ("kind", "seat", "move", "code", "values", "text")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    kind: FactKind
    seat: int
    move: str
    code: str
    values: _containers.ScalarMap[str, str]
    text: str
    def __init__(self, kind: _Optional[_Union[FactKind, str]] = ..., seat: _Optional[int] = ..., move: _Optional[str] = ..., code: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ..., text: _Optional[str] = ...) -> None: ...
