"""How a call is refused: a status, a stable reason, and a message that says what to do."""

from google.rpc import error_details_pb2, status_pb2
from grpc import StatusCode

from cardwright import CardwrightError, IllegalMove

DOMAIN = "cardwright"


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


def status_bytes(error: CardwrightError) -> bytes:
    """The error as a serialised google.rpc.Status."""
    status = status_pb2.Status(code=code_of(error).value[0], message=error.message)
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
