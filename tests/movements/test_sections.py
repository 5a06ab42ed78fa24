import pytest

from movements import Kind, Plan
from movements.sections import alike, section_sizes


@pytest.mark.parametrize(
    ("pairs", "count", "sizes"),
    [
        (52, 2, [26, 26]),
        (51, 2, [26, 25]),
        (50, 3, [18, 16, 16]),
        (9, 1, [9]),
        (45, 2, [22, 23]),
        (49, 3, [16, 16, 17]),
    ],
)
def test_sections_have_whole_tables(pairs, count, sizes):
    assert section_sizes(pairs, count) == sizes


def plans(*shapes):
    return [Plan(Kind.MITCHELL, 20, *shape) for shape in shapes]


def test_sections_move_together_where_they_can():
    one, other = plans((9, 3, 2), (8, 3, 2), (12, 2, 2)), plans((12, 2, 1), (8, 3, 2), (12, 2, 2))
    assert alike([one, other]) == plans((8, 3, 2), (8, 3, 2))


def test_otherwise_they_have_as_many_winners():
    one, other = plans((9, 3, 2), (8, 3, 1)), plans((12, 2, 1))
    assert alike([one, other]) == plans((8, 3, 1), (12, 2, 1))
