"""The contract's comments, which Python's descriptors lose."""

from functools import cache
from importlib.resources import files
from typing import Any

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from cardwright_service.wire.descriptors import Field


def comment_on(field: Field) -> str:
    return comments()[f"{field.containing_type.name}.{field.name}"]


@cache
def comments() -> dict[str, str]:
    """The comment on each message, service, field and call, by "Name" or "Name.member"."""
    data = (files("cardwright_api.v1") / "comments.binpb").read_bytes()
    found = {}
    for file in FileDescriptorSet.FromString(data).file:
        for location in file.source_code_info.location:
            if location.leading_comments:
                lines = (line.strip() for line in location.leading_comments.splitlines())
                found[_name_at(file, location.path)] = "\n".join(lines)
    return found


def _name_at(element: Any, path: Any) -> str:
    """A path alternates field numbers and indexes, from the file down."""
    names = []
    for number, index in zip(path[::2], path[1::2], strict=True):
        element = getattr(element, element.DESCRIPTOR.fields_by_number[number].name)[index]
        names.append(element.name)
    return ".".join(names)
