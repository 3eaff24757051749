"""The Flask app: it routes and validates calls, and serves the pages around them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import orjson
from flask import Flask, Response, request, send_from_directory
from flask_swagger_ui import get_swaggerui_blueprint
from google.protobuf.message import Message
from prometheus_client import CONTENT_TYPE_LATEST
from werkzeug.exceptions import HTTPException, MethodNotAllowed
from werkzeug.exceptions import NotFound as NoSuchPath
from werkzeug.routing import BaseConverter

import cardwright_service
from cardwright import CardwrightError
from cardwright.errors import excerpt
from cardwright_service.base.metrics import exposition
from cardwright_service.base.refusals import InvalidArgument, NotFound, Unimplemented
from cardwright_service.calls import as_refusal
from cardwright_service.doors.reading import UNKNOWN_METHOD
from cardwright_service.doors.rest.openapi import openapi_document
from cardwright_service.doors.rest.requests import read_request
from cardwright_service.doors.rest.routes import ROUTES, Route
from cardwright_service.wire.descriptors import Method

# Flask leaves a call, or its refusal, in the environ under this name for the event loop to
# answer. So Flask never waits for a store or a bot.
HANDED_OVER = "cardwright.call"
_STATIC = Path(cardwright_service.__file__).with_name("static")
_TABLE_POLICY = "default-src 'self'; img-src 'self' data:"
_UNSENT = Response()  # Flask must have one


class Accepted(NamedTuple):
    method: Method
    request: Message


class Refused(NamedTuple):
    method: str
    error: CardwrightError


class _IdConverter(BaseConverter):
    """An id holds no colon, so that "ID:deal" is never read as one."""

    regex = "[^/:]+"
    part_isolating = True


def create_app(is_ready: Callable[[], bool]) -> Flask:
    app = Flask(__name__, static_folder=_STATIC, static_url_path="/static")
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    app.url_map.converters["id"] = _IdConverter
    for route in ROUTES:
        rule = route.path.replace("{", "<id:").replace("}", ">")
        app.add_url_rule(
            rule, f"{route.method.name} {route.verb}", partial(_accept, route), methods=[route.verb]
        )
    app.register_error_handler(Exception, _refuse)
    # Its page is templates/index.template.html, which Flask takes in place of the blueprint's own.
    app.register_blueprint(
        get_swaggerui_blueprint(
            "/docs",
            "/openapi.json",
            # Left on, the validator's badge would call a host elsewhere.
            config={"app_name": "Cardwright", "layout": "BaseLayout", "validatorUrl": None},
        )
    )

    @app.get("/")
    def table() -> Response:
        page = send_from_directory(_STATIC, "index.html")
        page.headers["Content-Security-Policy"] = _TABLE_POLICY
        return page

    @app.get("/openapi.json")
    def openapi() -> Response:
        return Response(orjson.dumps(openapi_document()), mimetype="application/json")

    @app.get("/healthz")
    def healthz() -> Response:
        return Response("ok\n", mimetype="text/plain")

    @app.get("/readyz")
    def readyz() -> Response:
        text, status = ("ready\n", 200) if is_ready() else ("not ready\n", 503)
        return Response(text, status, mimetype="text/plain")

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(exposition(), content_type=CONTENT_TYPE_LATEST)

    return app


def unknown_path(path: str) -> NotFound:
    path = excerpt(path)
    return NotFound("UNKNOWN_PATH", f"There is nothing at {path}. See /docs.", path=path)


def _accept(route: Route, **from_path: str) -> Response:
    if route.method.streams and request.method == "HEAD":  # its reply would never end
        raise MethodNotAllowed([route.verb])
    return _hand_over(Accepted(route.method, read_request(route, request, from_path)))


def _refuse(error: Exception) -> Response:
    name = (request.endpoint or "").partition(" ")
    method = name[0] if name[1] else UNKNOWN_METHOD
    if isinstance(error, NoSuchPath):
        error = unknown_path(request.path)
    elif isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        error = Unimplemented("WRONG_METHOD", f"This path takes {allowed}.", allowed=allowed)
    elif isinstance(error, HTTPException):
        error = InvalidArgument("BAD_REQUEST", f"{error.name}.")
    return _hand_over(Refused(method, as_refusal(error)))


def _hand_over(outcome: Accepted | Refused) -> Response:
    request.environ[HANDED_OVER] = outcome
    return _UNSENT
