"""Runs slow thinking in a worker process, so that the table keeps its frame rate."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """An answer on its way. Whoever no longer wants it just forgets it."""

    def __init__(self, future: Future[T] | None, work: Callable[[], T]) -> None:
        self._future, self._work = future, work

    @property
    def ready(self) -> bool:
        return self._future is None or self._future.done()

    def answer(self) -> T:
        """Worked out here and now if there is no worker, or it died."""
        if self._future is None or isinstance(self._future.exception(), BrokenExecutor):
            return self._work()
        return self._future.result()


class Worker:
    def __init__(self, use_worker: bool = True) -> None:
        self.use_worker = use_worker
        self._pool: Executor | None = None
        self._wait_for_latest: Callable[[], object] = lambda: None

    def think(self, work: Callable[..., T], *arguments: object) -> Job[T]:
        """Start `work(*arguments)`, which must be a module's own function, with arguments that pickle."""
        future = None
        if self.use_worker:
            try:
                self._pool = self._pool or start_pool(1)
                started = future = self._pool.submit(work, *arguments)
                self._wait_for_latest = lambda: wait([started])
            except (BrokenExecutor, OSError, NotImplementedError):
                self.use_worker = False
        return Job(future, lambda: work(*arguments))

    def wait(self) -> None:
        """Block until everything asked so far is answered."""
        self._wait_for_latest()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def start_pool(workers: int) -> Executor:
    """Its workers leave Ctrl+C to this process, and do not outlive it."""
    # Imported here to keep them off the way to the title screen.
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    import multiprocessing

    def leave_with_the_game() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_the_game, daemon=True).start()
