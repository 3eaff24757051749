from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Move(_message.Message):
    __slots__ = ("text", "play", "pass_cards", "bid", "look", "trump", "draw", "end", "makao", "catch", "action")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    PASS_CARDS_FIELD_NUMBER: _ClassVar[int]
    BID_FIELD_NUMBER: _ClassVar[int]
    LOOK_FIELD_NUMBER: _ClassVar[int]
    TRUMP_FIELD_NUMBER: _ClassVar[int]
    DRAW_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    MAKAO_FIELD_NUMBER: _ClassVar[int]
    CATCH_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    text: str
    play: PlayMove
    pass_cards: PassMove
    bid: BidMove
    look: LookMove
    trump: TrumpMove
    draw: DrawMove
    end: EndMove
    makao: CallMove
    catch: CatchMove
    action: ActionMove
    def __init__(self, text: _Optional[str] = ..., play: _Optional[_Union[PlayMove, _Mapping]] = ..., pass_cards: _Optional[_Union[PassMove, _Mapping]] = ..., bid: _Optional[_Union[BidMove, _Mapping]] = ..., look: _Optional[_Union[LookMove, _Mapping]] = ..., trump: _Optional[_Union[TrumpMove, _Mapping]] = ..., draw: _Optional[_Union[DrawMove, _Mapping]] = ..., end: _Optional[_Union[EndMove, _Mapping]] = ..., makao: _Optional[_Union[CallMove, _Mapping]] = ..., catch: _Optional[_Union[CatchMove, _Mapping]] = ..., action: _Optional[_Union[ActionMove, _Mapping]] = ...) -> None: ...

class PlayMove(_message.Message):
    __slots__ = ("cards", "stand_ins", "demand", "target", "call")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    STAND_INS_FIELD_NUMBER: _ClassVar[int]
    DEMAND_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    CALL_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    stand_ins: _containers.RepeatedScalarFieldContainer[str]
    demand: Demand
    target: int
    call: bool
    def __init__(self, cards: _Optional[_Iterable[str]] = ..., stand_ins: _Optional[_Iterable[str]] = ..., demand: _Optional[_Union[Demand, _Mapping]] = ..., target: _Optional[int] = ..., call: bool = ...) -> None: ...

class Demand(_message.Message):
    __slots__ = ("rank", "suit", "any")
    RANK_FIELD_NUMBER: _ClassVar[int]
    SUIT_FIELD_NUMBER: _ClassVar[int]
    ANY_FIELD_NUMBER: _ClassVar[int]
    rank: str
    suit: str
    any: bool
    def __init__(self, rank: _Optional[str] = ..., suit: _Optional[str] = ..., any: bool = ...) -> None: ...

class PassMove(_message.Message):
    __slots__ = ("cards",)
    CARDS_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, cards: _Optional[_Iterable[str]] = ...) -> None: ...

class BidMove(_message.Message):
    __slots__ = ("tricks", "blind")
    TRICKS_FIELD_NUMBER: _ClassVar[int]
    BLIND_FIELD_NUMBER: _ClassVar[int]
    tricks: int
    blind: bool
    def __init__(self, tricks: _Optional[int] = ..., blind: bool = ...) -> None: ...

class LookMove(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TrumpMove(_message.Message):
    __slots__ = ("suit",)
    SUIT_FIELD_NUMBER: _ClassVar[int]
    suit: str
    def __init__(self, suit: _Optional[str] = ...) -> None: ...

class DrawMove(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EndMove(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CallMove(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CatchMove(_message.Message):
    __slots__ = ("seat",)
    SEAT_FIELD_NUMBER: _ClassVar[int]
    seat: int
    def __init__(self, seat: _Optional[int] = ...) -> None: ...

class ActionMove(_message.Message):
    __slots__ = ("verb", "args", "kinds")
    VERB_FIELD_NUMBER: _ClassVar[int]
    ARGS_FIELD_NUMBER: _ClassVar[int]
    KINDS_FIELD_NUMBER: _ClassVar[int]
    verb: str
    args: _containers.RepeatedScalarFieldContainer[str]
    kinds: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, verb: _Optional[str] = ..., args: _Optional[_Iterable[str]] = ..., kinds: _Optional[_Iterable[str]] = ...) -> None: ...
