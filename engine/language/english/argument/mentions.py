"""Which fact a sentence means by "the 2", "the top row" or "the corner 1". Only where they lie can decide."""

from collections.abc import Collection, Iterator, Sequence, Set
from itertools import combinations, islice, product

from engine.grid import Grid, column_name, square_position
from engine.kernel.judge import Kernel
from engine.kernel.steps import Cite
from engine.language.english.statements import Mention
from engine.language.reading import BLANK

_MOST_TRIED = 500
# On a board with more squares than this, "the 2" is looked for only near the squares that the line names.
_SMALL_BOARD = 100


def names_for(
    mentions: Sequence[Mention], claimed: Set[str], near: Collection[str], kernel: Kernel, grid: Grid
) -> dict[Mention, tuple[str, ...]]:
    """The facts that each mention stands for. BLANK where more than one would fit, or none."""
    named = [mention.name for mention in mentions if mention.name]
    names: dict[Mention, tuple[str, ...]] = {}
    options: dict[Mention, list[str]] = {}
    for mention in mentions:
        fitting = _candidates(mention, claimed, [*claimed, *named, *near], kernel, grid)
        fitting = [name for name in fitting if name in named] or fitting
        is_line = mention.is_line or mention.name in grid.lines
        if is_line and len(mentions) > 1 and kernel.facts.keys().isdisjoint(fitting):
            names[mention] = ()  # On this board, "the top row" only says where.
        elif mention.plural:
            pair = _only_choice([fitting, fitting], claimed, kernel) if len(fitting) > 2 else fitting
            names[mention] = tuple(pair) if len(pair) == 2 else (BLANK,)
        else:
            options[mention] = fitting or [BLANK]
    choice = _only_choice(list(options.values()), claimed, kernel)
    for place, (mention, fitting) in enumerate(options.items()):
        names[mention] = (choice[place] if choice else fitting[0] if len(fitting) == 1 else BLANK,)
    return names


def _candidates(
    mention: Mention, claimed: Set[str], near: Collection[str], kernel: Kernel, grid: Grid
) -> list[str]:
    if mention.name:
        return [mention.name]
    if mention.is_line:
        lines = [name for name in _lines(mention, grid) if name in kernel.facts]
        return [name for name in lines if not claimed.isdisjoint(grid.lines[name])] or lines
    squares: Sequence[str] = grid.names
    if len(squares) > _SMALL_BOARD and (around := _around(near, grid)):
        squares = sorted(around, key=grid.index.__getitem__)
    fitting = [name for name in squares if name in kernel.facts and kernel.facts[name].mines == mention.value]
    for word in sorted(mention.where):
        fitting = _furthest(fitting, word, grid)
    return [name for name in fitting if kernel.need(Cite(name)).squares] or fitting


def _only_choice(options: Sequence[Sequence[str]], claimed: Set[str], kernel: Kernel) -> Sequence[str]:
    """One fact from each list, if just one choice has them bear on each other and on the claimed squares."""
    choices = list(islice(product(*options), _MOST_TRIED))
    fitting = {frozenset(choice): choice for choice in choices if _bear_on(set(choice), claimed, kernel)}
    return next(iter(fitting.values())) if len(fitting) == 1 and len(choices) < _MOST_TRIED else ()


def _bear_on(facts: set[str], claimed: Set[str], kernel: Kernel) -> bool:
    rooms = [kernel.need(Cite(fact)).squares for fact in facts if fact in kernel.facts]
    links = sum(not first.isdisjoint(second) for first, second in combinations(rooms, 2))
    return links >= len(rooms) - 1 and all(sum(square in room for room in rooms) == 1 for square in claimed)


def _around(squares: Collection[str], grid: Grid) -> set[str]:
    """As far as a fact can lie that shares a square with one that touches these."""
    reached = {square for square in squares if square in grid.index}
    for _ in range(3):
        reached |= {near for square in reached for near in grid.neighbours(square)}
    return reached


def _lines(mention: Mention, grid: Grid) -> Iterator[str]:
    is_row = "row" in mention.where
    size = grid.height if is_row else grid.width
    places: Sequence[int] = range(size)
    if mention.value:
        places = [mention.value - 1]
    elif mention.where & {"top", "upper", "left", "left_hand", "leftmost"}:
        places = [0]
    elif mention.where & {"middle", "centre", "center", "central"}:
        places = range((size - 1) // 2, size // 2 + 1)
    elif len(mention.where) > 1:
        places = [size - 1]
    return (f"row {place + 1}" if is_row else f"column {column_name(place)}" for place in places)


def _furthest(names: list[str], word: str, grid: Grid) -> list[str]:
    """Those that best deserve a word such as "top" or "corner". Other words narrow nothing."""

    def distance(name: str) -> int:
        x, y = square_position(name)
        across, down = min(x, grid.width - 1 - x), min(y, grid.height - 1 - y)
        ways = {
            ("top", "upper", "up_top"): y,
            ("bottom", "lower"): -y,
            ("left", "left_hand", "leftmost"): x,
            ("right", "right_hand", "rightmost"): -x,
            ("corner",): across + down,
            ("edge", "wall", "side"): min(across, down),
            ("middle", "centre", "center", "central"): -across - down,
        }
        return next((far for words, far in ways.items() if word in words), 0)

    best = min(map(distance, names), default=0)
    return [name for name in names if distance(name) == best]
