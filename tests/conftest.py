import os
import sys

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# No test opens a real endpoint in this process. Those that need one run in a network namespace.
sys.modules["iroh"] = None

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def saves_folder(tmp_path, monkeypatch):
    """Keep every test away from the real saves."""
    folder = tmp_path / "saves"
    monkeypatch.setenv("EVENODDS_SAVES", str(folder))
    return folder


@pytest.fixture(autouse=True)
def ghost_jobs(monkeypatch):
    """What the ghosts' worker was asked to learn. It is not started, since it would outlive the test."""
    jobs = []
    monkeypatch.setattr("game.fight.ghosts.worker._start", lambda saves, job: jobs.append(job))
    return jobs
