from django.urls import URLPattern, URLResolver, include, path, register_converter

from tournament.session_paths import EventConverter
from tournament.urls import (
    awards,
    backups,
    choosing,
    designs,
    exports,
    hands,
    individuals,
    ladders,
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
from tournament.urls import imports as import_routes
from tournament.views import (
    clubs,
    desk,
    entry,
    errors,
    home,
    imports,
    lines,
    names,
    new_event,
    results,
)
from tournament.views.access import by_kind
from tournament.views.matches import desk as match_desk
from tournament.views.matches import entries, public, setting_up, steps
from tournament.views.matches import entry as match_entry
from tournament.views.sessions import scoring

register_converter(EventConverter, "event")

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

_AREAS = (
    awards,
    backups,
    staff,
    exports,
    import_routes,
    sheets,
    social,
    choosing,
    designs,
    hands,
    individuals,
    ladders,
    members,
    phones,
    pushing,
    repairs,
    room,
    sessions,
)

_match = [
    path("", public.match_page, name="match"),
    path("entry/", match_entry.match_entry, name="match-entry"),
    path("running/", match_entry.running_score, name="running-score"),
    path("line-ups/<int:number>/", entries.line_ups, name="line-ups"),
    path("forfeit/", steps.forfeit, name="forfeit"),
    path("award/", steps.award, name="award"),
    path("extra-boards/", steps.extra_boards, name="extra-boards"),
    path("adjustments/new/", steps.adjust, name="adjust-match"),
    path("adjustments/remove/", steps.remove_adjustment, name="remove-match-adjustment"),
]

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
    path("entry/totals/<int:segment_id>/", match_entry.save_totals, name="save-totals"),
    path("large-teams/", names.large_teams, name="large-teams"),
    path("entries/", entries.entries, name="entries"),
    path("draw/new/", steps.draw, name="draw"),
    path("draw/pin/", steps.pin, name="pin"),
    path("draw/unpin/", steps.unpin, name="unpin"),
    path("draw/swap/", steps.swap, name="swap"),
    path("draw/release/", steps.release, name="release"),
    path("draw/take-back/", steps.take_back, name="take-back"),
    path("draw/start-ties/", steps.start_ties, name="start-ties"),
    path("stages/new/", setting_up.next_stage, name="next-stage"),
    path("stages/end/", steps.end_swiss, name="end-swiss"),
    path("stages/drop/", steps.drop_stage, name="drop-stage"),
    path("adjustments/new/", steps.adjust, name="adjust"),
    path("adjustments/remove/", steps.remove_adjustment, name="remove-adjustment"),
    path("matches/<int:match_id>/", include(_match)),
    *(route for area in _AREAS for route in area.event),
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
    path("events/new/matches/", setting_up.new_match_event, name="new-match-event"),
    path("events/import/", imports.upload, name="import"),
    *(route for area in _AREAS for route in area.site),
    path("events/<event:event_id>/", include(_event)),
    path("api/events/<int:event_id>/standings", results.standings_json, name="standings-json"),
]
