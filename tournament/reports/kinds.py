"""Every report of an event. A builder listed here appears in every format."""

from collections.abc import Callable

from tournament.queries.standings import ScoredEvent
from tournament.reports.builders.cards import blank_travelers, guide_cards, table_cards
from tournament.reports.builders.scorecards import scorecards
from tournament.reports.builders.standings import recap, standings
from tournament.reports.builders.travelers import travelers
from tournament.reports.model import Report

BUILDERS: dict[str, Callable[[ScoredEvent], Report]] = {
    "standings": standings,
    "recap": recap,
    "travelers": travelers,
    "scorecards": scorecards,
    "table-cards": table_cards,
    "guide-cards": guide_cards,
    "blank-travelers": blank_travelers,
}
