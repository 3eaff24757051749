"""`cardwright serve` with a do-nothing call added to each door, as a floor to measure against."""

from typing import Any

import grpc
from flask import request
from google.protobuf.wrappers_pb2 import StringValue

from cardwright_service.cli import main
from cardwright_service.server import worker


async def _nothing(message: StringValue, context: object) -> StringValue:
    return message


class WorkerWithFloor(worker.Worker):
    """The floor has no key, validation, metrics or log line."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        handler: Any = grpc.unary_unary_rpc_method_handler(
            _nothing, StringValue.FromString, StringValue.SerializeToString
        )
        self.grpc_door.server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler("Floor", {"Nothing": handler})]
        )
        self.http_server.app.rest.app.post("/v1/nothing")(lambda: request.get_json())


if __name__ == "__main__":
    worker.Worker = WorkerWithFloor  # type: ignore[misc, assignment]
    main()
