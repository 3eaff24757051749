"""The log: one line of JSON for each thing that happens, on standard error.

No key, secret, card or caller's text is ever passed here.
"""

import contextlib
import logging
import os
import traceback
from datetime import UTC, datetime

import orjson

_STDERR = 2
_FORMAT = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z


def log(event: str, level: str = "info", **fields: object) -> None:
    line = {"time": datetime.now(UTC), "level": level, "event": event, **fields}
    # One write a line, so that workers never interleave. A closed log must not stop a game.
    with contextlib.suppress(OSError):
        os.write(_STDERR, orjson.dumps(line, option=_FORMAT))


def log_fault(error: BaseException) -> None:
    """Where a bug struck. Its message is left out, as that might name a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)
    where = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    log("fault", "error", type=type(error).__name__, where=where)


class _LibraryLines(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().partition("\n")[0]
        log("library", record.levelname.lower(), logger=record.name, message=message)
        if record.exc_info and record.exc_info[1]:
            log_fault(record.exc_info[1])


def capture_library_logs() -> None:
    logging.basicConfig(level=logging.WARNING, handlers=[_LibraryLines()], force=True)
