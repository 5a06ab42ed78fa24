"""The search for a fair one-winner movement, one short attempt at a time.

An attempt depends only on the seed and on the progress so far. So a search can be stopped, carried
in a web page and resumed, and it always ends with the same movement.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from random import Random
from typing import TextIO, TypeAlias

from movements.designs.annealing import anneal
from movements.designs.arranging import arrange
from movements.designs.joint import MOST_JOINT_PAIRS, joint_design
from movements.designs.layout import Layout, fewest_copies, seats_of
from movements.designs.odd import with_best_phantom, with_phantom, with_rover
from movements.designs.shipped import design_layout, designs
from movements.designs.small import MOST_SMALL_GAMES, MOST_SMALL_PAIRS, small_design
from movements.designs.symmetric import Symmetry, from_squares, grow, symmetries
from movements.fairness import balance
from movements.schedule import MovementError

FEWEST_PAIRS, MOST_PAIRS = 4, 80
FEWEST_ROUNDS, MOST_ROUNDS = 3, 27
USUAL_ATTEMPTS = 40
_BAR_WIDTH = 30
_SWEEPS, _FINAL_SWEEPS = 80, 400

# A way of making a valid movement, which may fail.
_Source: TypeAlias = Callable[[Random], Layout | None]


@dataclass(frozen=True)
class Progress:
    """The attempts made, the fairest movement among them, and which source gave it."""

    done: int = 0
    layout: Layout | None = None
    balance: Fraction = Fraction(0)
    source: int | None = None


@dataclass(frozen=True)
class Search:
    """Every pair plays each of `rounds` sets, but for a sit-out, using at most `copies` of each."""

    pairs: int
    rounds: int
    copies: int
    seed: int = 1
    attempts: int = USUAL_ATTEMPTS

    def __post_init__(self) -> None:
        if not FEWEST_PAIRS <= self.pairs <= MOST_PAIRS:
            raise MovementError(
                "field-size", pairs=self.pairs, fewest=FEWEST_PAIRS, most=MOST_PAIRS
            )
        if not FEWEST_ROUNDS <= self.rounds <= MOST_ROUNDS:
            raise MovementError("search-rounds", fewest=FEWEST_ROUNDS, most=MOST_ROUNDS)
        if self.copies < (fewest := fewest_copies(self.pairs, self.rounds)):
            raise MovementError(
                "search-copies", pairs=self.pairs, rounds=self.rounds, fewest=fewest
            )

    def run(self, progress: Progress | None = None) -> Iterator[Progress]:
        """The progress after each attempt. The last has its rounds and tables put in order."""
        progress = progress or Progress()
        while progress.done < self.attempts:
            progress = replace(self._attempt(progress), done=progress.done + 1)
            if progress.done == self.attempts and progress.layout:
                progress = replace(progress, layout=arrange(progress.layout))
            yield progress

    def run_with_bar(self, terminal: TextIO) -> Layout | None:
        """The movement found, if any, with a progress bar drawn meanwhile."""
        progress = Progress()
        for progress in self.run():
            filled = "#" * (_BAR_WIDTH * progress.done // self.attempts)
            quality = f" Qf {float(progress.balance):.2f}" if progress.layout else ""
            bar = f"\r[{filled:.<{_BAR_WIDTH}}] {progress.done}/{self.attempts}{quality}"
            print(bar, end="", file=terminal, flush=True)
        print(file=terminal)
        return progress.layout

    def _attempt(self, progress: Progress) -> Progress:
        """Try every source, then favour the best one, and at the end polish the best movement."""
        if progress.balance == 100:
            return progress
        random = Random(f"{self.seed}:{progress.done}")
        source, sweeps = progress.source, _FINAL_SWEEPS
        if progress.done == 0 and self._ready_made:
            layout: Layout | None = self._ready_made
        elif progress.layout and progress.done >= 0.85 * self.attempts:
            layout = progress.layout
        elif self._sources:
            if source is None or progress.done <= len(self._sources):
                source = progress.done % len(self._sources)
            elif random.random() < 0.4:
                source = random.randrange(len(self._sources))
            layout, sweeps = self._sources[source](random), _SWEEPS
        else:
            layout = None
        if layout is None:
            return progress
        layout = anneal(layout, sweeps, random)
        quality = balance(seats_of(layout))
        if progress.layout and quality <= progress.balance:
            return progress
        return Progress(progress.done, layout, quality, source)

    @cached_property
    def _ready_made(self) -> Layout | None:
        """The fairest movement that needs no search, which the search must therefore equal."""
        pairs, rounds = self.pairs, self.rounds
        layouts: list[Layout | None] = [from_squares(pairs, rounds)]
        layouts += [
            design_layout(d.name) for d in designs(pairs, rounds) if d.copies <= self.copies
        ]
        for larger in designs(pairs + 1, rounds) if pairs % 2 else ():
            layouts.append(with_best_phantom(design_layout(larger.name), self.copies))
        return max(filter(None, layouts), key=lambda each: balance(seats_of(each)), default=None)

    @cached_property
    def _sources(self) -> list[_Source]:
        pairs, rounds, copies = self.pairs, self.rounds, self.copies
        sources: list[_Source] = []
        if pairs <= MOST_SMALL_PAIRS and pairs // 2 * rounds <= MOST_SMALL_GAMES:
            sources.append(partial(small_design, pairs, rounds, copies))
        if pairs <= MOST_JOINT_PAIRS:
            sources.append(partial(joint_design, pairs, rounds, copies))
        if pairs % 2:
            smaller, larger = symmetries(pairs - 1, rounds)[:1], symmetries(pairs + 1, rounds)[:1]
            sources += [partial(_with_rover, each, copies) for each in smaller if each.halves]
            sources += [partial(_with_any_phantom, each, copies) for each in larger]
        return sources + [partial(grow, each, copies) for each in symmetries(pairs, rounds)]


def _with_rover(symmetry: Symmetry, copies: int, random: Random) -> Layout | None:
    layout = grow(symmetry, copies, random)
    return layout and with_rover(layout, random)


def _with_any_phantom(symmetry: Symmetry, copies: int, random: Random) -> Layout | None:
    if fewest_copies(symmetry.pairs, symmetry.rounds) > copies:
        return None
    layout = grow(symmetry, copies, random)
    return layout and with_phantom(layout, random.randint(1, symmetry.pairs))
