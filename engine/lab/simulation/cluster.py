"""Workers on a Dask cluster. Dask replays the batches of a worker that stops."""

from __future__ import annotations

import functools
import logging
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any

from ...problems import BoxtopError, UsageError
from .workers import Batch, Plans, play_batch

CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 60
SAME_VERSION = "The scheduler and every worker need the same version of Boxtop, with the extra 'cluster'."


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError(
                "--cluster needs Dask. Install Boxtop with the extra: pip install 'boxtop[cluster]'"
            ) from None

        # Dask logs a traceback for each mishap that is put into words here.
        logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
        self._address = address
        self._workers, self._counted = 0, -float("inf")
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (ValueError, TypeError) as error:
            raise UsageError(
                f"{address!r} is not a scheduler's address, such as tcp://127.0.0.1:8786: {error}"
            ) from None
        except (OSError, RuntimeError):
            raise BoxtopError(
                f"No Dask scheduler answered at {address!r}. Check the address that `dask scheduler` printed."
            ) from None

    def __enter__(self) -> Cluster:
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        connected = self._client.status == "running"
        self._client.close()
        if isinstance(error, BoxtopError) or not isinstance(error, Exception):
            return
        if not connected or isinstance(error, CancelledError | OSError):
            raise BoxtopError(
                f"The connection to the Dask scheduler at {self._address!r} was lost."
            ) from None
        raise BoxtopError(f"The cluster could not play the games: {error}\n{SAME_VERSION}") from None

    def count(self) -> int:
        if time.monotonic() > self._counted + 1:
            self._workers, self._counted = len(self._client.nthreads()), time.monotonic()
        return self._workers

    def start(self, plans: Plans, numbers: range) -> Callable[[], Batch]:
        # A partial hides the arguments from Dask, which would search their tuples for tasks.
        future = self._client.submit(functools.partial(play_batch, plans, numbers), pure=False)
        return functools.partial(self._wait, future)

    def _wait(self, future: Any) -> Batch:
        staffed = time.monotonic()
        while time.monotonic() < staffed + SECONDS_WITHOUT_WORKERS:
            try:
                batch: Batch = future.result(timeout=1)
            except TimeoutError:
                if self.count():
                    staffed = time.monotonic()
            else:
                return batch
        raise BoxtopError(
            f"The scheduler at {self._address!r} has had no workers for {SECONDS_WITHOUT_WORKERS} seconds. "
            "Start one with `dask worker` and that address."
        )
