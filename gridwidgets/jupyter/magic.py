"""`%%proof BOARD [RULES]`: check the proof in a notebook cell, and show the result as plain output."""

from html import escape
from importlib.metadata import entry_points
from typing import TYPE_CHECKING

import engine
from engine.board_text import board_with_coordinates
from engine.checking.verdicts import Line, Problem, Verdict, summary
from engine.drawing import board_svg
from gridwidgets.presenters.placeholder import svg_image

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

_USAGE = "Name a board after %%proof, and the rules if you like: %%proof board done full"


class CheckedCell:
    """A verdict, as HTML for people and as plain text for nbval. `.verdict` is the verdict itself."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict

    def __repr__(self) -> str:
        return f"{board_with_coordinates(self.verdict.board)}\n\n{self.verdict!r}"

    def _repr_html_(self) -> str:
        return verdict_html(self.verdict)


def verdict_html(verdict: Verdict) -> str:
    """The board after the proof, with the first problem drawn on it, beside the marked lines."""
    problems = {problem.line: problem for problem in reversed(verdict.problems)}
    picture = board_svg(verdict.board)
    if verdict.lines and verdict.problems:
        first = verdict.problems[0]
        cited = verdict.lines[first.line - 1].cited
        picture = board_svg(verdict.board, lit=set(first.squares), ringed=cited, ghosts=first.counterexample)
    rows = [_row(line, problems.pop(line.number, None)) for line in verdict.lines]
    rows += [f"<div>✗ {escape(problem.message)}</div>" for problem in problems.values()]
    return (
        # The class keeps MathJax from reading a learner's dollar signs as mathematics.
        '<div class="tex2jax_ignore mathjax_ignore" style="display:flex;flex-wrap:wrap;gap:1.5em">'
        f'<div>{svg_image(picture, "The board")}</div><div style="flex:1 1 20em">{"".join(rows)}'
        f"<p><b>{escape(summary(verdict))}</b></p></div></div>"
    )


def _row(line: Line, problem: Problem | None) -> str:
    if not (line.step or problem or line.note):
        return ""
    mark, colour = ("✗", "--jp-error-color1,#b3261e") if problem else ("✓", "--jp-success-color1,#1d7136")
    mark = mark if line.step or problem else "·"
    remark = problem.message if problem else line.note
    suggestion = f"<pre>{escape(problem.suggestion)}</pre>" if problem and problem.suggestion else ""
    indent = 1.5 * min(line.depth, 10)
    return (
        f'<div style="margin:0 0 .4em {indent}em"><b style="color:var({colour})">{mark}</b> '
        f"<small>{line.number}</small> <code>{escape(line.reading or line.typed.strip())}</code>"
        + (f'<div style="margin-left:1.5em">{escape(remark)}{suggestion}</div>' if remark else "")
        + "</div>"
    )


def _named(name: str, variables: dict[str, object]) -> object:
    """A variable, or a board from an installed collection, such as `example:corner`."""
    if name in variables:
        return variables[name]
    collection, colon, member = name.partition(":")
    for found in entry_points(group="gridproof.boards", name=collection) if colon else ():
        return found.load()(member)
    raise engine.InputError(
        f"There is no board called {name} yet. Run the cell that makes it." if name else _USAGE
    )


def check_cell(line: str, cell: str, variables: dict[str, object]) -> CheckedCell:
    """The first word names a board, board text or a thing with a `.board`. It is never evaluated."""
    name, _, rules = line.partition("#")[0].strip().partition(" ")
    source = _named(name, variables)
    board = engine.read(source) if isinstance(source, str) else getattr(source, "board", source)
    if not isinstance(board, engine.Board):
        raise engine.InputError(f"{name} is not a board. {_USAGE}")
    return CheckedCell(
        engine.check(board, cell, rules.strip().removeprefix("rules=") or getattr(source, "rules", None))
    )


def load_ipython_extension(shell: "InteractiveShell") -> None:
    from IPython.core.error import UsageError
    from IPython.core.magic import no_var_expand

    @no_var_expand
    def proof(line: str, cell: str) -> CheckedCell:
        """%%proof BOARD [RULES]: check the proof that fills this cell."""
        try:
            return check_cell(line, cell, shell.user_ns)
        except engine.GridproofError as error:
            raise UsageError(str(error)) from None

    shell.register_magic_function(proof, "cell")
