"""Rulesets and their options, to and from messages."""

from typing import Any

from google.protobuf.unknown_fields import UnknownFieldSet

from cardwright import RULESETS
from cardwright.core.options import MAX_HANDS, Option, bad_option
from cardwright.core.rules import Ruleset
from cardwright.registry import describe, find_ruleset, set_up
from cardwright_api.v1 import ruleset_pb2
from cardwright_api.v1.explanation_pb2 import Rule
from cardwright_api.v1.game_service_pb2 import CreateGameRequest
from cardwright_service.refusals import InvalidArgument
from cardwright_service.wire.by_name import fill
from cardwright_service.wire.descriptors import is_map, is_repeated, optional

_GAMES = tuple(dict.fromkeys(ruleset.game for ruleset in RULESETS.values()))
_CREATE_FIELDS = CreateGameRequest.DESCRIPTOR.fields_by_name


def ruleset_message(ruleset: Ruleset) -> ruleset_pb2.Ruleset:
    own: Any = _CREATE_FIELDS[ruleset.game].message_type
    options = [
        _option_message(option, f"{ruleset.game}.{own.fields_by_name[option.name].json_name}")
        for option in ruleset.options
    ]
    defaults = set_up(ruleset.id, {})
    return ruleset_pb2.Ruleset(
        id=ruleset.id,
        game=ruleset.game,
        name=ruleset.name,
        description=ruleset.description,
        options=[*options, _option_message(MAX_HANDS, _CREATE_FIELDS[MAX_HANDS.name].json_name)],
        players=defaults.rules.players,
        rules=[fill(Rule(), rule) for rule in describe(defaults)],
    )


def _option_message(option: Option, field: str) -> ruleset_pb2.Option:
    kind: dict[str, Any]
    if option.bounds:
        low, high = option.bounds
        kind = {"number": {"default": option.default, "min": low, "max": high}}
    elif option.choices:
        kind = {"choice": {"default": option.default, "choices": option.choices}}
    else:
        kind = {"flag": {"default": option.default}}
    return ruleset_pb2.Option(name=option.name, field=field, description=option.description, **kind)


def read_options(request: CreateGameRequest) -> dict[str, Any]:
    """The keyword arguments of `new_game`."""
    ruleset = find_ruleset(request.ruleset)
    for game in _GAMES:
        if game != ruleset.game and getattr(request, game).ListFields():
            raise bad_option(game, f"The options of {ruleset.id} go under {ruleset.game}.")
    options = {field.name: value for field, value in getattr(request, ruleset.game).ListFields()}
    options["max_hands"] = optional(request, "max_hands")
    options["seed"] = request.seed or None
    if request.HasField("resume"):
        options["scores"] = list(request.resume.scores) or None
        options["bags"] = list(request.resume.bags) or None
        options["hands_played"] = request.resume.hands_played
    return options


def refuse_unknown_fields(message: Any) -> None:
    """A newer client's option must not be silently ignored."""
    if unknown := UnknownFieldSet(message):
        field = f"{message.DESCRIPTOR.name}.{unknown[0].field_number}"
        raise InvalidArgument("UNKNOWN_FIELD", f"This server has no field {field}.", field=field)
    for field, value in message.ListFields():
        if field.message_type and not is_map(field):
            for part in value if is_repeated(field) else [value]:
                refuse_unknown_fields(part)
