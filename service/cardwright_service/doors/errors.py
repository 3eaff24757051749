"""A refusal as the HTTP doors show it."""

from typing import Any

from cardwright import CardwrightError
from cardwright_service.base.refusals import DOMAIN, StatusCode, code_of

STATUSES = {
    StatusCode.INVALID_ARGUMENT: 400,
    StatusCode.FAILED_PRECONDITION: 400,
    StatusCode.UNAUTHENTICATED: 401,
    StatusCode.PERMISSION_DENIED: 403,
    StatusCode.NOT_FOUND: 404,
    StatusCode.UNIMPLEMENTED: 405,
    StatusCode.ABORTED: 409,
    StatusCode.RESOURCE_EXHAUSTED: 429,
    StatusCode.INTERNAL: 500,
    StatusCode.UNAVAILABLE: 503,
}
STATUSES_BY_REASON = {"TOO_SLOW": 408, "TOO_LARGE": 413}
ERROR_INFO = "google.rpc.ErrorInfo"


def error_info(error: CardwrightError) -> dict[str, Any]:
    return {"reason": error.reason, "domain": DOMAIN, "metadata": error.details}


def error_object(error: CardwrightError) -> dict[str, Any]:
    """A google.rpc.Status as Google's REST APIs print it, with an HTTP status as its code."""
    code = code_of(error)
    return {
        "code": STATUSES_BY_REASON.get(error.reason) or STATUSES[code],
        "status": code.name,
        "message": error.message,
        "details": [{"@type": f"type.googleapis.com/{ERROR_INFO}"} | error_info(error)],
    }
