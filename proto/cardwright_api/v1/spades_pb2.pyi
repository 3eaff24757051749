from cardwright_api.v1 import cards_pb2 as _cards_pb2
from cardwright_api.v1 import move_pb2 as _move_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SpadesOptions(_message.Message):
    __slots__ = ("scoring", "partnerships", "auction", "first_lead", "must_break_trump", "blind_nil", "nil_tricks_help_partner", "target_score", "losing_score", "high_trumps", "bidding", "min_contract", "nil_exchange", "nil_value", "ten_for_200", "bag_limit")
    SCORING_FIELD_NUMBER: _ClassVar[int]
    PARTNERSHIPS_FIELD_NUMBER: _ClassVar[int]
    AUCTION_FIELD_NUMBER: _ClassVar[int]
    FIRST_LEAD_FIELD_NUMBER: _ClassVar[int]
    MUST_BREAK_TRUMP_FIELD_NUMBER: _ClassVar[int]
    BLIND_NIL_FIELD_NUMBER: _ClassVar[int]
    NIL_TRICKS_HELP_PARTNER_FIELD_NUMBER: _ClassVar[int]
    TARGET_SCORE_FIELD_NUMBER: _ClassVar[int]
    LOSING_SCORE_FIELD_NUMBER: _ClassVar[int]
    HIGH_TRUMPS_FIELD_NUMBER: _ClassVar[int]
    BIDDING_FIELD_NUMBER: _ClassVar[int]
    MIN_CONTRACT_FIELD_NUMBER: _ClassVar[int]
    NIL_EXCHANGE_FIELD_NUMBER: _ClassVar[int]
    NIL_VALUE_FIELD_NUMBER: _ClassVar[int]
    TEN_FOR_200_FIELD_NUMBER: _ClassVar[int]
    BAG_LIMIT_FIELD_NUMBER: _ClassVar[int]
    scoring: str
    partnerships: bool
    auction: bool
    first_lead: str
    must_break_trump: bool
    blind_nil: str
    nil_tricks_help_partner: bool
    target_score: int
    losing_score: int
    high_trumps: str
    bidding: str
    min_contract: int
    nil_exchange: str
    nil_value: int
    ten_for_200: bool
    bag_limit: int
    def __init__(self, scoring: _Optional[str] = ..., partnerships: bool = ..., auction: bool = ..., first_lead: _Optional[str] = ..., must_break_trump: bool = ..., blind_nil: _Optional[str] = ..., nil_tricks_help_partner: bool = ..., target_score: _Optional[int] = ..., losing_score: _Optional[int] = ..., high_trumps: _Optional[str] = ..., bidding: _Optional[str] = ..., min_contract: _Optional[int] = ..., nil_exchange: _Optional[str] = ..., nil_value: _Optional[int] = ..., ten_for_200: bool = ..., bag_limit: _Optional[int] = ...) -> None: ...

class SpadesView(_message.Message):
    __slots__ = ("options", "trump", "trump_broken", "trick", "last_trick", "seats", "trumps", "passed", "received")
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    TRUMP_FIELD_NUMBER: _ClassVar[int]
    TRUMP_BROKEN_FIELD_NUMBER: _ClassVar[int]
    TRICK_FIELD_NUMBER: _ClassVar[int]
    LAST_TRICK_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    TRUMPS_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    options: SpadesOptions
    trump: str
    trump_broken: bool
    trick: _cards_pb2.Trick
    last_trick: _cards_pb2.Trick
    seats: _containers.RepeatedCompositeFieldContainer[SpadesSeat]
    trumps: _containers.RepeatedScalarFieldContainer[str]
    passed: _containers.RepeatedScalarFieldContainer[str]
    received: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, options: _Optional[_Union[SpadesOptions, _Mapping]] = ..., trump: _Optional[str] = ..., trump_broken: bool = ..., trick: _Optional[_Union[_cards_pb2.Trick, _Mapping]] = ..., last_trick: _Optional[_Union[_cards_pb2.Trick, _Mapping]] = ..., seats: _Optional[_Iterable[_Union[SpadesSeat, _Mapping]]] = ..., trumps: _Optional[_Iterable[str]] = ..., passed: _Optional[_Iterable[str]] = ..., received: _Optional[_Iterable[str]] = ...) -> None: ...

class SpadesSeat(_message.Message):
    __slots__ = ("bid", "tricks", "face_down")
    BID_FIELD_NUMBER: _ClassVar[int]
    TRICKS_FIELD_NUMBER: _ClassVar[int]
    FACE_DOWN_FIELD_NUMBER: _ClassVar[int]
    bid: _move_pb2.BidMove
    tricks: int
    face_down: bool
    def __init__(self, bid: _Optional[_Union[_move_pb2.BidMove, _Mapping]] = ..., tricks: _Optional[int] = ..., face_down: bool = ...) -> None: ...
