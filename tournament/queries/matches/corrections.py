"""Notices when a correction has overtaken the scores that a draw or a stage rested on."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from tournament.match_records import Row
from tournament.models import Round, Stage
from tournament.queries.matches.standings import ScoredMatches, seeding, totals_for_draw


def _digest(values: Iterable[object]) -> str:
    return hashlib.sha256(" ".join(map(str, values)).encode()).hexdigest()[:16]


def scores_digest(totals: Mapping[int, Fraction]) -> str:
    # Without the keys themselves, which a restored event does not keep. It keeps their order.
    return _digest(total for _key, total in sorted(totals.items()))


def seeding_digest(rows: Sequence[Row], with_totals: bool) -> str:
    order = {key: index for index, key in enumerate(sorted(row.key for row in rows))}
    return _digest(f"{order[row.key]}:{row.total if with_totals else ''}" for row in rows)


def draft_is_stale(scored: ScoredMatches) -> bool:
    stage = scored.record.stage
    if not stage.draft or not stage.conditions.format.is_swiss:
        return False
    number = stage.draft[0].round
    rounds = Round.objects.filter(section__stage=stage.key, number=number)
    totals = totals_for_draw(scored, stage.bases[number])
    return not rounds.filter(drawn_on=scores_digest(totals)).exists()


def stages_overtaken(scored: ScoredMatches) -> list[int]:
    """The later stages whose seeds or carry-over would now be different, by number."""
    drawn_on = dict(Stage.objects.filter(event=scored.record.id).values_list("pk", "drawn_on"))
    return [
        stage.number
        for stage in scored.record.stages[1:]
        # An imported stage was not drawn here.
        if drawn_on.get(stage.key)
        and drawn_on[stage.key]
        != seeding_digest(seeding(scored, stage.number - 1), bool(stage.conditions.carry_over))
    ]
