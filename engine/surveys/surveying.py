"""`survey`: from what the caller asks for to a schedule, and from its batches to a Survey."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any

from engine.arguments import one_of, whole_number
from engine.dealing.sudomine.dealer import sudomine
from engine.dealing.sunflowers.dealer import sunflowers
from engine.dealing.sweeper.dealer import sweeper
from engine.errors import InputError
from engine.kernel.rules import RULES
from engine.surveys.batches import Batch, Generator
from engine.surveys.measures import Wanted, measures_for
from engine.surveys.progress import Progress, progress_for

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from engine.surveys.results import Survey

GENERATORS: dict[str, Generator] = {"sweeper": sweeper, "sudomine": sudomine, "sunflowers": sunflowers}
MAX_SETTINGS = 10_000
MAX_BOARDS = 100_000_000


def survey(
    generator: str | Generator,
    seeds: int | Iterable[int | str] = 100,
    *,
    measure: Wanted = (),
    executor: "Executor | None" = None,
    workers: int | None = None,
    progress: bool | Progress | None = None,
    **parameters: Any,
) -> "Survey":
    """Deal a board for every seed (0, 1, 2, … if `seeds` is a number) and every mix of the parameters.

    A parameter given as a list or a range takes each value in turn: `survey("sweeper", 500, mines=[10, 20])`.
    `measure` adds columns: "grade", "steps", "spread", "layout", or `{"name": function_of_a_puzzle}`. A long
    job uses all cores, or `workers` of them, or any `executor`. An interrupt gives what is done so far.
    """
    from engine.surveys.results import Collector
    from engine.surveys.scheduling import Schedule

    deal = generator if callable(generator) else GENERATORS[one_of("generator", generator, GENERATORS)]
    grid = {name: _values(name, given) for name, given in parameters.items()}
    seeds = _seeds(seeds)
    _check_plan(deal, grid, len(seeds))
    settings = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    workers = None if workers is None else whole_number("workers", workers, 1, 10_000)
    collector, show = Collector(settings, seeds), progress_for(progress)

    def keep(batch: Batch) -> None:
        collector.add(batch)
        if show:
            show(collector.rows, len(settings) * len(seeds))

    try:
        Schedule(deal, settings, measures_for(measure), seeds, keep).run(executor, workers)
    except KeyboardInterrupt:
        print(f"\nInterrupted. The survey keeps the {collector.rows:,} boards dealt so far.", file=sys.stderr)
    except Exception as error:
        if collector.rows > len(settings):
            error.survey = collector.survey()  # type: ignore[attr-defined]
            error.add_note(f"The {collector.rows:,} boards dealt so far are in this error's .survey.")
        raise
    return collector.survey()


def _values(name: str, given: Any) -> Sequence[Any]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return [given]
    if isinstance(given, range):
        return given
    # A set has no order of its own, and numpy's numbers are not plain ones.
    values = (
        sorted(given) if isinstance(given, set | frozenset) else getattr(given, "tolist", lambda: [*given])()
    )
    if name == "rules" and all(value in RULES for value in values):
        return [tuple(values)]
    return list(values)


def _seeds(seeds: int | Iterable[int | str]) -> Sequence[int | str]:
    if isinstance(seeds, str) or not isinstance(seeds, Iterable):
        return range(whole_number("seeds", seeds, 1, MAX_BOARDS))
    values = _values("seeds", seeds)
    if not isinstance(values, range) and not all(isinstance(seed, int | str) for seed in values):
        raise InputError("Each seed is a whole number or a word.")
    return values


def _check_plan(deal: Generator, grid: dict[str, Sequence[Any]], seeds: int) -> None:
    from inspect import Parameter, signature

    settings = prod(map(len, grid.values()))
    if not settings or not seeds:
        empty = next((name for name, values in grid.items() if not values), "seeds")
        raise InputError(f"{empty} has no values, so there is nothing to deal.")
    if settings > MAX_SETTINGS or settings * seeds > MAX_BOARDS:
        raise InputError(
            f"A survey has at most {MAX_SETTINGS:,} settings and {MAX_BOARDS:,} boards. "
            f"This one has {settings:,} and {settings * seeds:,}."
        )
    if "seed" in grid:
        raise InputError("Write seeds=, with how many or which: a survey deals a board for each.")
    known = signature(deal).parameters
    if not any(parameter.kind is Parameter.VAR_KEYWORD for parameter in known.values()):
        for name in "seed", *grid:
            if name not in known:
                raise InputError(
                    f"This generator takes no “{name}”. It takes {', '.join(known) or 'nothing'}."
                )
