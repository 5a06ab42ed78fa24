from django.urls import URLPattern, URLResolver, include, path, register_converter

from tournament.session_paths import EventConverter
from tournament.urls import (
    awards,
    backups,
    choosing,
    designs,
    exports,
    hands,
    imports,
    individuals,
    ladders,
    matches,
    members,
    phones,
    pushing,
    repairs,
    room,
    sessions,
    sheets,
    social,
    staff,
)
from tournament.views import (
    clubs,
    desk,
    entry,
    errors,
    home,
    lines,
    names,
    new_event,
    results,
)
from tournament.views.access import by_kind
from tournament.views.matches import desk as match_desk
from tournament.views.matches import entries, public, setting_up
from tournament.views.matches import entry as match_entry
from tournament.views.sessions import scoring

register_converter(EventConverter, "event")

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

# Each has routes on the `site`, or under an `event`, or both.
_AREAS = (
    awards,
    backups,
    staff,
    exports,
    imports,
    sheets,
    social,
    choosing,
    designs,
    hands,
    individuals,
    ladders,
    matches,
    members,
    phones,
    pushing,
    repairs,
    room,
    sessions,
)

_event: list[URLPattern | URLResolver] = [
    path("", results.report_page, {"kind": "standings"}, name="standings"),
    path("<slug:kind>.<slug:extension>", results.download, name="download"),
    path(
        "entries/<int:entry_id>/",
        by_kind(results.scorecard_page, public.entry_page),
        name="scorecard",
    ),
    path("boards/<int:number>/", results.board_page, name="board"),
    path("desk/", by_kind(desk.desk, match_desk.desk), name="desk"),
    path(
        "settings/", by_kind(scoring.event_settings, setting_up.conditions), name="event-settings"
    ),
    path("repeat/", new_event.repeat_event, name="repeat"),
    path("names/", by_kind(names.names, entries.names), name="names"),
    path("names/seat/", names.seat, name="seat"),
    path("entry/", by_kind(entry.entry, match_entry.round_entry), name="entry"),
    path("entry/drop-zero/", entry.drop_zero, name="drop-zero"),
    path("entry/changes/", lines.changed_lines, name="changed-lines"),
    path("entry/changes/<int:change_id>/undo/", lines.undo_line, name="undo-line"),
    path("entry/lines/<int:line_id>/", lines.save_line, name="save-line"),
    path("entry/lines/<int:line_id>/reading/", lines.read_line, name="read-line"),
    path("entry/lines/<int:line_id>/settle/", lines.settle_line, name="settle-line"),
    path("large-teams/", names.large_teams, name="large-teams"),
    *(route for area in _AREAS for route in getattr(area, "event", ())),
    path("<slug:kind>/", results.report_page, name="report"),
    path("<slug:kind>/pages/<int:number>/", results.report_page, name="report-page"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("demo/", home.demo, name="demo"),
    path("demo/remove/", home.clear_practice, name="clear-practice"),
    path("club/", clubs.club_settings, name="club"),
    path("club/scorers-card.pdf", entry.card, name="scorers-card"),
    path("events/new/", new_event.new_event, name="new-event"),
    *(route for area in _AREAS for route in getattr(area, "site", ())),
    path("events/<event:event_id>/", include(_event)),
    path("api/events/<int:event_id>/standings", results.standings_json, name="standings-json"),
]
