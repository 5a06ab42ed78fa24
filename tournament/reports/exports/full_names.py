"""Result files name everyone in full, since federations and other scorers must know who played."""

from dataclasses import replace

from tournament.match_records import EntryRecord
from tournament.queries.matches.standings import ScoredMatches
from tournament.queries.standings import ScoredEvent
from tournament.records import PlayerRecord


def sessions_in_full(sessions: list[ScoredEvent]) -> list[ScoredEvent]:
    def named(scored: ScoredEvent) -> ScoredEvent:
        pairs = scored.record.contestants.items()
        contestants = {key: replace(pair, players=_in_full(pair.players)) for key, pair in pairs}
        return replace(scored, record=replace(scored.record, contestants=contestants))

    return list(map(named, sessions))


def matches_in_full(scored: ScoredMatches) -> ScoredMatches:
    def named(entry: EntryRecord) -> EntryRecord:
        captain = next((p.full_name for p in entry.players if p.name == entry.captain), "")
        return replace(entry, players=_in_full(entry.players), captain=captain or entry.captain)

    entries = {key: named(entry) for key, entry in scored.record.entries.items()}
    return replace(scored, record=replace(scored.record, entries=entries))


def _in_full(players: tuple[PlayerRecord, ...]) -> tuple[PlayerRecord, ...]:
    return tuple(replace(each, name=each.full_name or each.name) for each in players)
