"""How a call is refused: a status, a stable reason, and a message that says what to do."""

from enum import Enum

from google.rpc import error_details_pb2, status_pb2

from cardwright import CardwrightError, IllegalMove

DOMAIN = "cardwright"


class StatusCode(Enum):
    """Those of google.rpc.Code that the service gives."""

    CANCELLED = 1
    INVALID_ARGUMENT = 3
    DEADLINE_EXCEEDED = 4
    NOT_FOUND = 5
    PERMISSION_DENIED = 7
    RESOURCE_EXHAUSTED = 8
    FAILED_PRECONDITION = 9
    ABORTED = 10
    UNIMPLEMENTED = 12
    INTERNAL = 13
    UNAVAILABLE = 14
    UNAUTHENTICATED = 16


class Refusal(CardwrightError):
    """One of the service's own. The engine's errors are refusals too."""

    code = StatusCode.INTERNAL


class InvalidArgument(Refusal):
    code = StatusCode.INVALID_ARGUMENT


class Unauthenticated(Refusal):
    code = StatusCode.UNAUTHENTICATED


class PermissionDenied(Refusal):
    code = StatusCode.PERMISSION_DENIED


class NotFound(Refusal):
    code = StatusCode.NOT_FOUND


class Aborted(Refusal):
    code = StatusCode.ABORTED


class Exhausted(Refusal):
    code = StatusCode.RESOURCE_EXHAUSTED


class Unavailable(Refusal):
    code = StatusCode.UNAVAILABLE


class Cancelled(Refusal):
    code = StatusCode.CANCELLED


class Unimplemented(Refusal):
    code = StatusCode.UNIMPLEMENTED


def code_of(error: CardwrightError) -> StatusCode:
    if isinstance(error, Refusal):
        return error.code
    if isinstance(error, IllegalMove):
        return StatusCode.FAILED_PRECONDITION
    return StatusCode.INVALID_ARGUMENT


def status_bytes(error: CardwrightError, code: StatusCode) -> bytes:
    """The error as a serialised google.rpc.Status."""
    status = status_pb2.Status(code=code.value, message=error.message)
    info = error_details_pb2.ErrorInfo(reason=error.reason, domain=DOMAIN, metadata=error.details)
    status.details.add().Pack(info)
    return bytes(status.SerializeToString())


def bad_field(field: str, problem: str, **details: object) -> InvalidArgument:
    return InvalidArgument("BAD_FIELD", f"{field} {problem}.", field=field, **details)


def unknown_game() -> NotFound:
    return NotFound(
        "UNKNOWN_GAME",
        "No stored game has this id. If the game is carried, send its state.",
    )


def shutting_down() -> Unavailable:
    return Unavailable("SHUTTING_DOWN", "This server is shutting down. Try again.")


def overloaded() -> Exhausted:
    return Exhausted("OVERLOADED", "This server is at its capacity. Try again shortly.")


def store_unavailable() -> Unavailable:
    message = "The store did not answer. A change may yet be saved, so repeat it exactly."
    return Unavailable("STORE_UNAVAILABLE", message)


def bad_state() -> InvalidArgument:
    message = "The state is damaged, or is another game's. Send it exactly as it was returned."
    return InvalidArgument("BAD_STATE", message)


def game_unreadable(missing_ruleset: str = "") -> Unavailable:
    """Another replica, already upgraded, may be able to."""
    if missing_ruleset:
        message = f'This server lacks the ruleset "{missing_ruleset}". Install its package.'
        return Unavailable("GAME_UNREADABLE", message, ruleset=missing_ruleset)
    message = "This server cannot read the game. It is from a later Cardwright, or damaged."
    return Unavailable("GAME_UNREADABLE", message)
