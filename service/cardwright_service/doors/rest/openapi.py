"""The OpenAPI document, from the contract's descriptors and comments."""

from collections.abc import Iterator
from functools import cache

from cardwright import __version__
from cardwright_service.doors.errors import STATUSES, STATUSES_BY_REASON
from cardwright_service.doors.rest.comments import comment_on, comments
from cardwright_service.doors.rest.components import Components, Json, ref
from cardwright_service.doors.rest.routes import ROUTES, Route
from cardwright_service.wire.descriptors import SERVICE

_REFUSAL_STATUSES = sorted({*STATUSES.values(), *STATUSES_BY_REASON.values()})
_TRY_IT = (
    "To try it: create the example game, and give its `hostKey` to Authorize. Then, with its "
    "`gameId`, run the examples of `:deal`, `:move` and `:play`, in that order."
)
# The seed gives seat 0 the cards that the examples name. Only a game of Spades takes the bid.
_EXAMPLES: Json = {
    "CreateGame": {
        "ruleset": "hearts",
        "stored": True,
        "seed": "7",
        "seats": [{}, *[{"bot": "tactics"}] * 3],
    },
    "Deal": {"seat": 0},
    "MakeMove": {"seat": 0, "move": {"text": "pass QC QD JH"}},
    "PassCards": {"seat": 0, "cards": ["QC", "QD", "JH"]},
    "Play": {"seat": 0, "cards": ["2C"]},
    "Bid": {"seat": 0, "tricks": 4},
    "GetView": {"seat": 0},
    "GetHint": {"seat": 0},
    "SetSeat": {"seat": 0, "bot": "tactics"},
    "ReviewHand": {"seat": 0},
    "ResetSeat": {"seat": 0},
    "LeaveSeat": {"seat": 0},
}
_KEYS = {
    "gameKey": {
        "type": "http",
        "scheme": "bearer",
        "description": "A key that creating the game returned: its `hostKey`, which acts for any "
        "seat, or one of its `seatKeys`. Give the key alone, without the word Bearer.",
    },
    "apiKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Api-Key",
        "description": "One of the operator's keys. Leave it empty, unless the server has "
        "`CARDWRIGHT_API_KEYS`, or the call needs an admin key.",
    },
}


@cache
def openapi_document() -> Json:
    components = Components()
    paths: Json = {}
    for route in ROUTES:
        fields = route.method.request.DESCRIPTOR.fields_by_name
        path = route.path.format(**{n: f"{{{fields[n].json_name}}}" for n in route.path_fields})
        paths.setdefault(path, {})[route.verb.lower()] = _operation(route, components)
    return {
        "openapi": "3.0.3",
        "info": {
            "title": "Cardwright",
            "version": __version__,
            "description": f"{comments()[SERVICE.name]}\n\n{_TRY_IT}",
        },
        "paths": paths,
        "components": {
            "schemas": components.schemas,
            "responses": {"Refusal": _response("A refusal.", "application/json", ref("Error"))},
            "securitySchemes": _KEYS,
        },
    }


def _operation(route: Route, components: Components) -> Json:
    method, request = route.method, route.method.request.DESCRIPTOR
    summary, _, description = comments()[f"{SERVICE.name}.{method.name}"].partition("\n")
    reply = method.descriptor.output_type
    media = "text/event-stream" if method.streams else "application/json"
    is_second = sum(other.method is method for other in ROUTES) > 1 and not route.has_body
    refusals = {str(status): ref("Refusal", "responses") for status in _REFUSAL_STATUSES}
    operation = {
        "operationId": method.name + ("Stored" if is_second else ""),
        "tags": [SERVICE.name],
        "summary": summary,
        "description": description,
        "security": [{"gameKey": []} if route.path_fields else {}, {"apiKey": []}],
        "parameters": list(_parameters(route, components)),
        "responses": {
            "200": _response(
                comments()[reply.name], media, components.message(reply, printed=True)
            ),
            **refusals,
        },
    }
    if route.has_body:
        schema = components.message(request, printed=False)
        body = {"schema": schema, "example": _EXAMPLES.get(method.name, {})}
        operation["requestBody"] = {"content": {"application/json": body}}
    return operation


def _parameters(route: Route, components: Components) -> Iterator[Json]:
    for field in route.method.request.DESCRIPTOR.fields:
        in_path = field.name in route.path_fields
        if in_path or not (route.has_body or field.name == "state"):
            yield {
                "name": field.json_name,
                "in": "path" if in_path else "query",
                "required": in_path,
                "description": comment_on(field),
                "schema": components.field(field, printed=False),
            }


def _response(description: str, media: str, schema: Json) -> Json:
    return {"description": description, "content": {media: {"schema": schema}}}
