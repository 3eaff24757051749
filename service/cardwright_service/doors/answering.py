"""How every door has a call answered: within what its peer may be owed."""

import time
from typing import Any

from cardwright import CardwrightError
from cardwright_service import calls
from cardwright_service.base.debts import SMALL_BYTES, Debt
from cardwright_service.live.watchers import Watcher
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller
from cardwright_service.wire.formats import Format

_PAGED = ("GetRecord", "ListGames", "ListResults")


async def answer(
    service: Service,
    door: str,
    method: str,
    caller: Caller,
    request: Any,
    form: Format,
    debt: Debt,
    brief: bool = False,
) -> Any:
    """As `calls.answer`. The door clears the `debt` once the reply has left the process."""
    if method in _PAGED:
        started = time.perf_counter()
        try:
            await debt.reserve_page()
        except CardwrightError as error:
            calls.report(door, method, started, "", error)
            raise
    outcome = await calls.answer(service, door, method, caller, request, form, brief)
    if isinstance(outcome, Watcher):
        outcome.debt = debt.another()
    else:
        debt.owe(max(len(outcome), SMALL_BYTES))  # the call itself takes about that much
    return outcome
