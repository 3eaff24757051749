"""Print the routes, flags and variables that the service answers to."""

import json

from google.api import annotations_pb2

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_service.cli import main


def routes():
    for method in api.DESCRIPTOR.services_by_name["GameService"].methods:
        rule = method.GetOptions().Extensions[annotations_pb2.http]
        for binding in (rule, *rule.additional_bindings):
            verb = binding.WhichOneof("pattern")
            yield f"{method.name}: {verb} {getattr(binding, verb)} {binding.body}"


def flags():
    for command in main.list_commands(None):
        for parameter in main.get_command(None, command).params:
            variable = parameter.envvar or ()
            variables = [variable] if isinstance(variable, str) else variable
            for name in (*parameter.opts, *parameter.secondary_opts, *variables):
                yield f"cardwright {command} {name}"


print(json.dumps([*routes(), *flags()]))
