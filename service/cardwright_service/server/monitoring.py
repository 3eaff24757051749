"""Turning on a server's log and metrics. Without this the calls tell nobody of their work."""

from functools import partial

import orjson

from cardwright_service.base.logs import start_logging
from cardwright_service.base.metrics import start_counting
from cardwright_service.base.settings import Settings


def start_monitoring(settings: Settings) -> None:
    options = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
    start_logging(settings.log_level, partial(orjson.dumps, option=options))
    start_counting()
