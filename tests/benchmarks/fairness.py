"""Prints the tables of docs/fairness.md: `python -m tests.benchmarks.fairness`.

It needs ../shared/movements, and exits with 1 if a size falls short of `target_qf`.
"""

import json
import sys
from statistics import mean

from movements import Seating, offers
from movements.designs import designs
from movements.designs.comfort import comfort
from movements.designs.layout import copies_needed, layout_of, pair_count
from movements.designs.shipped import design_layout
from tests.support.needs import shared, shared_table


def fairest_offer(pairs, rounds, copies):
    """Balance is only comparable with as many sets as rounds."""
    fitting = [
        offer
        for offer in offers(pairs, rounds, winners=1)
        if offer.room.copies_needed <= copies
        and offer.room.boards_in_play == offer.movement.plan.boards_each
    ]
    return max(fitting, key=lambda offer: offer.balance, default=None)


def balance_table():
    print("| Pairs | Rounds | Copies | `peer_qf` | `reswitched_qf` | Ours | Movement |")
    print("|--:|--:|--:|--:|--:|--:|---|")
    margins = {"peer_qf": [], "reswitched_qf": [], "target_qf": []}
    for row in shared_table("movements/targets.csv"):
        offer = fairest_offer(*(int(row[name]) for name in ("pairs", "rounds", "copies")))
        ours = round(float(offer.balance), 2) if offer else 0
        for name, found in margins.items():
            found += [ours - float(row[name])] if row[name] else []
        plan = offer and offer.movement.plan
        movement = (plan.variant or plan.kind) if plan else "none"
        if any(ours < float(row[name] or 0) for name in margins):
            movement += " **missed**"
        figures = [row[name] for name in ("pairs", "rounds", "copies", "peer_qf", "reswitched_qf")]
        print("|", " | ".join([*figures, f"{ours:.2f}", movement]), "|")
    print("\n| Against | Sizes | Ours higher | Equal | Ours lower | Mean gain |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, found in margins.items():
        counts = len(found), sum(m > 0 for m in found), found.count(0), sum(m < 0 for m in found)
        print(f"| `{name}` |", " | ".join(map(str, counts)), f"| {mean(found):.2f} |")
    return min(margins["target_qf"]) >= 0


def comfort_table():
    """The designs that were found in advance, as they were found and as they ship."""
    before, after = [], []
    for path in sorted(shared("movements/found").glob("*.json")):
        listed = json.loads(path.read_text())["seats"]
        layout = layout_of(Seating(**seat | {"boards": tuple(seat["boards"])}) for seat in listed)
        copies = copies_needed(layout)
        same = [d.name for d in designs(pair_count(layout), len(layout)) if d.copies == copies]
        if same:
            before.append(comfort(layout))
            after.append(comfort(design_layout(min(same))))
    print(f"\n| Mean of {len(before)} designs | Stationary pairs | Walk | Simple board moves |")
    print("|---|--:|--:|--:|")
    for name, found in (("As found", before), ("As shipped", after)):
        stationary, walk, simple = (
            float(mean(getattr(each, figure) for each in found))
            for figure in ("stationary", "walk", "simple_board_moves")
        )
        print(f"| {name} | {stationary:.1f} | {walk:.2f} | {simple:.0%} |")
    changes = list(zip(before, after, strict=True))
    print(f"\nLonger walks: {sum(new.walk > old.walk for old, new in changes)}")
    fewer = sum(new.simple_board_moves < old.simple_board_moves for old, new in changes)
    print(f"Fewer simple board moves: {fewer}")


if __name__ == "__main__":
    reached = balance_table()
    comfort_table()
    sys.exit(not reached)
