"""Mitchells: North-South stay, East-West move up a table, and boards move down."""

from itertools import product

from movements.schedule import Kind, Plan, Seating, board_set, without_pair

FEWEST_TABLES, MOST_TABLES = 3, 40


def mitchell_kind(tables: int, rounds: int) -> Kind | None:
    """The Mitchell for this room, if there is one."""
    if not FEWEST_TABLES <= tables <= MOST_TABLES or not 2 <= rounds <= tables:
        return None
    if tables % 2 or rounds <= tables // 2:
        return Kind.MITCHELL
    return Kind.RELAY_MITCHELL if rounds == tables else Kind.SKIP_MITCHELL


def arrow_switches(plan: Plan) -> int:
    """How many final rounds a one-winner Mitchell switches: about one in eight is fairest."""
    return 0 if plan.kind.is_howell or plan.winners == 2 else max(1, (plan.rounds + 4) // 8)


def mitchell_seats(plan: Plan) -> list[Seating]:
    tables, half = plan.tables, plan.tables // 2
    first_switch = plan.rounds - arrow_switches(plan)
    seats = []
    for round_, table in product(range(plan.rounds), range(tables)):
        skip = plan.kind is Kind.SKIP_MITCHELL and round_ >= half
        bye_stand = plan.kind is Kind.RELAY_MITCHELL and table >= half
        visitor = tables + 1 + (table - round_ - skip) % tables
        boards = board_set((table + round_ + bye_stand) % tables, plan.boards_per_round)
        seat = Seating(round_ + 1, table + 1, table + 1, visitor, boards)
        seats.append(seat.switched() if round_ >= first_switch else seat)
    if plan.pairs % 2 == 0:
        return seats
    # A phantom at the sharing table does away with the share. Otherwise a moving
    # phantom leaves every fixed seat for players who need one.
    return without_pair(seats, tables if plan.kind is Kind.RELAY_MITCHELL else 2 * tables)
