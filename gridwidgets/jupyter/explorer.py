"""Surveys by slider. Each change adds a curve, and the last few stay for comparison."""

from collections.abc import Callable
from html import escape
from typing import Any, NamedTuple

import ipywidgets

import engine
from engine.kernel.rules import RULES
from engine.surveys.measures import Wanted
from engine.surveys.results import Survey
from gridwidgets.jupyter.plots import WIDTH, Curve, plot_curves
from gridwidgets.presenters.placeholder import placeholder_html

_KEPT = 4
_RULE_SETS = {
    "done, full": RULES[:2],
    "up to subset": RULES[:3],
    "up to overlap": RULES[:4],
    "all seven": RULES,
}


class Question(NamedTuple):
    """`ask` turns the sliders' size and choice into a survey's parameters, the last of which goes along the
    bottom.
    """

    game: str
    sizes: range
    size: int
    choice: str
    choices: tuple[str, ...]
    ask: Callable[[int, str], dict[str, Any]]
    across: str
    column: str
    up: str
    measure: Wanted = ()
    boards: int = 100


def _densities(size: int, **parameters: Any) -> dict[str, Any]:
    mines = sorted({size * size * percent // 100 for percent in range(4, 33, 4)})
    return {"width": size, "height": size, **parameters, "mines": mines}


_DENSITY = "mines, as % of the squares"
QUESTIONS = {
    "How many random boards need no guess?": Question(
        "sweeper",
        range(6, 21),
        9,
        "Rules",
        tuple(_RULE_SETS),
        lambda size, rules: _densities(size, rules=_RULE_SETS[rules], method="reject", attempts=1),
        _DENSITY,
        "dealt",
        "boards that need no guess",
    ),
    "How many mines must a repair move?": Question(
        "sweeper",
        range(6, 21),
        9,
        "Rules",
        tuple(_RULE_SETS)[:3],
        lambda size, rules: _densities(size, rules=_RULE_SETS[rules]),
        _DENSITY,
        "repairs",
        "mines moved",
    ),
    "What does handing back a clue do?": Question(
        "sudomine",
        range(5, 9),
        6,
        "Mines a line",
        ("1", "2", "3"),
        lambda size, mines: {
            "tier": "deep-cut",
            "size": size,
            "per_line": int(mines),
            "handed_back": range(0, 9, 2),
        },
        "clues handed back",
        "seconds",
        "estimated seconds to solve",
        "grade",
        20,
    ),
    "What makes Sunflowers take longer?": Question(
        "sunflowers",
        range(6, 15),
        8,
        "Show",
        ("seconds", "score", "clues", "attempts"),
        lambda size, _: {"size": size, "tier": ["easy", "medium", "hard", "extreme", "insane"]},
        "tier",
        "",
        "",
        "grade",
        10,
    ),
}


class Explorer(ipywidgets.VBox):  # type: ignore[misc]
    """Choose a question, and move the sliders. `survey` is the latest survey, to go on with in code."""

    def __init__(self) -> None:
        wide = {"style": {"description_width": "9em"}, "layout": {"width": "36em", "max_width": "98%"}}
        self.question = ipywidgets.Dropdown(description="Question", options=list(QUESTIONS), **wide)
        self.size = ipywidgets.IntSlider(description="Squares a side", continuous_update=False, **wide)
        self.choice = ipywidgets.SelectionSlider(options=[""], continuous_update=False, **wide)
        self.boards = ipywidgets.SelectionSlider(
            description="Boards a point",
            options=[10, 20, 50, 100, 200, 500, 1000],
            continuous_update=False,
            **wide,
        )
        self.bar = ipywidgets.FloatProgress(description="Dealt", max=1, **wide)
        self.picture = ipywidgets.Image(format="png", layout={"width": f"{WIDTH}px", "max_width": "100%"})
        self.figures = ipywidgets.HTML()
        super().__init__(
            [self.question, self.size, self.choice, self.boards, self.bar, self.picture, self.figures]
        )
        self.survey: Survey | None = None
        self.curves: dict[str, Curve] = {}
        self._up, self._setting_up = "", False
        self.question.observe(self._start, "value")
        for slider in self.size, self.choice, self.boards:
            slider.observe(self._explore, "value")
        self._start()

    def _start(self, _: object = None) -> None:
        question, self._setting_up = QUESTIONS[self.question.value], True
        with self.size.hold_trait_notifications():
            self.size.min, self.size.max, self.size.value = (
                question.sizes[0],
                question.sizes[-1],
                question.size,
            )
        self.choice.description, self.choice.options = question.choice, question.choices
        self.choice.index, self.boards.value = 0, question.boards
        self._setting_up = False
        self._explore()

    def _explore(self, _: object = None) -> None:
        if self._setting_up:
            return
        try:
            self._add_curve(QUESTIONS[self.question.value], self.size.value, self.choice.value)
        except Exception as error:
            # An exception in a slider's callback would show nowhere.
            self.figures.value = f'<p role="alert">That did not work: {escape(str(error))}</p>'

    def _add_curve(self, question: Question, size: int, choice: str) -> None:
        parameters, column, up = question.ask(size, choice), question.column or choice, question.up or choice
        self.survey = survey = engine.survey(
            question.game, self.boards.value, measure=question.measure, progress=self._progress, **parameters
        )
        if up != self._up:
            self.curves, self._up = {}, up
        *_, across = parameters
        places = [100 * value / size**2 if across == "mines" else value for value in parameters[across]]
        chosen = f", {question.choice.lower()} {choice}" if question.column else ""
        name = f"{size}×{size}{chosen}, {self.boards.value} boards"
        self.curves.pop(name, None)
        self.curves[name] = [
            (round(place, 1) if isinstance(place, float) else place, estimate)
            for place, estimate in zip(places, survey.estimates(column), strict=True)
        ]
        self.curves = dict(list(self.curves.items())[-_KEPT:])
        plot = plot_curves(self.curves, question.across, up)
        picture, table = plot.png(), plot.table._repr_html_()
        self.picture.value, self.picture.layout.display = picture or b"", None if picture else "none"
        self.figures.value = (
            f"<details{'' if picture else ' open'}><summary>The figures: {escape(up)}, "
            "with 95% intervals</summary>"
            f'<div class="jp-RenderedHTMLCommon">{table}</div></details>'
        )

    def _progress(self, done: int, total: int) -> None:
        self.bar.value = done / total

    def __repr__(self) -> str:
        return "<Explorer: surveys by slider>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        placeholder = placeholder_html("The survey explorer", "Choose a question, and move the sliders.")
        return {**super()._repr_mimebundle_(**options), "text/plain": repr(self), "text/html": placeholder}
