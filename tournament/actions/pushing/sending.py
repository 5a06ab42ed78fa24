"""The laptop's end: asks the site what it has, and sends whatever has changed since."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from django.db.models import Min
from django.utils import timezone

from tournament import noticeboard
from tournament.actions.pushing import client
from tournament.formats.push import Copies
from tournament.models import Event
from tournament.models.pushing import HostedSite
from tournament.queries.pushing import events_to_publish, may_replace, push_of
from tournament.records import EventStatus

_KEPT_SECONDS = 24 * 60 * 60
# Meanwhile the site may have been restored or upgraded, or have revoked the token.
_ASK_AGAIN = datetime.timedelta(minutes=10)


class State(StrEnum):
    STAYS_HOME = auto()
    WAITING = auto()
    PUBLISHED = auto()
    # The site has changes that this laptop lacks, as after a restore.
    BEHIND = auto()
    TAKEN_OVER = auto()
    REFUSED = auto()


@dataclass
class Report:
    """What the laptop knows of the site. It is never stored, so publishing writes nothing here."""

    answered: datetime.datetime | None = None
    fault: str = ""
    copies: Copies = field(default_factory=dict)
    # By uid: the revision that did not get through, what that makes of the event, and why.
    stuck: dict[str, tuple[str, State, str]] = field(default_factory=dict)

    @property
    def is_fresh(self) -> bool:
        return self.answered is not None and abs(timezone.now() - self.answered) < _ASK_AGAIN

    def state_of(self, event: Event) -> State:
        copy = self.copies.get(event.uid)
        if event.practice or (event.status == EventStatus.VOID and event.uid not in self.copies):
            return State.STAYS_HOME if event.practice or self.answered else State.WAITING
        if event.uid in self.copies and copy is None:
            return State.TAKEN_OVER
        if copy and copy.revision == event.revision:
            return State.PUBLISHED
        revision, state, _reason = self.stuck.get(event.uid, ("", State.WAITING, ""))
        return state if revision == event.revision else State.WAITING

    def reason_for(self, event: Event) -> str:
        return self.stuck[event.uid][2] if self.state_of(event) is State.REFUSED else ""


def report_on(site: HostedSite) -> Report:
    report: Report = noticeboard.read(_key(site)) or Report()
    return report


def forget(site: HostedSite) -> None:
    """The next round asks the site afresh, and tries again what was refused."""
    noticeboard.remove(_key(site))


def _key(site: HostedSite) -> str:
    return f"hosted site/{site.pk}"


def waiting_events(site: HostedSite, report: Report) -> list[Event]:
    events = events_to_publish(site.club).only("club", "uid", "revision", "status", "practice")
    return [event for event in events if report.state_of(event) is State.WAITING]


def push_all(site: HostedSite) -> Iterator[tuple[Event, Report]]:
    """Gives each event that was waiting once it has been tried. Raises SiteFault."""
    report = report_on(site)
    try:
        report.copies = client.fetch_copies(site)
        if not report.is_fresh:
            report.stuck.clear()
        report.answered, report.fault = timezone.now(), ""
        noticeboard.post(_key(site), report, _KEPT_SECONDS)
        for event in _day_by_day(site, waiting_events(site, report)):
            _push(site, event, report)
            noticeboard.post(_key(site), report, _KEPT_SECONDS)
            yield event, report
    except client.SiteFault as fault:
        report.fault = str(fault)
        noticeboard.post(_key(site), report, _KEPT_SECONDS)
        raise


def _day_by_day(site: HostedSite, events: list[Event]) -> list[Event]:
    """A day's events go together, oldest first, since the site lists them as they arrive."""
    dates = dict(site.club.events.annotate(date=Min("sessions__date")).values_list("pk", "date"))
    days = defaultdict(list)
    for event in events:
        days[dates[event.pk]].append(event)
    return [event for day in days.values() for event in sorted(day, key=lambda each: each.pk)]


def _push(site: HostedSite, event: Event, report: Report) -> None:
    copy = report.copies.get(event.uid)
    push = push_of(event, copy)
    event.revision = push.copy.revision
    if copy and push.archive and not may_replace(event, copy):
        report.stuck[event.uid] = (event.revision, State.BEHIND, "")
        return
    try:
        if client.send(site, event.uid, push):
            report.copies[event.uid] = push.copy
    except client.EventRefused as refusal:
        report.stuck[event.uid] = (event.revision, State.REFUSED, str(refusal))
