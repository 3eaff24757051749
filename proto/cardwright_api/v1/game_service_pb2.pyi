from cardwright_api.v1 import board_pb2 as _board_pb2
from cardwright_api.v1 import cards_pb2 as _cards_pb2
from cardwright_api.v1 import event_pb2 as _event_pb2
from cardwright_api.v1 import explanation_pb2 as _explanation_pb2
from cardwright_api.v1 import hearts_pb2 as _hearts_pb2
from cardwright_api.v1 import hosting_pb2 as _hosting_pb2
from cardwright_api.v1 import makao_pb2 as _makao_pb2
from cardwright_api.v1 import move_pb2 as _move_pb2
from cardwright_api.v1 import ruleset_pb2 as _ruleset_pb2
from cardwright_api.v1 import spades_pb2 as _spades_pb2
from cardwright_api.v1 import view_pb2 as _view_pb2
from google.api import annotations_pb2 as _annotations_pb2
from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ListRulesetsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListRulesetsResponse(_message.Message):
    __slots__ = ("rulesets", "bot_levels")
    RULESETS_FIELD_NUMBER: _ClassVar[int]
    BOT_LEVELS_FIELD_NUMBER: _ClassVar[int]
    rulesets: _containers.RepeatedCompositeFieldContainer[_ruleset_pb2.Ruleset]
    bot_levels: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, rulesets: _Optional[_Iterable[_Union[_ruleset_pb2.Ruleset, _Mapping]]] = ..., bot_levels: _Optional[_Iterable[str]] = ...) -> None: ...

class Seat(_message.Message):
    __slots__ = ("name", "bot", "player_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    bot: str
    player_id: str
    def __init__(self, name: _Optional[str] = ..., bot: _Optional[str] = ..., player_id: _Optional[str] = ...) -> None: ...

class Resume(_message.Message):
    __slots__ = ("scores", "bags", "hands_played")
    SCORES_FIELD_NUMBER: _ClassVar[int]
    BAGS_FIELD_NUMBER: _ClassVar[int]
    HANDS_PLAYED_FIELD_NUMBER: _ClassVar[int]
    scores: _containers.RepeatedScalarFieldContainer[int]
    bags: _containers.RepeatedScalarFieldContainer[int]
    hands_played: int
    def __init__(self, scores: _Optional[_Iterable[int]] = ..., bags: _Optional[_Iterable[int]] = ..., hands_played: _Optional[int] = ...) -> None: ...

class CreateGameRequest(_message.Message):
    __slots__ = ("ruleset", "hearts", "spades", "makao", "max_hands", "seats", "seed", "resume", "stored", "invite", "turn_seconds", "reveal_all", "patience_seconds", "hints", "labels", "turn_notices", "deal_after_seconds", "hand_notices", "directed", "request_id", "options", "board")
    class LabelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    RULESET_FIELD_NUMBER: _ClassVar[int]
    HEARTS_FIELD_NUMBER: _ClassVar[int]
    SPADES_FIELD_NUMBER: _ClassVar[int]
    MAKAO_FIELD_NUMBER: _ClassVar[int]
    MAX_HANDS_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    RESUME_FIELD_NUMBER: _ClassVar[int]
    STORED_FIELD_NUMBER: _ClassVar[int]
    INVITE_FIELD_NUMBER: _ClassVar[int]
    TURN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    PATIENCE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    HINTS_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    TURN_NOTICES_FIELD_NUMBER: _ClassVar[int]
    DEAL_AFTER_SECONDS_FIELD_NUMBER: _ClassVar[int]
    HAND_NOTICES_FIELD_NUMBER: _ClassVar[int]
    DIRECTED_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    ruleset: str
    hearts: _hearts_pb2.HeartsOptions
    spades: _spades_pb2.SpadesOptions
    makao: _makao_pb2.MakaoOptions
    max_hands: int
    seats: _containers.RepeatedCompositeFieldContainer[Seat]
    seed: str
    resume: Resume
    stored: bool
    invite: bool
    turn_seconds: int
    reveal_all: bool
    patience_seconds: int
    hints: bool
    labels: _containers.ScalarMap[str, str]
    turn_notices: bool
    deal_after_seconds: int
    hand_notices: bool
    directed: bool
    request_id: str
    options: _struct_pb2.Struct
    board: bool
    def __init__(self, ruleset: _Optional[str] = ..., hearts: _Optional[_Union[_hearts_pb2.HeartsOptions, _Mapping]] = ..., spades: _Optional[_Union[_spades_pb2.SpadesOptions, _Mapping]] = ..., makao: _Optional[_Union[_makao_pb2.MakaoOptions, _Mapping]] = ..., max_hands: _Optional[int] = ..., seats: _Optional[_Iterable[_Union[Seat, _Mapping]]] = ..., seed: _Optional[str] = ..., resume: _Optional[_Union[Resume, _Mapping]] = ..., stored: bool = ..., invite: bool = ..., turn_seconds: _Optional[int] = ..., reveal_all: bool = ..., patience_seconds: _Optional[int] = ..., hints: bool = ..., labels: _Optional[_Mapping[str, str]] = ..., turn_notices: bool = ..., deal_after_seconds: _Optional[int] = ..., hand_notices: bool = ..., directed: bool = ..., request_id: _Optional[str] = ..., options: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., board: bool = ...) -> None: ...

class CreateGameResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat", "game_id", "host_key", "seat_keys", "spectator_key", "invite_key")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    HOST_KEY_FIELD_NUMBER: _ClassVar[int]
    SEAT_KEYS_FIELD_NUMBER: _ClassVar[int]
    SPECTATOR_KEY_FIELD_NUMBER: _ClassVar[int]
    INVITE_KEY_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    game_id: str
    host_key: str
    seat_keys: _containers.RepeatedScalarFieldContainer[str]
    spectator_key: str
    invite_key: str
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ..., game_id: _Optional[str] = ..., host_key: _Optional[str] = ..., seat_keys: _Optional[_Iterable[str]] = ..., spectator_key: _Optional[str] = ..., invite_key: _Optional[str] = ...) -> None: ...

class DealRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "request_id", "if_turn", "reveal_all", "hands", "stock", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    STOCK_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    hands: _containers.RepeatedCompositeFieldContainer[_cards_pb2.Cards]
    stock: _containers.RepeatedScalarFieldContainer[str]
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., hands: _Optional[_Iterable[_Union[_cards_pb2.Cards, _Mapping]]] = ..., stock: _Optional[_Iterable[str]] = ..., board: bool = ...) -> None: ...

class DealResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class MakeMoveRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "request_id", "if_turn", "reveal_all", "move", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    move: _move_pb2.Move
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., move: _Optional[_Union[_move_pb2.Move, _Mapping]] = ..., board: bool = ...) -> None: ...

class MakeMoveResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class PassCardsRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "request_id", "if_turn", "reveal_all", "cards", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    cards: _containers.RepeatedScalarFieldContainer[str]
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., cards: _Optional[_Iterable[str]] = ..., board: bool = ...) -> None: ...

class PassCardsResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class PlayRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "request_id", "if_turn", "reveal_all", "cards", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    cards: _containers.RepeatedScalarFieldContainer[str]
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., cards: _Optional[_Iterable[str]] = ..., board: bool = ...) -> None: ...

class PlayResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class BidRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "request_id", "if_turn", "reveal_all", "tricks", "blind", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    TRICKS_FIELD_NUMBER: _ClassVar[int]
    BLIND_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    tricks: int
    blind: bool
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., tricks: _Optional[int] = ..., blind: bool = ..., board: bool = ...) -> None: ...

class BidResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class GetViewRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "reveal_all", "history", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    reveal_all: bool
    history: bool
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., reveal_all: bool = ..., history: bool = ..., board: bool = ...) -> None: ...

class GetViewResponse(_message.Message):
    __slots__ = ("state", "version", "view", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class GetScoreRequest(_message.Message):
    __slots__ = ("game_id", "state")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ...) -> None: ...

class GetScoreResponse(_message.Message):
    __slots__ = ("score",)
    SCORE_FIELD_NUMBER: _ClassVar[int]
    score: _view_pb2.Score
    def __init__(self, score: _Optional[_Union[_view_pb2.Score, _Mapping]] = ...) -> None: ...

class GetHintRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "level")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    level: str
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., level: _Optional[str] = ...) -> None: ...

class GetHintResponse(_message.Message):
    __slots__ = ("move", "reason", "explanation", "values")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MOVE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    move: _move_pb2.Move
    reason: str
    explanation: str
    values: _containers.ScalarMap[str, str]
    def __init__(self, move: _Optional[_Union[_move_pb2.Move, _Mapping]] = ..., reason: _Optional[str] = ..., explanation: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ...) -> None: ...

class GetRulesRequest(_message.Message):
    __slots__ = ("game_id", "state")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ...) -> None: ...

class GetRulesResponse(_message.Message):
    __slots__ = ("rules",)
    RULES_FIELD_NUMBER: _ClassVar[int]
    rules: _containers.RepeatedCompositeFieldContainer[_explanation_pb2.Rule]
    def __init__(self, rules: _Optional[_Iterable[_Union[_explanation_pb2.Rule, _Mapping]]] = ...) -> None: ...

class PreviewPlayRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "move")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    move: _move_pb2.Move
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., move: _Optional[_Union[_move_pb2.Move, _Mapping]] = ...) -> None: ...

class PreviewPlayResponse(_message.Message):
    __slots__ = ("facts",)
    FACTS_FIELD_NUMBER: _ClassVar[int]
    facts: _containers.RepeatedCompositeFieldContainer[_board_pb2.Fact]
    def __init__(self, facts: _Optional[_Iterable[_Union[_board_pb2.Fact, _Mapping]]] = ...) -> None: ...

class ReviewHandRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "hand")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    hand: int
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., hand: _Optional[int] = ...) -> None: ...

class ReviewHandResponse(_message.Message):
    __slots__ = ("choices", "events", "skipped")
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    choices: _containers.RepeatedCompositeFieldContainer[ReviewedChoice]
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    skipped: int
    def __init__(self, choices: _Optional[_Iterable[_Union[ReviewedChoice, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., skipped: _Optional[int] = ...) -> None: ...

class ReviewedChoice(_message.Message):
    __slots__ = ("number", "move", "best", "loss", "reason", "explanation", "values")
    class ValuesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    LOSS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    number: int
    move: _move_pb2.Move
    best: _move_pb2.Move
    loss: float
    reason: str
    explanation: str
    values: _containers.ScalarMap[str, str]
    def __init__(self, number: _Optional[int] = ..., move: _Optional[_Union[_move_pb2.Move, _Mapping]] = ..., best: _Optional[_Union[_move_pb2.Move, _Mapping]] = ..., loss: _Optional[float] = ..., reason: _Optional[str] = ..., explanation: _Optional[str] = ..., values: _Optional[_Mapping[str, str]] = ...) -> None: ...

class SetSeatRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "request_id", "if_turn", "reveal_all", "bot", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    bot: str
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., bot: _Optional[str] = ..., board: bool = ...) -> None: ...

class SetSeatResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class RematchRequest(_message.Message):
    __slots__ = ("game_id", "state", "seat", "request_id", "if_turn", "reveal_all", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., board: bool = ...) -> None: ...

class RematchResponse(_message.Message):
    __slots__ = ("state", "version", "view", "events", "by_seat")
    STATE_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    state: str
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, state: _Optional[str] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class GetRecordRequest(_message.Message):
    __slots__ = ("game_id", "state", "skip")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SKIP_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    state: str
    skip: int
    def __init__(self, game_id: _Optional[str] = ..., state: _Optional[str] = ..., skip: _Optional[int] = ...) -> None: ...

class GetRecordResponse(_message.Message):
    __slots__ = ("record", "more")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    record: str
    more: bool
    def __init__(self, record: _Optional[str] = ..., more: bool = ...) -> None: ...

class CheckRecordRequest(_message.Message):
    __slots__ = ("record",)
    RECORD_FIELD_NUMBER: _ClassVar[int]
    record: str
    def __init__(self, record: _Optional[str] = ...) -> None: ...

class CheckRecordResponse(_message.Message):
    __slots__ = ("games",)
    GAMES_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[CheckedGame]
    def __init__(self, games: _Optional[_Iterable[_Union[CheckedGame, _Mapping]]] = ...) -> None: ...

class CheckedGame(_message.Message):
    __slots__ = ("ruleset", "score", "over", "verified_deals", "hands")
    RULESET_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    OVER_FIELD_NUMBER: _ClassVar[int]
    VERIFIED_DEALS_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    ruleset: str
    score: _view_pb2.Score
    over: bool
    verified_deals: int
    hands: _containers.RepeatedCompositeFieldContainer[CheckedHand]
    def __init__(self, ruleset: _Optional[str] = ..., score: _Optional[_Union[_view_pb2.Score, _Mapping]] = ..., over: bool = ..., verified_deals: _Optional[int] = ..., hands: _Optional[_Iterable[_Union[CheckedHand, _Mapping]]] = ...) -> None: ...

class CheckedHand(_message.Message):
    __slots__ = ("score_lines",)
    SCORE_LINES_FIELD_NUMBER: _ClassVar[int]
    score_lines: _containers.RepeatedCompositeFieldContainer[_explanation_pb2.ScoreLine]
    def __init__(self, score_lines: _Optional[_Iterable[_Union[_explanation_pb2.ScoreLine, _Mapping]]] = ...) -> None: ...

class JoinGameRequest(_message.Message):
    __slots__ = ("game_id", "name", "seat", "seat_key", "player_id", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    SEAT_KEY_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    name: str
    seat: int
    seat_key: str
    player_id: str
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., name: _Optional[str] = ..., seat: _Optional[int] = ..., seat_key: _Optional[str] = ..., player_id: _Optional[str] = ..., board: bool = ...) -> None: ...

class JoinGameResponse(_message.Message):
    __slots__ = ("seat", "version", "view", "events", "seat_key")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SEAT_KEY_FIELD_NUMBER: _ClassVar[int]
    seat: int
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    seat_key: str
    def __init__(self, seat: _Optional[int] = ..., version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., seat_key: _Optional[str] = ...) -> None: ...

class ResetSeatRequest(_message.Message):
    __slots__ = ("game_id", "seat", "request_id", "if_turn", "reveal_all", "seat_key", "name", "player_id", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    SEAT_KEY_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    seat_key: str
    name: str
    player_id: str
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., seat_key: _Optional[str] = ..., name: _Optional[str] = ..., player_id: _Optional[str] = ..., board: bool = ...) -> None: ...

class ResetSeatResponse(_message.Message):
    __slots__ = ("version", "view", "events", "by_seat", "seat_key")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    SEAT_KEY_FIELD_NUMBER: _ClassVar[int]
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    seat_key: str
    def __init__(self, version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ..., seat_key: _Optional[str] = ...) -> None: ...

class LeaveSeatRequest(_message.Message):
    __slots__ = ("game_id", "seat", "request_id", "if_turn", "reveal_all", "forfeit", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    IF_TURN_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    FORFEIT_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    seat: int
    request_id: str
    if_turn: int
    reveal_all: bool
    forfeit: bool
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., seat: _Optional[int] = ..., request_id: _Optional[str] = ..., if_turn: _Optional[int] = ..., reveal_all: bool = ..., forfeit: bool = ..., board: bool = ...) -> None: ...

class LeaveSeatResponse(_message.Message):
    __slots__ = ("version", "view", "events", "by_seat")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    version: int
    view: _view_pb2.View
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    def __init__(self, version: _Optional[int] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ...) -> None: ...

class WatchGameRequest(_message.Message):
    __slots__ = ("game_id", "after_version", "seat", "reveal_all", "presence", "after_tag", "board")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    AFTER_VERSION_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    REVEAL_ALL_FIELD_NUMBER: _ClassVar[int]
    PRESENCE_FIELD_NUMBER: _ClassVar[int]
    AFTER_TAG_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    after_version: int
    seat: int
    reveal_all: bool
    presence: bool
    after_tag: str
    board: bool
    def __init__(self, game_id: _Optional[str] = ..., after_version: _Optional[int] = ..., seat: _Optional[int] = ..., reveal_all: bool = ..., presence: bool = ..., after_tag: _Optional[str] = ..., board: bool = ...) -> None: ...

class WatchGameResponse(_message.Message):
    __slots__ = ("version", "events", "view", "reset", "heartbeat", "by_seat", "presence", "tag")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    VIEW_FIELD_NUMBER: _ClassVar[int]
    RESET_FIELD_NUMBER: _ClassVar[int]
    HEARTBEAT_FIELD_NUMBER: _ClassVar[int]
    BY_SEAT_FIELD_NUMBER: _ClassVar[int]
    PRESENCE_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    version: int
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    view: _view_pb2.View
    reset: bool
    heartbeat: bool
    by_seat: _containers.RepeatedCompositeFieldContainer[_view_pb2.SeatUpdate]
    presence: Presence
    tag: str
    def __init__(self, version: _Optional[int] = ..., events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., view: _Optional[_Union[_view_pb2.View, _Mapping]] = ..., reset: bool = ..., heartbeat: bool = ..., by_seat: _Optional[_Iterable[_Union[_view_pb2.SeatUpdate, _Mapping]]] = ..., presence: _Optional[_Union[Presence, _Mapping]] = ..., tag: _Optional[str] = ...) -> None: ...

class Presence(_message.Message):
    __slots__ = ("connected",)
    CONNECTED_FIELD_NUMBER: _ClassVar[int]
    connected: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, connected: _Optional[_Iterable[int]] = ...) -> None: ...

class DeleteGameRequest(_message.Message):
    __slots__ = ("game_id",)
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    def __init__(self, game_id: _Optional[str] = ...) -> None: ...

class DeleteGameResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetLeaderboardRequest(_message.Message):
    __slots__ = ("limit",)
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    limit: int
    def __init__(self, limit: _Optional[int] = ...) -> None: ...

class GetLeaderboardResponse(_message.Message):
    __slots__ = ("entries",)
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[LeaderboardEntry]
    def __init__(self, entries: _Optional[_Iterable[_Union[LeaderboardEntry, _Mapping]]] = ...) -> None: ...

class LeaderboardEntry(_message.Message):
    __slots__ = ("player_id", "points", "wins")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    points: int
    wins: int
    def __init__(self, player_id: _Optional[str] = ..., points: _Optional[int] = ..., wins: _Optional[int] = ...) -> None: ...
