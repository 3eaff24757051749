"""The platform of a local door. Its caller owns the device, so it has no seal or rate limit."""

import base64
import pickle
import zlib
from collections.abc import Awaitable, Callable
from typing import Any

from cardwright_service.base.platform import Arguments, Owner, Platform, T
from cardwright_service.base.refusals import InvalidArgument, bad_state

DOOR = "local"
# A server's states never contain a dot, so a server refuses any with this prefix.
_PREFIX = "local."
_CHECKSUM_SIZE = 4


def local_platform(run: Callable[..., Awaitable[Any]]) -> Platform:
    """`run` is given each long job and its arguments."""
    return Platform(_OpenStates(), _CopyingJobs(run), rate_limit=None, paces_bots=False)


class _OpenStates:
    """A checksum shows damage, but anyone can read such a state, or forge one."""

    def seal(self, game_id: str, data: bytes) -> str:
        checksum = zlib.crc32(game_id.encode() + data).to_bytes(_CHECKSUM_SIZE)
        return _PREFIX + base64.urlsafe_b64encode(checksum + data).rstrip(b"=").decode()

    def open(self, game_id: str, state: str) -> bytes:
        if not state.startswith(_PREFIX):
            message = "The state is not a local game's. A server's state opens only on a server."
            raise InvalidArgument("BAD_STATE", message)
        try:
            data = base64.urlsafe_b64decode(state.removeprefix(_PREFIX) + "==")[_CHECKSUM_SIZE:]
        except ValueError:
            raise bad_state() from None
        if self.seal(game_id, data) != state:
            raise bad_state()
        return data


class _CopyingJobs:
    def __init__(self, run: Callable[..., Awaitable[Any]]) -> None:
        self._run = run

    async def run(self, owner: Owner, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        outcome: T = await self._run(job, *pickle.loads(pickle.dumps(arguments)))
        return outcome
