import gc

import pytest
from hypothesis import settings

# Property tests are seeded, so a failure can be repeated, and never timed.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`-m database` chooses the tests that are worth running again on PostgreSQL."""
    for item in items:
        asked = {"db", "transactional_db"} & set(getattr(item, "fixturenames", ()))
        if asked or item.get_closest_marker("django_db"):
            item.add_marker("database")


def pytest_collection_finish():
    """As `serve` does: what is loaded by now stays, so the collector need not keep walking it."""
    gc.freeze()
    gc.set_threshold(20_000)
