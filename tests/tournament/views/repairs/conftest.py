import pytest

from tests.support.repairs import Night


@pytest.fixture
def night(club, director):
    return Night(club, director)
