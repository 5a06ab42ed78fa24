"""The movements on offer for a room, in the order an experienced director would try them."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from movements.fairness import balance
from movements.howell import howell_kind, howell_seats
from movements.mitchell import MOST_TABLES, mitchell_kind, mitchell_seats
from movements.room import Room
from movements.schedule import Kind, Movement, MovementError, Plan
from movements.verifier import verify

FEWEST_PAIRS, MOST_PAIRS = 4, 2 * MOST_TABLES
MOST_BOARDS_PER_ROUND = 16
_USUAL_BOARDS = 28
# How far an evening may be from the number of boards that the director asked for.
_LEEWAY = 3


@dataclass(frozen=True, slots=True)
class Offer:
    movement: Movement
    room: Room
    balance: Fraction


def build(plan: Plan) -> Movement:
    """The plan's seats, passed by the verifier."""
    if plan not in _plans(plan.pairs, plan.rounds, plan.boards_per_round, plan.winners):
        raise MovementError("not-on-offer")
    seats = howell_seats(plan) if plan.kind.is_howell else mitchell_seats(plan)
    if findings := verify(seats):
        raise MovementError("invalid", findings=findings)
    return Movement(plan, tuple(seats))


def offers(
    pairs: int,
    rounds: int,
    boards_per_round: int | None = None,
    winners: int | None = None,
    *,
    kinds: Collection[Kind] = tuple(Kind),
) -> list[Offer]:
    """Every movement with this many rounds, the recommended one first. Never empty."""
    if boards_per_round is None:
        boards_per_round = min(9, max(_USUAL_BOARDS // max(rounds, 1), 2 if rounds <= 18 else 1))

    def plans_with(count: int) -> list[Plan]:
        return [p for p in _plans(pairs, count, boards_per_round, winners) if p.kind in kinds]

    if not (plans := plans_with(rounds)):
        possible = [count for count in range(MOST_TABLES + 1) if plans_with(count)]
        code = "no-such-rounds" if possible else "no-movement"
        raise MovementError(code, pairs=pairs, rounds=rounds, possible=possible)
    return sorted(map(_offer, plans), key=_awkwardness)


def offers_for_boards(pairs: int, boards: int, winners: int | None = None) -> list[Offer]:
    """The movements in which each pair plays about `boards`, the recommended one first."""
    plans = [
        plan
        for size in range(1, 10)
        for rounds in range(3, MOST_TABLES + 1)
        if abs(rounds * size - boards) <= _LEEWAY
        for plan in _plans(pairs, rounds, size, winners)
        if size > 1 or plan.kind.is_howell
    ]
    return sorted(
        map(_offer, plans),
        key=lambda offer: _awkwardness(offer) + 3 * abs(offer.movement.plan.boards_each - boards),
    )


def _plans(pairs: int, rounds: int, size: int, winners: int | None) -> list[Plan]:
    if not FEWEST_PAIRS <= pairs <= MOST_PAIRS:
        raise MovementError("field-size", pairs=pairs, fewest=FEWEST_PAIRS, most=MOST_PAIRS)
    if not 1 <= size <= MOST_BOARDS_PER_ROUND:
        raise MovementError("boards-per-round", most=MOST_BOARDS_PER_ROUND)
    tables = (pairs + 1) // 2
    mitchell = mitchell_kind(tables, rounds)
    return [
        Plan(kind, pairs, rounds, size, count)
        for kind, count in ((howell_kind(tables, rounds), 1), (mitchell, 1), (mitchell, 2))
        if kind is not None and winners in (None, count)
    ]


@lru_cache(maxsize=64)
def _offer(plan: Plan) -> Offer:
    movement = build(plan)
    return Offer(movement, Room(movement.seats), balance(movement.seats, plan.winners))


def _awkwardness(offer: Offer) -> Fraction:
    """What a movement costs the room, in points that only order the offers."""
    plan, room = offer.movement.plan, offer.room
    size = plan.boards_per_round
    cost = (100 - offer.balance) / 5
    cost += 30 * (1 - Fraction(plan.boards_each, max(room.boards_in_play, plan.boards_each)))
    # Sharing is slowest when there are few boards to pass back and forth.
    cost += Fraction(len(room.sharing_rounds), plan.rounds) * (14 if size <= 2 else 7)
    cost += {1: 20, 2: 2, 3: 0, 4: 2}.get(size, 2 * size - 5)
    if plan.pairs % 2:
        cost += 3 * max(0, size - 2)
    if plan.winners == 2:
        # Two short lists make a poor contest, and hide the imbalance between them.
        cost += 4 * max(0, 8 - plan.tables)
    elif plan.kind.is_howell:
        # Large rooms are used to Mitchells.
        cost += 4 * max(0, plan.tables - 7)
    return cost
