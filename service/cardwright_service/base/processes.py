"""Child processes that never outlive their parent."""

import multiprocessing
import os
import signal
import threading

# Never fork: a copy of a process with gRPC's threads in it cannot be used.
SPAWN = multiprocessing.get_context("spawn")


def follow_parent() -> None:
    """Call first in a child. It then ends with its parent, even one that is killed."""
    parent = multiprocessing.parent_process()
    assert parent

    def wait_and_exit() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=wait_and_exit, daemon=True).start()
    # Ctrl-C reaches the whole process group, but the parent decides who stops when.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
