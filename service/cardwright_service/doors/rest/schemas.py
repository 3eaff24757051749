"""The marshmallow schemas that validate requests, one for each message."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields

from cardwright.errors import excerpt
from cardwright_service.refusals import InvalidArgument, bad_field
from cardwright_service.wire.descriptors import Descriptor, Field, is_repeated

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,10}(\.0+)?")
_INT32 = range(-(2**31), 2**31)
_UNKNOWN = "is unknown"


class _Int32(fields.Field[int]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
            value = float(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or value not in _INT32:
            raise ValidationError("must be a whole number of at most 32 bits")
        return value


class _Flag(fields.Field[bool]):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise ValidationError("must be true or false")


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
        loaded: dict[str, Any] = self.load(given)
        return loaded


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
    messages = {"null": "must not be null", "invalid": "must be a string"}
    single: fields.Field[Any]
    if field.message_type:
        single = _Part(field.message_type, error_messages=messages)
    else:
        kinds: dict[int, Any] = {
            field.TYPE_STRING: fields.String,
            field.TYPE_INT32: _Int32,
            field.TYPE_BOOL: _Flag,
        }
        single = kinds[field.type](error_messages=messages)
    if is_repeated(field):
        return fields.List(single, error_messages={"invalid": "must be a list"})
    return single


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
