from types import SimpleNamespace

import pytest
from django.http import HttpResponse

from tournament.middleware import polls_give_way
from tournament.models import Event
from tournament.queries import cache


@pytest.mark.parametrize(
    ("seconds", "expected"), [(0.001, []), (0.1, ["standings", "table"]), (5, [])]
)
def test_only_public_polls_give_way_to_a_rescoring(rf, monkeypatch, seconds, expected):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(cache, "time", clock)
    htmx = {"HX-Request": "true"}
    requests = {
        "standings": rf.get("/events/1/?seen=a", headers=htmx),
        "table": rf.get("/t/abc/state/?seen=a"),
        "table after an entry": rf.get("/t/abc/state/?seen="),
        "reload": rf.get("/events/1/?seen=a"),
        "staff": rf.get("/events/1/?seen=a", headers=htmx | {"Cookie": "sessionid=a"}),
        "entry": rf.post("/t/abc/result/?seen=a", headers=htmx),
    }
    site = polls_give_way(lambda request: HttpResponse())

    def put_off():
        clock.monotonic = lambda: seconds
        return [name for name, request in requests.items() if site(request).status_code == 204]

    assert cache.remember(Event(pk=1), "scores", put_off) == expected
    assert put_off() == []
