"""Views, events and scores as plain JSON data."""

from dataclasses import fields, is_dataclass
from typing import Any

from cardwright.moves import Demand, Move


def to_json(value: Any) -> Any:
    if isinstance(value, str | Move | Demand):
        return str(value)
    if isinstance(value, dict):
        return dict(value)
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if hasattr(value, "_fields"):
        return fields_to_json(value)
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    return value


def fields_to_json(record: Any) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple."""
    names = [field.name for field in fields(record)] if is_dataclass(record) else record._fields
    return {name: to_json(getattr(record, name)) for name in names}
