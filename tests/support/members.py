"""A few people, and evenings for them to play in."""

from tests.support.club import pair_id, play_board, start
from tournament.actions.names import name_player, save_player

# By board and table. Pair 1 scores 100% and 50% declaring, making one, and 50% defending.
CONTRACTS = (
    ("4S N =", "3S N +1", "4S N -1"),
    ("3NT S -1", "3NT S =", "3NT S -2"),
    ("2H E -1", "2H E =", "2H E -2"),
)


def member(club, name, **details):
    return save_player(club, None, None, name=name, **details)


def evening(club, *pairs, name="Thursday Pairs", results=CONTRACTS):
    """The pairs are numbered from 1, and each is its players or the names to type."""
    event = start(club, name=name)
    for number, players in enumerate(pairs, 1):
        for position, who in enumerate(players):
            name_player(event, None, pair_id(event, number), position, who)
    for board, texts in enumerate(results, 1):
        play_board(event, board, texts)
    return event
