"""The marshmallow schemas that validate requests, one for each message."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, ClassVar

from google.protobuf.json_format import ParseDict, ParseError
from google.protobuf.struct_pb2 import Struct
from marshmallow import Schema, ValidationError, fields

from cardwright.errors import excerpt
from cardwright_service.base.refusals import InvalidArgument, bad_field
from cardwright_service.wire.descriptors import (
    STRUCT,
    TIMESTAMP,
    Descriptor,
    Field,
    map_values,
)

_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,19})(\.0+)?")
_DEEPEST = 8
_UNKNOWN = "is unknown"


class _Whole(fields.Field[int]):
    def __init__(self, bits: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._bits, self._range = bits, range(-(2 ** (bits - 1)), 2 ** (bits - 1))

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        if isinstance(value, str) and (digits := _WHOLE_NUMBER.fullmatch(value)):
            value = int(digits[1])
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or value not in self._range:
            raise ValidationError(f"must be a whole number of at most {self._bits} bits")
        return value


class _Choice(fields.Field[int]):
    """One of an enum's values, by name or by number."""

    def __init__(self, enum: Descriptor, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._numbers = {value.name: value.number for value in enum.values}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        number = self._numbers.get(value) if isinstance(value, str) else value
        if type(number) is not int or number not in self._numbers.values():
            raise ValidationError(f"must be one of {', '.join(self._numbers)}")
        return number


class _Flag(fields.Field[bool]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise ValidationError("must be true or false")


class _Object(fields.Field[Struct]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Struct:
        try:
            return ParseDict(value, Struct(), max_recursion_depth=_DEEPEST)
        except (ParseError, OverflowError):
            raise ValidationError("must be an object of plain values") from None


class _Part(fields.Field[dict[str, Any]]):
    """A message within a message."""

    def __init__(self, descriptor: Descriptor, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.schema = schema_for(descriptor)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return self.schema.read(value)


class MessageSchema(Schema):
    names: ClassVar[dict[str, str]]  # the field that each JSON name stands for
    oneofs: ClassVar[list[set[str]]]

    def read(self, data: object) -> dict[str, Any]:
        """Load a message whose fields are spelled either way. Null is the same as absent."""
        if not isinstance(data, dict):
            raise ValidationError("must be an object")
        given: dict[str, Any] = {}
        for spelling, value in data.items():
            name = self.names.get(spelling) or spelling
            if name not in self.fields:  # at once: marshmallow would list them all
                raise ValidationError({name: [_UNKNOWN]})
            if name in given:
                raise ValidationError({name: ["is given twice"]})
            if value is not None:
                given[name] = value
        for oneof in self.oneofs:
            if len(both := sorted(oneof & given.keys())) > 1:
                raise ValidationError({both[0]: [f"cannot be given with {both[1]}"]})
        # Only the fields that were given: `load` visits them all, at several times the cost.
        for name, value in given.items():
            try:
                given[name] = self.fields[name].deserialize(value)
            except ValidationError as error:
                raise ValidationError({name: error.messages}) from None
        return given


@cache
def schema_for(descriptor: Descriptor) -> MessageSchema:
    members: dict[str, Any] = {field.name: _schema_field(field) for field in descriptor.fields}
    members["names"] = {field.json_name: field.name for field in descriptor.fields}
    members["oneofs"] = [
        {field.name for field in oneof.fields}
        for oneof in descriptor.oneofs
        if len(oneof.fields) > 1
    ]
    schema: MessageSchema = type(descriptor.name, (MessageSchema,), members)()
    return schema


def _schema_field(field: Field) -> fields.Field[Any]:
    if values := map_values(field):
        return fields.Dict(values=_single(values), error_messages={"invalid": "must be an object"})
    if field.is_repeated:
        return fields.List(_single(field), error_messages={"invalid": "must be a list"})
    return _single(field)


def _single(field: Field) -> fields.Field[Any]:
    kind: Callable[..., fields.Field[Any]]
    invalid = "must be a string"
    if field.enum_type:
        kind = partial(_Choice, field.enum_type)
    elif field.message_type and field.message_type.full_name == TIMESTAMP:
        kind, invalid = fields.AwareDateTime, "must be a time such as 2030-01-31T12:00:00Z"
    elif field.message_type and field.message_type.full_name == STRUCT:
        kind = _Object
    elif field.message_type:
        kind = partial(_Part, field.message_type)
    elif field.type == field.TYPE_DOUBLE:
        kind, invalid = fields.Float, "must be a number"
    else:
        kinds: dict[int, Any] = {
            field.TYPE_STRING: fields.String,
            field.TYPE_INT32: partial(_Whole, 32),
            field.TYPE_INT64: partial(_Whole, 64),
            field.TYPE_BOOL: _Flag,
        }
        kind = kinds[field.type]
    return kind(error_messages={"null": "must not be null", "invalid": invalid})


def validated(descriptor: Descriptor, data: dict[str, Any]) -> dict[str, Any]:
    """The keyword arguments that build the message, or a refusal that names the field."""
    try:
        return schema_for(descriptor).read(data)
    except ValidationError as error:
        path, problem = _first_problem(error.messages)
        field = excerpt(".".join(path))
        if problem == _UNKNOWN:
            message = f'There is no field "{field}".'
            raise InvalidArgument("UNKNOWN_FIELD", message, field=field) from None
        raise bad_field(field, problem) from None


def _first_problem(problems: Any) -> tuple[list[str], str]:
    path = []
    while isinstance(problems, Mapping):
        name, problems = next(iter(problems.items()))
        path.append(str(name))
    return path, problems[0]
