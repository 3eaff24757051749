"""JSON by the standard library, in orjson's form, for all that must run where orjson cannot."""

import json
from typing import Any

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def dumps(value: object) -> bytes:
    return _ENCODER.encode(value).encode()


def loads(data: bytes) -> Any:
    """Raises `ValueError` or `RecursionError` for all that orjson refuses."""
    value = json.loads(data.decode())
    dumps(value)  # `json` reads half an emoji, and NaN, which no message can hold
    return value
