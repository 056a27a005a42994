import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count, islice
from multiprocessing import active_children
from operator import call, mul

import pytest

from hulkgen.app import pool
from hulkgen.app.pool import Pool
from hulkgen.errors import Refusal, heeding, warn


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(pool, "cores", lambda: 2)


@pytest.mark.parametrize("workers", [1, 2])
def test_results_come_in_order_on_any_number_of_workers(workers):
    with Pool(partial, mul, 3, most_workers=workers) as shared:
        assert list(shared.map(range(50))) == list(range(0, 150, 3))
        assert list(shared.map([])) == []
    assert active_children() == []


def test_a_slow_item_keeps_its_place():
    items = [partial(time.sleep, 0.1), *(partial(int, n) for n in range(20))]
    with Pool(partial, call) as shared:
        assert list(shared.map(items)) == [None, *range(20)]


def test_a_map_left_unfinished_gives_nothing_to_the_next():
    with Pool(partial, mul, 2) as shared:
        assert list(islice(shared.map(count()), 3)) == [0, 2, 4]
        assert list(shared.map([10, 20])) == [20, 40]


def test_a_pool_works_from_any_thread():
    def doubled():
        with Pool(partial, mul, 2) as shared:
            return list(shared.map(range(5)))

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(doubled).result() == [0, 2, 4, 6, 8]


def test_a_workers_cautions_and_errors_reach_the_caller():
    heard = []
    with Pool(partial, call) as shared, heeding(heard.append), pytest.raises(ValueError):
        list(shared.map([partial(warn, "Mind the gap."), partial(int, "x")]))
    assert heard == ["Mind the gap."]


def test_a_worker_that_dies_is_reported_and_not_waited_for():
    with Pool(partial, call) as shared, pytest.raises(Refusal, match="was stopped"):
        list(shared.map([partial(os._exit, 1)]))


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("stop", ["two Ctrl-Cs", "killed"])
def test_a_batch_that_is_stopped_leaves_no_worker(tmp_path, stop):
    command = [sys.executable, "-m", "hulkgen", "mission", "--seed", "1", "--count", "2000"]
    command += ["--games", "0", "--pages", "map", "-o", f"{tmp_path}/"]
    # A test run that was started in the background would hand down its deafness to Ctrl-C.
    hears = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=hears
    ) as batch:
        try:
            while len(list(tmp_path.glob("*.pdf"))) < 3 and batch.poll() is None:
                time.sleep(0.02)
            if stop == "killed":
                batch.kill()
            else:
                os.killpg(batch.pid, signal.SIGINT)
                time.sleep(0.01)
                os.killpg(batch.pid, signal.SIGINT)
            # The workers share this pipe, so it ends only when the last of them has gone.
            _, said = batch.communicate(timeout=60)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(batch.pid, signal.SIGKILL)
    assert batch.returncode != 0
    assert b"Traceback" not in said
    assert len(list(tmp_path.glob("*.pdf"))) < 2000
