"""Match totals, forfeits and the director's adjustments."""

from fractions import Fraction

from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring import MatchMethod, Status, to_decimal
from scoring.teams.scales import bands
from tournament.actions.journal import Edit, Refused, change
from tournament.actions.matches.rows import as_it_stands, check_seated, match_rows, released_match
from tournament.formats.stored_matches import dump_figures, load_conditions, load_figures
from tournament.match_records import Absent, Conditions, Figures
from tournament.models import Adjustment, Event, Match
from tournament.wording.matches import both

# The most that one board can bring: 24 IMPs, or 7600 at each table.
_MOST_A_BOARD = {
    MatchMethod.IMPS: 24,
    MatchMethod.TOTAL_POINTS: 15200,
    MatchMethod.BOARD_A_MATCH: 1,
}


class ChangedMeanwhile(Refused):
    """Someone else reported other totals since the page was shown."""

    def __init__(self, theirs: Figures | None) -> None:
        shown = both(theirs) if theirs else _("nothing")
        message = _("Someone else has just entered %(theirs)s. Press Enter again to use yours.")
        super().__init__(message % {"theirs": shown})
        self.theirs = theirs


def report_totals(
    event: Event,
    user: User | None,
    segment_id: int,
    totals: Figures | None,
    *,
    seen: Figures | None,
    key: str = "",
    is_secret: bool = False,
) -> None:
    """What each side won in one segment, or None to erase it. It counts until every board is in.

    Saved totals that are secret from this user are neither told nor compared.
    """
    with change(event, user, "report_totals", key=key) as edit:
        if edit.repeated:
            return
        rows = Match.objects.filter(first_round__section__stage__event=edit.event, pk=segment_id)
        row = rows.select_related("first_round__section__stage").first()
        if row is None or not row.results.exclude(status=Status.VOID.value).exists():
            raise Refused(_("That match is not being played. Reload the page."))
        check_seated(edit, segment_id)
        if is_secret and row.reported_imps is not None:
            raise Refused(_("These totals are hidden from you until you have played the boards."))
        if totals is not None:
            conditions = load_conditions(row.first_round.section.stage.conditions or {})
            check_totals(conditions, row.boards, totals)
        if (saved := load_figures(row.reported_imps)) not in (seen, totals):
            raise ChangedMeanwhile(saved)
        edit.set(row, reported_imps=dump_figures(totals))


def check_totals(conditions: Conditions, boards: int, totals: Figures) -> None:
    if conditions.is_pairs:
        raise Refused(_("Swiss pairs are scored across the field, so enter the boards."))
    if min(totals) < 0:
        raise Refused(_("Give what each side won, as 0 or more."))
    if sum(totals) > (most := _MOST_A_BOARD[conditions.method] * boards):
        message = ngettext(
            "%(boards)s board cannot come to more than %(most)s between the two sides.",
            "%(boards)s boards cannot come to more than %(most)s between the two sides.",
            boards,
        )
        raise Refused(message % {"boards": boards, "most": most})


def forfeit(event: Event, user: User | None, match_id: int, absent: Absent) -> None:
    """Or, with nobody absent, cancel a forfeit. Any scores are kept, and count again then."""
    with change(event, user, "forfeit") as edit:
        _stage, match = released_match(edit, match_id)
        if match.bracket and absent is Absent.BOTH:
            raise Refused(_("In a knockout, one side must go through."))
        edit.set(match_rows([match]).get(), absent=absent.value)


def award_points(event: Event, user: User | None, match_id: int, points: Figures | None) -> None:
    """The director's own VPs in place of the match's, or None to go back to those."""
    with change(event, user, "award_points") as edit:
        stage, match = released_match(edit, match_id)
        if match.bracket:
            raise Refused(_("A knockout has no VPs. Adjust the IMPs instead."))
        if points:
            check_award(stage.conditions, match.boards, max(points))
        edit.set(match_rows([match]).get(), awarded_vps=dump_figures(points))


def check_award(conditions: Conditions, boards: int, points: Fraction) -> None:
    table = bands(conditions.scale, boards) if conditions.scale else ()
    if table and points > table[-1].winner:
        most = to_decimal(table[-1].winner)
        raise Refused(_("This scale gives at most %(most)s VPs.") % {"most": most})


def adjust(
    event: Event,
    user: User | None,
    entry: int,
    kind: Adjustment.Kind,
    amount: Fraction,
    reason: str,
    *,
    match_id: int | None = None,
    key: str = "",
) -> None:
    """To the entry's total, or to its IMPs in one match. A penalty always takes away."""
    with change(event, user, "adjust", reason=reason, key=key) as edit:
        if not edit.repeated:
            add_adjustment(edit, entry, kind, amount, match_id)


def add_adjustment(
    edit: Edit, entry: int, kind: Adjustment.Kind, amount: Fraction, match_id: int | None
) -> None:
    stage = as_it_stands(edit).record.stage
    playing, unit = tuple(stage.entrants), Adjustment.Unit.VPS
    if match_id is not None:
        stage, match = released_match(edit, match_id)
        playing, unit = match.keys, Adjustment.Unit.IMPS
    if entry not in playing:
        raise Refused(_("That entry is not in this stage. Reload the page."))
    signed = -abs(amount) if kind == Adjustment.Kind.PENALTY else amount
    details = {"kind": kind, "amount": str(signed), "unit": unit, "reason": edit.entry.reason}
    edit.add(Adjustment(contestant_id=entry, stage_id=stage.key, match_id=match_id, **details))


def remove_adjustment(event: Event, user: User | None, adjustment: int) -> None:
    with change(event, user, "remove_adjustment") as edit:
        for row in Adjustment.objects.filter(stage__event=edit.event, pk=adjustment):
            edit.remove(row)
