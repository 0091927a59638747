"""Pictures of a survey.

Without matplotlib, as in a browser-only course, each shows its figures as a table.
"""

import io
from collections.abc import Callable
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.errors import InputError
from engine.grid import column_name
from engine.surveys.intervals import Estimate
from engine.surveys.results import Survey
from engine.surveys.tables import Table, label

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which stay apart for colour-blind readers. Each curve has its own marker too.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_MARKERS = "os^DvPX"
_WORDS = {
    "dealt": "boards dealt",
    "handed_back": "clues handed back",
    "exact": "exact matches",
    "seconds": "estimated seconds",
    "on_edge": "share of the mines on the edge",
    "touching": "mines that a mine touches",
}
WIDTH = 640

# A curve's points: where each is along the bottom, and its estimate.
Curve = list[tuple[Any, Estimate]]


class Plot:
    """Shows itself in a notebook.

    Its text is the table behind it, and `figure` is there to change or save.
    """

    def __init__(self, table: Table, draw: Callable[["Figure"], None]) -> None:
        self.table, self._draw = table, draw

    @cached_property
    def figure(self) -> "Figure":
        # A bare Figure, unlike one from pyplot, is not shown twice and not kept for ever.
        from matplotlib.figure import Figure

        figure = Figure(figsize=(6.4, 3.6), layout="constrained")
        self._draw(figure)
        return figure

    def png(self) -> bytes | None:
        """None if there is no matplotlib."""
        if find_spec("matplotlib") is None:
            return None
        picture = io.BytesIO()
        self.figure.savefig(picture, format="png", dpi=150, facecolor="white")
        return picture.getvalue()

    def __repr__(self) -> str:
        return repr(self.table)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if picture := self.png():
            return {"image/png": picture}, {"image/png": {"width": WIDTH}}
        return {"text/html": self.table._repr_html_()}, {}


def plot_means(survey: Survey, column: str, across: str | None = None, up: str | None = None) -> Plot:
    """A column's mean with its 95% interval, against one parameter, with a curve for each mix of the others.

    `across` is the first varied parameter unless you name another. `up` is the label up the side.
    """
    across = across or next(iter(survey.varied), None)
    if across is not None and across not in survey.settings[0]:
        raise InputError(
            f"“{across}” is not a parameter of this survey. It varies {', '.join(survey.varied) or 'none'}."
        )
    others = [name for name in survey.varied if name != across]
    curves: dict[str, Curve] = {}
    for setting, estimate in zip(survey.settings, survey.estimates(column), strict=True):
        curves.setdefault(_name(setting, others), []).append((setting[across] if across else "all", estimate))
    return plot_curves(curves, across or "", up or column)


def plot_curves(curves: dict[str, Curve], across: str, up: str) -> Plot:
    across, up = _words(across), _words(up)
    along = [place for curve in curves.values() for place, _ in curve]
    places = list(dict.fromkeys(map(label, sorted(along) if _are_numbers(along) else along)))
    columns = {across: places}
    for name, curve in curves.items():
        cells = {label(place): str(estimate) for place, estimate in curve}
        columns[name or up] = [cells.get(place, "") for place in places]

    def draw(figure: "Figure") -> None:
        axes = _axes(figure, across, up)
        for number, (name, curve) in enumerate(curves.items()):
            _draw_curve(axes, curve, name, number)
        if any(estimate.is_share for curve in curves.values() for _, estimate in curve):
            axes.set_ylim(-0.03, 1.03)
            axes.yaxis.set_major_formatter(lambda share, _: f"{share:.0%}")
        if any(curves):
            figure.legend(loc="outside upper center", ncols=2, frameon=False, fontsize="small")

    return Plot(Table(columns), draw)


def _draw_curve(axes: "Axes", curve: Curve, name: str, number: int) -> None:
    from matplotlib.ticker import MaxNLocator

    numeric = _are_numbers([place for place, _ in curve])
    curve = sorted(curve, key=lambda point: point[0]) if numeric else curve
    mean, low, high = np.array([estimate[:3] for _, estimate in curve]).T
    axes.errorbar(
        [place if numeric else label(place) for place, _ in curve],
        mean,
        np.nan_to_num([mean - low, high - mean], posinf=0),
        label=name,
        color=_COLOURS[number % len(_COLOURS)],
        marker=_MARKERS[number % len(_MARKERS)],
        markersize=5,
        capsize=3,
        linestyle="-" if numeric else "none",
    )
    if not numeric:
        axes.margins(x=0.5 / len(curve))
    elif all(isinstance(place, int) for place, _ in curve):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))


def plot_boards(survey: Survey, column: str) -> Plot:
    """A dot for every board, in a row for each setting. This shows the spread that a mean hides."""
    estimates, names = survey.estimates(column), _names(survey)
    values = [row[~np.isnan(row)] for row in (row.astype(float) for row in survey.by_setting(column))]
    ends = {"lowest": np.min, "highest": np.max}
    columns = {", ".join(survey.varied): names, f"mean {column}": list(map(str, estimates))}
    columns |= {end: [f"{find(row):g}" if len(row) else "-" for row in values] for end, find in ends.items()}

    def draw(figure: "Figure") -> None:
        axes = _axes(figure, f"{_words(column)} (black: the mean and its 95% interval)", "")
        for place, (row, estimate) in enumerate(zip(values, estimates, strict=True)):
            # Equal values would hide each other on one line.
            heights = place + np.arange(len(row)) * 0.618034 % 1 * 0.5 - 0.35
            axes.plot(row, heights, ".", color=_COLOURS[place % len(_COLOURS)], alpha=0.5)
            margins = np.nan_to_num(
                [[estimate.mean - estimate.low], [estimate.high - estimate.mean]], posinf=0
            )
            axes.errorbar(
                estimate.mean, place + 0.3, xerr=margins, color="black", marker="d", markersize=4, capsize=2
            )
        axes.set_yticks(range(len(names)), names)
        axes.invert_yaxis()

    return Plot(Table(columns), draw)


def plot_mines(survey: Survey) -> Plot:
    """How often each square holds a mine, with a map for each setting.

    The survey needs `measure="layout"`.
    """
    maps = {
        name: _mine_shares(layouts)
        for name, column in zip(_names(survey), survey.by_setting("layout"), strict=True)
        if (layouts := [layout for layout in column if layout])
    }
    if not 1 <= len(maps) <= 12:
        raise InputError(f"Maps are for 1 to 12 settings that have boards, and this survey has {len(maps)}.")
    rows = [(name, y, row) for name, shares in maps.items() for y, row in enumerate(shares)]
    columns = {"": [f"{name} row {y + 1}" for name, y, _ in rows]}
    for x in range(max(len(row) for _, _, row in rows)):
        columns[column_name(x)] = [f"{row[x]:.0%}" if x < len(row) else "" for _, _, row in rows]

    def draw(figure: "Figure") -> None:
        most, across = max(shares.max() for shares in maps.values()), min(len(maps), 4)
        for place, (name, shares) in enumerate(maps.items(), start=1):
            axes = figure.add_subplot(-(-len(maps) // across), across, place, title=name)
            image = axes.imshow(shares, vmin=0, vmax=most, cmap="magma")
            height, width = shares.shape
            xs, ys = range(0, width, width // 13 + 1), range(0, height, height // 13 + 1)
            axes.set_xticks(xs, map(column_name, xs), fontsize="small")
            axes.set_yticks(ys, (str(y + 1) for y in ys), fontsize="small")
        figure.colorbar(image, ax=figure.axes, shrink=0.7, format="{x:.0%}", label="boards with a mine here")

    return Plot(Table(columns), draw)


def _mine_shares(layouts: list[str]) -> Any:
    squares = np.frombuffer("/".join([*layouts, ""]).encode(), np.uint8)
    rows = squares.reshape(len(layouts), layouts[0].count("/") + 1, -1)
    return (rows[:, :, :-1] == ord("*")).mean(axis=0)


def _axes(figure: "Figure", across: str, up: str) -> "Axes":
    axes = figure.add_subplot(xlabel=across, ylabel=up, axisbelow=True)
    axes.grid(color="#e4e4e4")
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _are_numbers(places: list[Any]) -> bool:
    return all(isinstance(place, int | float) for place in places)


def _words(name: str) -> str:
    return _WORDS.get(name, name.replace("_", " "))


def _name(setting: dict[str, Any], parameters: list[str]) -> str:
    """Words explain themselves, and a number needs its parameter."""
    return "; ".join(
        f"{_words(name)} {setting[name]}" if isinstance(setting[name], int | float) else label(setting[name])
        for name in parameters
    )


def _names(survey: Survey) -> list[str]:
    varied = survey.varied
    return [_name(setting, varied) for setting in survey.settings]
