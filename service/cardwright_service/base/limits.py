"""The fixed limits on what a caller sends."""

from cardwright_service.base.refusals import InvalidArgument

KIB = 1024
REQUEST_BYTES = 64 * KIB
RECORD_BYTES = 1024 * KIB
# JSON escapes every quote of a record, so its request may be larger than the record itself.
RECORD_REQUEST_BYTES = 2 * RECORD_BYTES
JSON_DEPTH = 32
TEXT_LENGTH = 64


def request_limit(method: str) -> int:
    return RECORD_REQUEST_BYTES if method == "CheckRecord" else REQUEST_BYTES


def too_large(what: str, limit: int) -> InvalidArgument:
    message = f"The {what} is too large. The limit is {limit // KIB} KiB."
    return InvalidArgument("TOO_LARGE", message, limit=limit)


def too_slow() -> InvalidArgument:
    return InvalidArgument("TOO_SLOW", "The request took too long to arrive.")


def check_length(field: str, text: str) -> str:
    if len(text) > TEXT_LENGTH:
        message = f"{field} is too long. The limit is {TEXT_LENGTH} characters."
        raise InvalidArgument("TOO_LONG", message, field=field, limit=TEXT_LENGTH)
    return text
