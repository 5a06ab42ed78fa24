"""The director's desk for match play."""

import secrets
from collections.abc import Iterator

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.match_records import Format
from tournament.models import Event
from tournament.queries.lines import disputed_lines
from tournament.queries.matches import checks
from tournament.queries.matches.corrections import draft_is_stale, stages_overtaken
from tournament.queries.matches.standings import ScoredMatches
from tournament.queries.matches.swiss import overdue
from tournament.reports.builders.matches.cards import match_title, segment_flags
from tournament.reports.builders.matches.draws import draw_by_table
from tournament.reports.output import font_warning
from tournament.reports.renderers.html import addresses, to_fragment
from tournament.views.access import DIRECTOR, Visit, allow, is_unchanged
from tournament.views.matches.finding import find_matches, page
from tournament.wording import matches as words

_MOST_SHOWN = 40


@allow(DIRECTOR)
def desk(request: Visit, event_id: int) -> HttpResponse:
    event, scored = find_matches(request, event_id)
    if is_unchanged(request, event):
        return HttpResponse(status=204)
    record, stage = scored.record, scored.record.stage
    conditions = stage.conditions
    swiss = conditions.format.is_swiss
    stale = checks.seated_wrongly(scored)
    playing = [match for match in scored.awaited if match.lines and match.key not in stale]
    last = [m for m in stage.fixtures if not swiss or m.round == stage.last_released]
    context = {
        "stage": stage,
        "conditions": conditions,
        "heading": words.stage_title(record, stage),
        "conditions_text": words.conditions_text(conditions),
        "unit": words.total_unit(conditions),
        "swiss": swiss,
        "knockout": conditions.format is Format.KNOCKOUT,
        "can_swap": conditions.format is not Format.MULTIPLE_TEAMS,
        "next_round": stage.last_released + 1,
        "more_rounds": swiss and stage.last_released < conditions.rounds,
        "overdue": len(overdue(scored) if swiss else playing),
        "missing": not scored.progress.is_complete,
        "ties_to_seat": checks.ties_to_seat(scored),
        "seated_wrongly": stale,
        "can_take_back": last and not any(scored.result(m).started and not m.absent for m in last),
        "stuck": request.GET.get("stuck"),
        "draft": stage.draft and to_fragment(draw_by_table(scored), addresses(event.pk)),
        "pinned": [(m.key, match_title(scored, stage, m)) for m in stage.draft if m.pinned],
        "entries": [
            (e.key, f"{record.entries[e.key].number}. {words.entry_name(record, e.key)}")
            for e in stage.entrants.values()
            if e.last_round != 0
        ],
        "playing": [
            (
                m.key,
                words.table_label(stage, m),
                match_title(scored, stage, m),
                scored.result(m).started,
            )
            for m in playing[:_MOST_SHOWN]
        ],
        "adjustments": [
            (a.key, words.adjustment_text(record, a)) for a in stage.adjustments if not a.match
        ],
        "attention": list(_attention(event, scored)),
        "key": secrets.token_hex(16),
    }
    return page(request, "matches/desk.html", event, scored, **context)


def _attention(event: Event, scored: ScoredMatches) -> Iterator[tuple[str, str]]:
    """Each thing that needs a look, with the address of its fix."""
    record, stage = scored.record, scored.record.stage
    if draft_is_stale(scored):
        yield _("Scores have changed since this draft was made. Draw again to use them."), ""
    for number in stages_overtaken(scored):
        text = _("A correction has changed the standings from which stage %(number)s was drawn.")
        yield text % {"number": number}, reverse("standings", args=[event.pk])
    adjusted = {adjustment.entry for adjustment in stage.adjustments}
    for entrant in stage.active:
        if (entrant.first_round or 1) > 1 and entrant.key not in adjusted:
            text = _("%(name)s joined late. Add a correction, even of 0, for the rounds missed.")
            yield text % {"name": words.entry_name(record, entrant.key)}, ""
    for finding in checks.draft_findings(stage):
        yield words.finding_text(record, finding), ""
    for key in checks.away_from_fixed_tables(stage):
        yield _("%(name)s: not at their fixed table.") % {"name": words.entry_name(record, key)}, ""
    disputed = set(disputed_lines(event).values_list("match_id", flat=True))
    overtaken = {key for followed in scored.brackets.values() for key in followed.overtaken}
    for own_stage, match in record.matches.values():
        result = scored.result(match)
        flags = [f for s in match.segments if match.lines for f in segment_flags(scored, s)]
        if disputed & {segment.key for segment in match.segments}:
            flags.append(_("Two scorers typed different results."))
        if match.key in overtaken:
            flags.append(
                _(
                    "The result has changed, but the next tie was already under way and stands. "
                    "To seat the new winner there, erase its results."
                )
            )
        if match.bracket and result.complete and not result.winner:
            flags.append(_("The tie is level. Add extra boards."))
        for flag in flags:
            address = reverse("match-entry", args=[event.pk, match.key])
            yield f"{match_title(scored, own_stage, match)}: {flag}", address
    fewest = 2 if stage.conditions.is_pairs else 2 * stage.conditions.tables
    if count := sum(len(record.entries[entrant.key].players) < fewest for entrant in stage.active):
        text = ngettext(
            "%(count)s entry still needs players' names.",
            "%(count)s entries still need players' names.",
            count,
        )
        yield text % {"count": count}, reverse("names", args=[event.pk])
    if warning := font_warning(record.names):
        yield warning, ""
