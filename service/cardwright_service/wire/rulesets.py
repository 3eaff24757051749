"""Rulesets and their options, to and from messages."""

from typing import Any

from google.protobuf.unknown_fields import UnknownFieldSet

from cardwright.core.options import MAX_HANDS, Option, bad_option
from cardwright.registry import Ruleset, describe, find_ruleset, set_up
from cardwright_api.v1 import ruleset_pb2
from cardwright_api.v1.explanation_pb2 import Rule
from cardwright_api.v1.game_service_pb2 import CreateGameRequest
from cardwright_service.base.refusals import InvalidArgument
from cardwright_service.wire.by_name import fill
from cardwright_service.wire.descriptors import is_map
from cardwright_service.wire.json_objects import struct_object
from cardwright_service.wire.matching import TABLE_VIEW_TYPES, TYPED_FIELDS

_CREATE_FIELDS = CreateGameRequest.DESCRIPTOR.fields_by_name


def ruleset_message(ruleset: Ruleset) -> ruleset_pb2.Ruleset:
    options = [_option_message(option, _place_of(option, ruleset)) for option in ruleset.options]
    defaults = set_up(ruleset.id, {})
    return ruleset_pb2.Ruleset(
        id=ruleset.id,
        game=ruleset.game,
        name=ruleset.name,
        description=ruleset.description,
        options=[*options, _option_message(MAX_HANDS, _CREATE_FIELDS[MAX_HANDS.name].json_name)],
        players=defaults.rules.players,
        rules=[fill(Rule(), rule) for rule in describe(defaults)],
        levels=ruleset.levels,
    )


def _place_of(option: Option, ruleset: Ruleset) -> str:
    """Where it goes in the JSON of `CreateGame`."""
    if typed := TYPED_FIELDS.get(ruleset.id):
        message: Any = _CREATE_FIELDS[typed].message_type
        return f"{typed}.{message.fields_by_name[option.name].json_name}"
    return f"options.{option.name}"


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
    options = _typed_options(request, ruleset)
    for name, value in struct_object(request.options).items():
        if value is not None and name in options:
            raise bad_option(name, f"{name} is given twice: in options, and in its own field.")
        options.setdefault(name, value)
    set_up(ruleset.id, options)  # refuses a name such as "seed", which `new_game` would take
    options["seed"] = request.seed or None
    if request.HasField("resume"):
        options["scores"] = list(request.resume.scores) or None
        options["bags"] = list(request.resume.bags) or None
        options["hands_played"] = request.resume.hands_played
    return options


def _typed_options(request: CreateGameRequest, ruleset: Ruleset) -> dict[str, Any]:
    own = TYPED_FIELDS.get(ruleset.id, "options")
    options = {MAX_HANDS.name: request.max_hands} if request.HasField("max_hands") else {}
    for game in TABLE_VIEW_TYPES:
        for field, value in getattr(request, game).ListFields():
            if game != own:
                raise bad_option(game, f"The options of {ruleset.id} go under {own}.")
            options[field.name] = value
    return options


def refuse_unknown_fields(message: Any) -> None:
    """A newer client's option must not be silently ignored."""
    if unknown := UnknownFieldSet(message):
        field = f"{message.DESCRIPTOR.name}.{unknown[0].field_number}"
        raise InvalidArgument("UNKNOWN_FIELD", f"This server has no field {field}.", field=field)
    for field, value in message.ListFields():
        if field.message_type and not is_map(field):
            for part in value if field.is_repeated else [value]:
                refuse_unknown_fields(part)
