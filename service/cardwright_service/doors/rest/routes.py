"""The routes that the contract's `google.api.http` options declare."""

from collections.abc import Iterator
from typing import NamedTuple

from google.api import annotations_pb2

from cardwright_service.wire.descriptors import METHODS, Method


class Route(NamedTuple):
    method: Method
    verb: str
    path: str  # such as /v1/games/{game_id}:deal
    has_body: bool

    @property
    def path_fields(self) -> list[str]:
        return [part.partition("}")[0] for part in self.path.split("{")[1:]]


def _routes() -> Iterator[Route]:
    for method in METHODS.values():
        rule = method.descriptor.GetOptions().Extensions[annotations_pb2.http]
        for binding in (rule, *rule.additional_bindings):
            verb = binding.WhichOneof("pattern")
            yield Route(method, verb.upper(), getattr(binding, verb), bool(binding.body))


ROUTES = tuple(_routes())
