from django.urls import include, path

from tournament.views import (
    accounts,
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

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

_event = [
    path("", results.report_page, {"kind": "standings"}, name="standings"),
    *(
        path(f"{kind}/", results.report_page, {"kind": kind}, name=kind)
        for kind in ("recap", "travelers", "scorecards")
    ),
    path("<slug:kind>.<slug:extension>", results.download, name="download"),
    path("pairs/<int:pair_id>/", results.scorecard_page, name="scorecard"),
    path("boards/<int:number>/", results.board_page, name="board"),
    path("boards/<int:number>/marking/", desk.board_marking, name="marking"),
    path("desk/", desk.desk, name="desk"),
    path("settings/", desk.event_settings, name="event-settings"),
    path("publish/", desk.publish, name="publish"),
    path("reopen/", desk.reopen, name="reopen"),
    path("void/", desk.void, name="void"),
    path("repeat/", new_event.repeat_event, name="repeat"),
    path("names/", names.names, name="names"),
    path("names/seat/", names.seat, name="seat"),
    path("entry/", entry.entry, name="entry"),
    path("entry/drop-zero/", entry.drop_zero, name="drop-zero"),
    path("entry/changes/", lines.changed_lines, name="changed-lines"),
    path("entry/changes/<int:change_id>/undo/", lines.undo_line, name="undo-line"),
    path("entry/lines/<int:line_id>/", lines.save_line, name="save-line"),
    path("entry/lines/<int:line_id>/reading/", lines.read_line, name="read-line"),
    path("entry/lines/<int:line_id>/settle/", lines.settle_line, name="settle-line"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("demo/", home.demo, name="demo"),
    path("demo/remove/", home.clear_practice, name="clear-practice"),
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("login/", accounts.login, name="login"),
    path("logout/", accounts.logout, name="logout"),
    path("club/", clubs.club_settings, name="club"),
    path("club/players/", clubs.players, name="players"),
    path("club/players/<int:player_id>/", clubs.player, name="player"),
    path("club/staff/", accounts.staff, name="staff"),
    path("club/staff/<int:staff_id>/", accounts.staff_member, name="staff-member"),
    path("club/staff/<int:staff_id>/dismiss/", accounts.dismiss, name="dismiss"),
    path("events/new/", new_event.new_event, name="new-event"),
    path("events/import/", new_event.upload, name="import"),
    path("events/<int:event_id>/", include(_event)),
    path("api/events/<int:event_id>/standings", results.standings_json, name="standings-json"),
]
