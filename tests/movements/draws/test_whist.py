import pytest

from movements.draws import whist
from movements.draws.whist import american_whist, whist_rounds
from movements.schedule import MovementError


@pytest.mark.parametrize("teams", range(3, 31))
def test_every_length_is_sound(teams):
    assert max(whist_rounds(teams)) == teams - 1
    for rounds in whist_rounds(teams):
        seats = american_whist(teams, rounds)
        assert len({(s.ns, s.ew) for s in seats if s.ns != s.ew}) == teams * rounds
        tables_a_set = 2 if rounds % 2 else 1
        assert len({(s.round, s.board_set) for s in seats}) * tables_a_set == len(seats)


def test_seats_that_fail_the_verifier_are_never_given(monkeypatch):
    monkeypatch.setattr(whist, "_visit", lambda teams, table, move, relay: (table - move, 0))
    with pytest.raises(MovementError, match="board-twice"):
        american_whist(5, 4)


def test_an_odd_field_cannot_drop_half_a_match():
    with pytest.raises(MovementError) as caught:
        american_whist(7, 5)
    assert (caught.value.code, caught.value.details["possible"]) == ("whist-rounds", (2, 4, 6))
