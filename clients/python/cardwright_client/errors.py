"""The one error that the client raises, whichever transport it uses."""

from collections.abc import Mapping

# A call that ended so may be made again with the same request id.
_PASSING = frozenset({"UNAVAILABLE", "RESOURCE_EXHAUSTED", "DEADLINE_EXCEEDED"})


class CardwrightError(Exception):
    """A refusal, or a service that could not be reached.

    `reason` is the stable code, such as "MUST_FOLLOW_SUIT"; `status` is the gRPC status by name;
    `details` holds each value in the message. If no service answered, `reason` is `status`.
    """

    def __init__(
        self, status: str, message: str, reason: str = "", details: Mapping[str, str] | None = None
    ) -> None:
        self.status = status
        self.message = message
        self.reason = reason or status
        self.details = dict(details or {})
        super().__init__(status, message, self.reason, self.details)

    @property
    def retryable(self) -> bool:
        return self.status in _PASSING

    def __str__(self) -> str:
        return f"{self.reason}: {self.message}"


class NotSent(CardwrightError):
    """No connection could be made, so the service has not seen the call."""


def may_have_been_applied(error: CardwrightError) -> bool:
    unanswered = error.reason in ("UNAVAILABLE", "DEADLINE_EXCEEDED")
    unsure = unanswered or error.reason in ("STORE_UNAVAILABLE", "REPLIES_UNREAD")
    return unsure and not isinstance(error, NotSent)


def bad_input(reason: str, message: str, **details: str) -> CardwrightError:
    """A refusal made here, before anything is sent."""
    return CardwrightError("INVALID_ARGUMENT", message, reason, details)
