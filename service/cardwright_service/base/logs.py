"""The log: one line of JSON for each thing that happens, on standard error.

No key, secret, card or caller's text is ever passed here.
"""

import asyncio
import contextlib
import logging
import os
import traceback
from collections.abc import Callable
from datetime import UTC, datetime

from cardwright_service.base.settings import LOG_LEVELS

_STDERR = 2
# A pipe keeps a write of up to this many bytes whole, so that workers' lines never interleave.
_ATOMIC_BYTES = 4096
_GATHER_SECONDS = 0.01

_gathered = bytearray()
_hidden_levels = set(LOG_LEVELS)  # until a server starts the log
_print_line: Callable[[object], bytes]


def start_logging(least: str, print_line: Callable[[object], bytes]) -> None:
    """Libraries are heard only from warnings up, as their other lines may quote a request."""
    global _print_line
    _print_line = print_line
    _hidden_levels.clear()
    _hidden_levels.update(LOG_LEVELS[: LOG_LEVELS.index(least)])
    logging.basicConfig(level=logging.WARNING, handlers=[_LibraryLines()], force=True)


def log(event: str, level: str = "info", **fields: object) -> None:
    if level not in _hidden_levels:
        _write(_line(event, level, fields))


def log_soon(event: str, **fields: object) -> None:
    """From the event loop: gathers lines for a moment, as a write costs a tenth of a move."""
    if "info" in _hidden_levels:
        return
    line = _line(event, "info", fields)
    if len(_gathered) + len(line) > _ATOMIC_BYTES:
        flush_log()
    if not _gathered:
        asyncio.get_running_loop().call_later(_GATHER_SECONDS, flush_log)
    _gathered.extend(line)


def flush_log() -> None:
    if _gathered:
        _write(bytes(_gathered))
        _gathered.clear()


def _line(event: str, level: str, fields: dict[str, object]) -> bytes:
    line = {"time": datetime.now(UTC), "level": level, "event": event, **fields}
    return _print_line(line)


def _write(lines: bytes) -> None:
    with contextlib.suppress(OSError):  # a closed log must not stop a game
        os.write(_STDERR, lines)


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
