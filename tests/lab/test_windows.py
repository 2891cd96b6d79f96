"""The lab on an imitation of Windows: coarse processor clocks, and no Ctrl-C during a wait."""

import runpy
import sys
import time
from multiprocessing.pool import ThreadPool
from threading import Event

import pytest

from game.lab.bench import stopwatch
from game.lab.workers import wait_for

WINDOWS_TICK = 1 / 64


def test_work_shorter_than_a_clock_tick_is_measured_on_windows(monkeypatch):
    now = [0.0]

    def work():
        now[0] += 0.002

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(time, "perf_counter", lambda: now[0])
        for clock in ("thread_time", "process_time"):
            patch.setattr(time, clock, lambda: now[0] // WINDOWS_TICK * WINDOWS_TICK)
        on_windows = runpy.run_path(stopwatch.__file__)
    assert on_windows["timed"](work)[0] == pytest.approx(2)
    assert on_windows["cost_ms"](work) == pytest.approx(2)


def test_a_job_is_awaited_in_short_waits_and_gives_its_result_or_its_error():
    finish, timeouts = Event(), []

    def wait(timeout=None):
        timeouts.append(timeout)
        if len(timeouts) == 3:
            finish.set()

    with ThreadPool(1) as pool:
        job = pool.apply_async(lambda: finish.wait() and "done")
        job.wait = wait
        assert wait_for(job) == "done"
        assert all(timeout and timeout < 1 for timeout in timeouts[:3])
        with pytest.raises(ZeroDivisionError):
            wait_for(pool.map_async(lambda number: 1 / number, [0]))
