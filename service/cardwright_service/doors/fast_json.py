"""JSON by orjson, for the doors of a server."""

import orjson

from cardwright_service.wire.formats import Json

JSON = Json(orjson.dumps)
loads = orjson.loads
