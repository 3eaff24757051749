"""Starting the service: in this process, or in several workers that are kept running."""

import contextlib
import os
import signal
import ssl
import sys
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from prometheus_client.multiprocess import mark_process_dead

from cardwright_service.base.logs import log
from cardwright_service.base.processes import SPAWN, follow_parent
from cardwright_service.base.rate_limit import RateLimit
from cardwright_service.base.settings import CannotServe, Settings
from cardwright_service.server.default_keys import with_default_keys
from cardwright_service.server.monitoring import start_monitoring
from cardwright_service.server.ports import Ports, claim_ports
from cardwright_service.server.worker import GRACE_SECONDS, run_worker
from cardwright_service.tables.sealing import Ring

_RESTART_SECONDS = 1
_HOSTS_WITHOUT_A_DISK = {"K_SERVICE": "Cloud Run", "DYNO": "Heroku"}  # by a variable that each sets


def serve(settings: Settings, on_ready: Callable[[Ports], None]) -> None:
    """Runs until SIGTERM or SIGINT. Raises `CannotServe` if it cannot start."""
    start_monitoring(settings)
    settings.check()
    _check_tls(settings)
    _check_disk(settings)
    settings = with_default_keys(settings)
    Ring(settings.secrets)
    ports = claim_ports(settings)
    rate_limit = RateLimit(settings.rate_limit, settings.trusted_proxies)
    if settings.workers == 1:
        run_worker(settings, ports, rate_limit, lambda: on_ready(ports))
        return
    with tempfile.TemporaryDirectory(prefix="cardwright-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        _Supervisor(settings, ports, rate_limit).run(on_ready)


def _check_tls(settings: Settings) -> None:
    if settings.tls_cert:
        try:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(settings.tls_cert, settings.tls_key, password="")
        except OSError:
            message = "--tls-cert and --tls-key must be a matching PEM pair, with no passphrase."
            raise CannotServe(message) from None


def _check_disk(settings: Settings) -> None:
    for variable, host in _HOSTS_WITHOUT_A_DISK.items():
        if variable in os.environ and not (settings.store or settings.allow_lossy_store):
            raise CannotServe(
                f"{host} erases its disk at each restart, and with it the default store. "
                "Set --store, or --allow-lossy-store if you store no games."
            )


class _Supervisor:
    def __init__(self, settings: Settings, ports: Ports, rate_limit: RateLimit) -> None:
        self._settings, self._ports, self._rate_limit = settings, ports, rate_limit
        self._workers: list[BaseProcess] = []

    def run(self, on_ready: Callable[[Ports], None]) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: sys.exit(0))
        try:
            for report in [self._start() for _ in range(self._settings.workers)]:
                _await_ready(report)
            on_ready(self._ports)
            while True:
                self._replace_dead()
        finally:
            self._stop()

    def _start(self) -> Connection:
        report, reporter = SPAWN.Pipe(duplex=False)
        arguments = (self._settings, self._ports, self._rate_limit, reporter)
        worker = SPAWN.Process(target=_work, args=arguments)
        worker.start()
        reporter.close()
        self._workers.append(worker)
        return report

    def _replace_dead(self) -> None:
        ended = wait([worker.sentinel for worker in self._workers])
        for worker in [worker for worker in self._workers if worker.sentinel in ended]:
            worker.join()
            log("worker_died", "error", pid=worker.pid, status=worker.exitcode)
            mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
            self._workers.remove(worker)
            time.sleep(_RESTART_SECONDS)
            # One that fails to start is found dead in its turn. The others serve on.
            with contextlib.suppress(CannotServe):
                _await_ready(self._start())

    def _stop(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        self._ports.http.close()
        for worker in self._workers:
            worker.terminate()
        for worker in self._workers:
            worker.join(2 * GRACE_SECONDS)
            worker.kill()


def _await_ready(report: Connection) -> None:
    with report:
        try:
            problem = report.recv()
        except EOFError:
            problem = "A worker stopped while starting."
    if problem:
        raise CannotServe(problem)


def _work(settings: Settings, ports: Ports, rate_limit: RateLimit, reporter: Connection) -> None:
    follow_parent()
    try:
        run_worker(settings, ports, rate_limit, lambda: reporter.send(""))
    except CannotServe as error:
        reporter.send(str(error))
