"""Running the boardgame.io peer: its server, and a process that plays against it."""

import asyncio
import os
from pathlib import Path
from typing import Self

from benchmarks.load import CONNECTIONS, cpu_seconds
from tests.support.stores import Postgres, free_port

_FOLDER = Path(__file__).with_name("boardgame")
_WARM_UP_ROUNDS = 10  # for its compiler: its cost stops falling after about seven


class Peer:
    """With games in memory, or through `bgio-postgres` in a server that nothing else uses."""

    def __init__(self, store: Postgres | None = None) -> None:
        self._store = store

    async def __aenter__(self) -> Self:
        port = str(free_port())
        self._server = await _node("server.js", port, self._store.new_url() if self._store else "")
        self._pids = [self._server.pid, *([self._store.process.pid] if self._store else [])]
        await _line(self._server)
        self._players = await _node("players.js", port, str(CONNECTIONS))
        for _ in range(_WARM_UP_ROUNDS):
            await self._play()
        return self

    async def __aexit__(self, *error: object) -> None:
        for process in (self._players, self._server):
            process.kill()
            await process.wait()

    async def cpu_per_move(self) -> float:
        """Its servers' seconds for a move, not counting the setting up of tables."""
        await self._play()  # its first round after waiting for our turn costs it more
        return await self._play()

    async def _play(self) -> float:
        await self._ask("seat")
        before = cpu_seconds(self._pids)
        moves = int(await self._ask("play"))
        return (cpu_seconds(self._pids) - before) / moves

    async def _ask(self, command: str) -> bytes:
        assert self._players.stdin
        self._players.stdin.write(f"{command}\n".encode())
        return await _line(self._players)


async def _node(*arguments: str) -> asyncio.subprocess.Process:
    pipe = asyncio.subprocess.PIPE
    environment = os.environ | {"NODE_ENV": "production"}
    return await asyncio.create_subprocess_exec(
        "node", *arguments, cwd=_FOLDER, env=environment, stdin=pipe, stdout=pipe
    )


async def _line(process: asyncio.subprocess.Process) -> bytes:
    assert process.stdout
    return await asyncio.wait_for(process.stdout.readline(), 120)
