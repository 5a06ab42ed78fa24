"""Adds to the catalogue: `python -m movements.designs --help`. No line is ever replaced."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from movements.designs.arranging import arrange
from movements.designs.comfort import comfort
from movements.designs.layout import Layout, fewest_copies, layout_of, pair_count, seats_of
from movements.designs.search import USUAL_ATTEMPTS, Search
from movements.designs.shipped import CATALOGUE, catalogue_line, describe, read_catalogue
from movements.schedule import Seating
from movements.verifier import verify


def main(arguments: list[str]) -> None:
    options = _parser().parse_args(arguments)
    try:
        for layout in options.source(options):
            print(_add(layout, options.catalogue, options.shakes), flush=True)
    except (OSError, ValueError) as error:
        sys.exit(str(error))


def _parser() -> ArgumentParser:
    parser = ArgumentParser("python -m movements.designs", allow_abbrev=False)
    parser.add_argument("--catalogue", type=Path, default=CATALOGUE)
    parser.add_argument("--shakes", type=int, default=15, help="more finds shorter walks")
    commands = parser.add_subparsers(required=True)
    search = commands.add_parser(
        "search", help="search one size, and add the result if it is better"
    )
    search.add_argument("--pairs", type=int, required=True)
    search.add_argument("--rounds", type=int, required=True)
    search.add_argument("--copies", type=int)
    search.add_argument("--seed", type=int, default=1)
    search.add_argument("--attempts", type=int, default=USUAL_ATTEMPTS)
    search.set_defaults(source=_searched)
    adopt = commands.add_parser("adopt", help='add better movements from {"seats": [...]} files')
    adopt.add_argument("files", type=Path, nargs="+")
    adopt.set_defaults(source=_adopted)
    return parser


def _searched(options: Namespace) -> Iterator[Layout]:
    copies = options.copies or fewest_copies(options.pairs, max(options.rounds, 1))
    search = Search(options.pairs, options.rounds, copies, options.seed, options.attempts)
    if (layout := search.run_with_bar(sys.stderr)) is None:
        raise ValueError("Nothing was found. Try more attempts, or another copy of the boards.")
    yield layout


def _adopted(options: Namespace) -> Iterator[Layout]:
    for path in options.files:
        try:
            listed = json.loads(path.read_bytes())["seats"]
            seats = [Seating(**seat | {"boards": tuple(seat["boards"])}) for seat in listed]
            layout = layout_of(seats)
        except (LookupError, TypeError, ValueError) as error:
            raise ValueError(f"{path} does not hold a movement's seats: {error!r}") from error
        yield layout


def _add(layout: Layout, catalogue: Path, shakes: int) -> str:
    """A design earns a name by being fairer than all that need no more copies."""
    if errors := [finding for finding in verify(seats_of(layout)) if finding.fault.is_error]:
        raise ValueError(f"The movement is not valid: {errors[0]}")
    size = pair_count(layout), len(layout)
    rivals = [d for d, _ in read_catalogue(catalogue).values() if (d.pairs, d.rounds) == size]
    found = describe(f"{size[0]}p{size[1]}r-{len(rivals) + 1}", layout)
    summary = f"Qf {float(found.balance):.2f}, copies {found.copies}"
    for rival in rivals:
        if rival.copies <= found.copies and rival.balance >= found.balance:
            return f"Not added: {summary} is no better than {rival.name}"
    arranged = arrange(layout, shakes)
    with catalogue.open("a", encoding="ascii", newline="\n") as file:
        print(catalogue_line(describe(found.name, arranged), arranged), file=file)
    before, after = comfort(layout), comfort(arranged)
    return (
        f"Added {found.name}: {summary}; stationary {before.stationary} -> {after.stationary}, "
        f"walk {float(before.walk):.2f} -> {float(after.walk):.2f}, simple board moves "
        f"{float(before.simple_board_moves):.0%} -> {float(after.simple_board_moves):.0%}"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
