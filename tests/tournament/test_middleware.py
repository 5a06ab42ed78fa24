from itertools import count

from django.http import HttpResponse

from tournament import middleware


def test_only_public_polls_give_way_and_only_to_a_slow_poll(rf, monkeypatch):
    monkeypatch.setattr(middleware.time, "monotonic", count().__next__)
    htmx = {"HX-Request": "true"}
    others = {
        "standings": rf.get("/events/1/?seen=a", headers=htmx),
        "table": rf.get("/t/abc/state/?seen=a"),
        "table after an entry": rf.get("/t/abc/state/?seen="),
        "reload": rf.get("/events/1/?seen=a"),
        "staff": rf.get("/events/1/?seen=a", headers=htmx | {"Cookie": "sessionid=a"}),
        "entry": rf.post("/t/abc/result/?seen=a", headers=htmx),
    }
    slow, put_off = rf.get("/events/1/?seen=a", headers=htmx), []

    def view(request):
        if request is slow:
            put_off.extend(n for n, other in others.items() if site(other).status_code == 204)
        return HttpResponse()

    site = middleware.polls_give_way(view)
    site(slow)
    assert put_off == ["standings", "table"]
    assert site(others["standings"]).status_code == 200
