import pytest

from movements.draws.verifier import verify_team_seats
from movements.draws.whist import american_whist, whist_rounds
from movements.schedule import MovementError, Seating


@pytest.mark.parametrize("teams", range(3, 31))
def test_every_length_is_sound(teams):
    assert max(whist_rounds(teams)) == teams - 1
    for rounds in whist_rounds(teams):
        seats = american_whist(teams, rounds)
        seatings = [Seating(s.round, s.table, s.ns, s.ew, (s.board_set,)) for s in seats]
        assert verify_team_seats(seatings) == []
        assert len({(s.ns, s.ew) for s in seats if s.ns != s.ew}) == teams * rounds
        tables_a_set = 2 if rounds % 2 else 1
        assert len({(s.round, s.board_set) for s in seats}) * tables_a_set == len(seats)


def test_an_odd_field_cannot_drop_half_a_match():
    with pytest.raises(MovementError) as caught:
        american_whist(7, 5)
    assert (caught.value.code, caught.value.details["possible"]) == ("whist-rounds", (2, 4, 6))
