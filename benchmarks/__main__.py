import os
import platform
import resource
import sysconfig
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import click
import uvloop

from benchmarks import (
    arrivals,
    beside_peer,
    carried,
    cluster,
    library,
    overload,
    search,
    stored,
    stores,
)
from tests.support.stores import STORES

BENCHMARKS: dict[str, Callable[[], Awaitable[Sequence[object]]]] = {
    "library": library.run,
    "search": search.run,
    "doors": carried.beside_nothing,
    "connect": beside_peer.carried,
    **{f"sockets-{store}": partial(beside_peer.pushed, store) for store in STORES},
    "long-game": carried.late_in_a_game,
    "full-store": stored.in_a_full_store,
    **{f"pages-{store}": partial(stores.pages, store) for store in stores.PAGED_STORES},
    **{f"release-{store}": partial(stores.beside_the_release, store) for store in STORES},
    "cluster": cluster.beside_one_server,
    **{f"unwatched-{s}": partial(cluster.unwatched, s) for s in stores.PAGED_STORES},
    "replicas": stores.on_more_replicas,
    "watchers": stored.among_idle_watchers,
    "throughput": carried.throughput,
    "arrivals": arrivals.run,
    "overload": overload.run,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Run the benchmarks named, or all of them. Times are CPU unless they say otherwise."""

    async def run() -> None:
        for name in names or BENCHMARKS:
            click.echo(f"\n{name}")
            started = time.monotonic()
            for result in await BENCHMARKS[name]():
                click.echo(f"  {result}")
            click.echo(f"  ({time.monotonic() - started:.0f} s)")

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    click.echo(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    if "--enable-optimizations" not in (sysconfig.get_config_var("CONFIG_ARGS") or ""):
        click.echo("This Python may not be an optimised build: see docs/performance.md.")
    uvloop.run(run())


main()
