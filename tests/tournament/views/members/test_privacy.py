"""Initials and erasing, each tried on a club that has the name wherever a name can be."""

import io
import json
from zipfile import ZipFile

import pytest
from django.apps import apps

from tests.support.club import enter, pair_id
from tests.support.crawling import everything_public
from tests.support.exports import exported, fresh, imported
from tests.support.hands import demo_hands
from tests.support.matches import Day
from tests.support.members import evening, member
from tests.support.sheets import main_text
from tests.support.tables import Phone
from tournament.actions.journal import change
from tournament.actions.members.erasing import erase_player
from tournament.actions.members.merging import merge_players
from tournament.actions.names import name_player, save_player
from tournament.actions.publishing import publish, reopen
from tournament.actions.repairs.pairs import substitute
from tournament.actions.undo import undo
from tournament.formats.stored_hands import dump_hand
from tournament.models import Adjustment, Contestant, Event, Player
from tournament.models.hands import DealtBoard
from tournament.models.room import ScoreQuery
from tournament.queries.placings import placings
from tournament.queries.scored import scored_any

DETAILS = {
    "member_number": "73519",
    "federation_number": "8264017",
    "email": "zq@example.org",
    "phone": "7946-0555",
}
PRIVATE = ["quixote", "zoë", "曾志偉", *DETAILS.values()]


def leaks(texts, private=PRIVATE):
    forms = [form for word in private for form in (word, json.dumps(word)[1:-1])]
    return {(at, form) for at, text in texts.items() for form in forms if form in text.lower()}


@pytest.fixture
def named(club):
    """Zoë plays pairs and captains a team, and 曾志偉 is her partner and a substitute."""
    zoe, zeng = member(club, "Zoë Quixote", **DETAILS), member(club, "曾志偉")
    event = evening(club, (zoe, zeng), ("Bo Chen", "Cy Dunn"))
    pair, said = pair_id(event, 1), "ZOE QUIXOTE and 曾志偉来晚了"
    with change(event, None, "adjust", reason=said) as edit:
        where = {"stage": event.stages.get(), "session": event.sessions.get()}
        penalty = {"kind": "penalty", "amount": "-10", "unit": "percent_of_top", "reason": said}
        edit.add(Adjustment(contestant_id=pair, **where, **penalty))
        edit.add(ScoreQuery(event=event, contestant_key=pair, text=said, answer=said, sender="s"))
        table = dict.fromkeys(("leader", "contract", "tricks")) | {
            **{"room": "", "players": [zoe.name, "", zeng.name, ""], "dealer": "N"},
            **{"calls": ["1NT"], "notes": {"0": said}, "played": [], "passed_out": False},
        }
        cards = dump_hand(demo_hands()[0])["cards"]
        edit.add(DealtBoard(event=event, set="session-1", number=1, cards=cards, tables=[table]))
    publish(event, None)
    reopen(event, None)
    enter(event, 1, 2, "3S N =")
    publish(event, None, said)
    reopen(event, None)

    day = Day(club, "head-to-head", 2, boards=1)
    day.do(name_player, day.key(1), 0, zoe)
    day.next_round()
    with change(day.event, None, "substitute") as edit:
        team = Contestant.objects.get(pk=day.key(1))
        edit.set(team, captain_id=zoe.pk, name="Team Zoë Quixote")
        substitute(edit, day.key(2), 0, zeng.name, [1])
    return zoe, zeng, event, day.event


def test_initials_hold_wherever_the_public_can_look(club, named, director, client):
    zoe, zeng, event, teams = named
    assert leaks({"before": client.get(f"/events/{event.pk}/").text})
    phone = Phone(client, event, 1)
    assert leaks({"before": json.dumps(phone.state())})
    for player, details in ((zoe, DETAILS), (zeng, {})):
        form = {"name": player.name, "initials_only": "on", "listed": "on", **details}
        director.post(f"/club/players/{player.pk}/", form)

    people = ["/players/", *(f"/players/{player.pk}/" for player in Player.objects.all())]
    texts = everything_public(client, event, *people, guessing=True, formats=("csv",))
    texts |= everything_public(client, teams, guessing=True, formats=("csv",))
    texts["phone"] = json.dumps(phone.state())
    with ZipFile(io.BytesIO(exported(event, "site").content)) as site:
        texts |= {name: site.read(name).decode() for name in site.namelist() if ".html" in name}
    assert leaks(texts) == set()
    for address in (f"/events/{event.pk}/", f"/events/{event.pk}/hands/", "phone", "index.html"):
        assert "Z. Q." in texts[address]
        assert "Z. Z. W." in texts[address]
    assert "Team Z. Q." in texts[f"/events/{teams.pk}/"]

    for search in ("/players/", f"/events/{event.pk}/find/"):
        assert client.get(search, {"name": "Z.Q."}).status_code == 302
        for asked in ("Zoë Quixote", "quix", "曾", "zengzhiwei", *DETAILS.values()):
            assert "Nobody" in client.get(search, {"name": asked}).text


def test_the_directors_files_have_full_names_but_no_contact_details(club, named):
    zoe, _zeng, event, _teams = named
    save_player(club, None, zoe, name=zoe.name, initials_only=True, **DETAILS)
    with change(event, None, "name_player") as edit:
        edit.set(zoe, phone="7946-0556")
    for format_ in ("usebio", "pbn", "archive"):
        written = exported(event, format_)
        assert b"Quixote" in written.content
        assert b"example.org" not in written.content
        assert b"7946-" not in written.content
    assert "full names" in str([each.template for each in exported(event, "usebio").warnings])
    erase_player(zoe, None)
    imported(club, written.content)
    assert Player.objects.get(name="Zoë Quixote").initials_only


def dump():
    models = apps.get_models()
    return {m.__name__: repr(list(m._base_manager.values_list())) for m in models}


def test_erasing_leaves_the_scores_and_nothing_else(club, named, director, client):
    zoe, zeng, event, teams = named
    save_player(club, None, zoe, name="Zoë Windmill", **DETAILS | {"phone": "7946-0556"})
    evening(club, ("Z Quixotte", "Zoë Windmill-Hart"), results=(), name="Zoë Windmill Cup")
    merge_players(zoe, Player.objects.get(name="Z Quixotte"), None)
    private = ["quixot", "曾志偉", "windmill cup", "windmill'", "7946-", *DETAILS.values()]
    assert {table for table, _ in leaks(dump(), private)} >= {
        *("Adjustment", "Change", "Contestant", "DealtBoard", "Event", "Publication", "ScoreQuery")
    }

    def figures():
        return [placings(scored_any(fresh(each), staff=False)) for each in (event, teams)]

    before, address = figures(), f"/club/players/{zoe.pk}/erase/"
    assert "“Zoë Windmill Cup” becomes “Former player Cup”" in main_text(director.get(address))
    assert "Nothing was erased" in director.post(address, {"name": "Zoe"}).text
    director.post(address, {"name": "zoe windmill"})
    erase_player(zeng, None)

    assert leaks(dump(), private) == set()
    assert Player.objects.filter(name="Zoë Windmill-Hart").exists()
    assert figures() == before
    assert "Former player &amp; Former player" in client.get(f"/events/{event.pk}/").text
    assert client.get(f"/players/{zoe.pk}/").status_code == 404
    undo(event.changes.get(action="adjust"), None)
    assert not Adjustment.objects.exists()
    imported(club, exported(teams, "archive").content)
    assert not Player.objects.filter(name="Former player").exclude(kind="erased").exists()


def test_a_name_that_is_also_a_word_is_erased_only_where_they_played(club):
    theirs, other = evening(club, ("May",), results=(), name="May Pairs"), evening(club, results=())
    for event in (theirs, other):
        with change(event, None, "edit_event", reason="May came late") as edit:
            edit.set(edit.event, preset="acbl")
    erase_player(Player.objects.get(), None)
    reasons = [event.changes.latest("pk").reason for event in (theirs, other)]
    assert reasons == ["Former player came late", "May came late"]
    assert Event.objects.get(pk=theirs.pk).name == "May Pairs"
