"""One transport-free function for each call, and the one way that doors reach them."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from cardwright import CardwrightError
from cardwright_service.base.logs import log_fault, log_soon
from cardwright_service.base.monitor import MONITOR
from cardwright_service.base.refusals import (
    Cancelled,
    Refusal,
    code_of,
    game_unreadable,
    overloaded,
)
from cardwright_service.calls import (
    admin,
    creating,
    explaining,
    lobby,
    playing,
    reading,
    records,
    seats,
)
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller
from cardwright_service.tables.keys import is_game_id
from cardwright_service.wire.descriptors import METHODS
from cardwright_service.wire.formats import Format
from cardwright_service.wire.updates import Update, printed

Call = Callable[[Service, Caller, Any], Awaitable[Any]]


CALLS: dict[str, Call] = {
    "ListRulesets": lobby.list_rulesets,
    "CreateGame": creating.create_game,
    "DeleteGame": lobby.delete_game,
    "JoinGame": seats.join_game,
    "SetSeat": seats.set_seat,
    "ResetSeat": seats.reset_seat,
    "LeaveSeat": seats.leave_seat,
    "Deal": playing.deal,
    "MakeMove": playing.make_move,
    "PassCards": playing.pass_cards,
    "Play": playing.play,
    "Bid": playing.bid,
    "Rematch": playing.rematch,
    "GetView": reading.get_view,
    "GetScore": reading.get_score,
    "GetHint": reading.get_hint,
    "WatchGame": reading.watch_game,
    "GetLeaderboard": reading.get_leaderboard,
    "GetRules": explaining.get_rules,
    "PreviewPlay": explaining.preview_play,
    "ReviewHand": explaining.review_hand,
    "GetRecord": records.get_record,
    "CheckRecord": records.check_record,
    "ListGames": admin.list_games,
    "ListResults": admin.list_results,
    "ErasePlayer": admin.erase_player,
}
if unmatched := CALLS.keys() ^ METHODS.keys():
    raise LookupError(f"The contract and the calls disagree on {sorted(unmatched)}.")


async def answer(
    service: Service,
    door: str,
    method: str,
    caller: Caller,
    request: Any,
    form: Format,
    brief: bool = False,
) -> Any:
    """Returns the printed reply, or a stream's `Watcher`. Raises nothing but `CardwrightError`."""
    started = time.perf_counter()
    game_id = getattr(request, "game_id", "")
    # Carried calls are not counted: a slow store must not stop them, nor they a stored call.
    waits = waits_for_store(method, request)
    service.waiting_calls += waits
    try:
        if waits and service.waiting_calls > service.settings.max_calls:
            raise overloaded()
        reply = await CALLS[method](service, caller, request)
        if getattr(request, "board", False):
            reply.has_board = True  # of an `Update` or a `Watcher`
        outcome = reply if METHODS[method].streams else _finished(service, reply, form, brief)
    except asyncio.CancelledError:
        report(door, method, started, game_id, Cancelled("CANCELLED", "The caller left."))
        raise
    except Exception as error:
        refusal = as_refusal(error)
        report(door, method, started, game_id, refusal)
        raise refusal from None
    finally:
        service.waiting_calls -= waits
    report(door, method, started, reply.message.game_id if method == "CreateGame" else game_id)
    return outcome


def _finished(service: Service, reply: Any, form: Format, brief: bool) -> bytes:
    """Print a reply. Only then may the next call take a carried table over."""
    data = printed(reply, form, brief)
    if isinstance(reply, Update) and reply.table and (state := getattr(reply.message, "state", "")):
        service.tables.cache.put(reply.table, state)
    return data


def waits_for_store(method: str, request: Any) -> bool:
    if method == "CreateGame":
        return bool(request.stored)
    return method not in ("ListRulesets", "CheckRecord") and not getattr(request, "state", "")


def as_refusal(error: Exception) -> CardwrightError:
    if isinstance(error, CardwrightError):
        # No caller sends a snapshot. This is a table's history, which is unpacked late.
        return game_unreadable() if error.reason == "BAD_SNAPSHOT" else error
    log_fault(error)
    return Refusal("INTERNAL", "The server has a fault. It has been logged.")


def report(
    door: str, method: str, started: float, game_id: str, refusal: CardwrightError | None = None
) -> None:
    """Count a call, and write its log line."""
    seconds = time.perf_counter() - started
    code, reason = (code_of(refusal).name, refusal.reason) if refusal else ("OK", "")
    MONITOR.call_answered(method, door, code, reason, seconds)
    log_soon(
        "call",
        method=method,
        door=door,
        code=code,
        reason=reason,
        game=game_id if is_game_id(game_id) else "",
        ms=round(seconds * 1000, 2),
    )
