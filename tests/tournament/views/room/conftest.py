import datetime

import pytest
from django.utils import timezone


@pytest.fixture
def wait(monkeypatch):
    """Stops the server's time, and gives a way to move it on."""
    moments = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda **length: moments.append(moments[-1] + datetime.timedelta(**length))
