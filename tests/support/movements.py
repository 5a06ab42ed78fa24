"""A second opinion on movements, written apart from the verifier so that each checks the other."""


def assert_valid(movement):
    plan, seats = movement.plan, movement.seats
    seated = sorted((seat.round, pair) for seat in seats for pair in (seat.ns, seat.ew) if pair)
    rounds, pairs = range(1, plan.rounds + 1), range(1, plan.pairs + 1)
    assert seated == [(round_, pair) for round_ in rounds for pair in pairs], plan
    played = [seat for seat in seats if seat.ns and seat.ew]
    plays = {(pair, board) for s in played for pair in (s.ns, s.ew) for board in s.boards}
    assert len(plays) == 2 * (plan.pairs // 2) * plan.boards_each, plan
    if plan.winners == 2:
        assert not {seat.ns for seat in played} & {seat.ew for seat in played}, plan


def repeats(movement):
    """How many times pairs meet again."""
    met = [frozenset((seat.ns, seat.ew)) for seat in movement.seats if seat.ns and seat.ew]
    return len(met) - len(set(met))
