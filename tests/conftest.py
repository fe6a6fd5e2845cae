import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.support.player import Player

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that is imported by now lasts to the end, so the garbage collector can skip it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def player():
    return Player()
