from cardwright_api.v1 import cards_pb2 as _cards_pb2
from cardwright_api.v1 import move_pb2 as _move_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Pending(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PENDING_UNSPECIFIED: _ClassVar[Pending]
    PENDING_NONE: _ClassVar[Pending]
    PENDING_ATTACK: _ClassVar[Pending]
    PENDING_SKIP: _ClassVar[Pending]
    PENDING_FOURS: _ClassVar[Pending]
    PENDING_CHAIN: _ClassVar[Pending]
PENDING_UNSPECIFIED: Pending
PENDING_NONE: Pending
PENDING_ATTACK: Pending
PENDING_SKIP: Pending
PENDING_FOURS: Pending
PENDING_CHAIN: Pending

class MakaoOptions(_message.Message):
    __slots__ = ("players", "decks", "open_hands", "play_drawn_card", "makao_penalty", "jokers", "jack_draws_until", "sevens", "target_score", "sets", "free_queens", "attack_answers", "rank_demand")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    DECKS_FIELD_NUMBER: _ClassVar[int]
    OPEN_HANDS_FIELD_NUMBER: _ClassVar[int]
    PLAY_DRAWN_CARD_FIELD_NUMBER: _ClassVar[int]
    MAKAO_PENALTY_FIELD_NUMBER: _ClassVar[int]
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    JACK_DRAWS_UNTIL_FIELD_NUMBER: _ClassVar[int]
    SEVENS_FIELD_NUMBER: _ClassVar[int]
    TARGET_SCORE_FIELD_NUMBER: _ClassVar[int]
    SETS_FIELD_NUMBER: _ClassVar[int]
    FREE_QUEENS_FIELD_NUMBER: _ClassVar[int]
    ATTACK_ANSWERS_FIELD_NUMBER: _ClassVar[int]
    RANK_DEMAND_FIELD_NUMBER: _ClassVar[int]
    players: int
    decks: int
    open_hands: bool
    play_drawn_card: bool
    makao_penalty: int
    jokers: bool
    jack_draws_until: bool
    sevens: str
    target_score: int
    sets: str
    free_queens: bool
    attack_answers: str
    rank_demand: str
    def __init__(self, players: _Optional[int] = ..., decks: _Optional[int] = ..., open_hands: bool = ..., play_drawn_card: bool = ..., makao_penalty: _Optional[int] = ..., jokers: bool = ..., jack_draws_until: bool = ..., sevens: _Optional[str] = ..., target_score: _Optional[int] = ..., sets: _Optional[str] = ..., free_queens: bool = ..., attack_answers: _Optional[str] = ..., rank_demand: _Optional[str] = ...) -> None: ...

class MakaoView(_message.Message):
    __slots__ = ("options", "face", "top_discard", "demand", "clockwise", "pending", "amount", "attack_rank", "backwards", "opener", "extra_turns", "deciding", "drawn", "joker_sets", "stock_count", "discard_count", "seats", "demand_turns", "on_draw", "set_endings")
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    FACE_FIELD_NUMBER: _ClassVar[int]
    TOP_DISCARD_FIELD_NUMBER: _ClassVar[int]
    DEMAND_FIELD_NUMBER: _ClassVar[int]
    CLOCKWISE_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    ATTACK_RANK_FIELD_NUMBER: _ClassVar[int]
    BACKWARDS_FIELD_NUMBER: _ClassVar[int]
    OPENER_FIELD_NUMBER: _ClassVar[int]
    EXTRA_TURNS_FIELD_NUMBER: _ClassVar[int]
    DECIDING_FIELD_NUMBER: _ClassVar[int]
    DRAWN_FIELD_NUMBER: _ClassVar[int]
    JOKER_SETS_FIELD_NUMBER: _ClassVar[int]
    STOCK_COUNT_FIELD_NUMBER: _ClassVar[int]
    DISCARD_COUNT_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    DEMAND_TURNS_FIELD_NUMBER: _ClassVar[int]
    ON_DRAW_FIELD_NUMBER: _ClassVar[int]
    SET_ENDINGS_FIELD_NUMBER: _ClassVar[int]
    options: MakaoOptions
    face: str
    top_discard: str
    demand: _move_pb2.Demand
    clockwise: bool
    pending: Pending
    amount: int
    attack_rank: str
    backwards: bool
    opener: int
    extra_turns: int
    deciding: bool
    drawn: str
    joker_sets: _containers.RepeatedCompositeFieldContainer[_cards_pb2.Cards]
    stock_count: int
    discard_count: int
    seats: _containers.RepeatedCompositeFieldContainer[MakaoSeat]
    demand_turns: int
    on_draw: DrawForecast
    set_endings: _containers.RepeatedCompositeFieldContainer[SetEnding]
    def __init__(self, options: _Optional[_Union[MakaoOptions, _Mapping]] = ..., face: _Optional[str] = ..., top_discard: _Optional[str] = ..., demand: _Optional[_Union[_move_pb2.Demand, _Mapping]] = ..., clockwise: bool = ..., pending: _Optional[_Union[Pending, str]] = ..., amount: _Optional[int] = ..., attack_rank: _Optional[str] = ..., backwards: bool = ..., opener: _Optional[int] = ..., extra_turns: _Optional[int] = ..., deciding: bool = ..., drawn: _Optional[str] = ..., joker_sets: _Optional[_Iterable[_Union[_cards_pb2.Cards, _Mapping]]] = ..., stock_count: _Optional[int] = ..., discard_count: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[MakaoSeat, _Mapping]]] = ..., demand_turns: _Optional[int] = ..., on_draw: _Optional[_Union[DrawForecast, _Mapping]] = ..., set_endings: _Optional[_Iterable[_Union[SetEnding, _Mapping]]] = ...) -> None: ...

class DrawForecast(_message.Message):
    __slots__ = ("code", "values", "text")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    CODE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    code: str
    values: _containers.ScalarMap[str, str]
    text: str
    def __init__(self, code: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ..., text: _Optional[str] = ...) -> None: ...

class SetEnding(_message.Message):
    __slots__ = ("card", "demands")
    CARD_FIELD_NUMBER: _ClassVar[int]
    DEMANDS_FIELD_NUMBER: _ClassVar[int]
    card: str
    demands: _containers.RepeatedCompositeFieldContainer[_move_pb2.Demand]
    def __init__(self, card: _Optional[str] = ..., demands: _Optional[_Iterable[_Union[_move_pb2.Demand, _Mapping]]] = ...) -> None: ...

class MakaoSituation(_message.Message):
    __slots__ = ("face", "top_discard", "demand", "clockwise", "pending", "amount", "backwards", "extra_turns", "called")
    FACE_FIELD_NUMBER: _ClassVar[int]
    TOP_DISCARD_FIELD_NUMBER: _ClassVar[int]
    DEMAND_FIELD_NUMBER: _ClassVar[int]
    CLOCKWISE_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    BACKWARDS_FIELD_NUMBER: _ClassVar[int]
    EXTRA_TURNS_FIELD_NUMBER: _ClassVar[int]
    CALLED_FIELD_NUMBER: _ClassVar[int]
    face: str
    top_discard: str
    demand: _move_pb2.Demand
    clockwise: bool
    pending: Pending
    amount: int
    backwards: bool
    extra_turns: int
    called: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, face: _Optional[str] = ..., top_discard: _Optional[str] = ..., demand: _Optional[_Union[_move_pb2.Demand, _Mapping]] = ..., clockwise: bool = ..., pending: _Optional[_Union[Pending, str]] = ..., amount: _Optional[int] = ..., backwards: bool = ..., extra_turns: _Optional[int] = ..., called: _Optional[_Iterable[int]] = ...) -> None: ...

class MakaoSeat(_message.Message):
    __slots__ = ("called", "turns_owed", "out_place")
    CALLED_FIELD_NUMBER: _ClassVar[int]
    TURNS_OWED_FIELD_NUMBER: _ClassVar[int]
    OUT_PLACE_FIELD_NUMBER: _ClassVar[int]
    called: bool
    turns_owed: int
    out_place: int
    def __init__(self, called: bool = ..., turns_owed: _Optional[int] = ..., out_place: _Optional[int] = ...) -> None: ...
