"""A verdict as plain text, for a terminal or a notebook."""

from engine import phrases
from engine.board import Board
from engine.checking.verdicts import Verdict
from engine.grid import column_name

_DEEPEST_INDENT = 20


def report(verdict: Verdict) -> str:
    """Each line as it was read, with its mark and any advice, and then a summary."""
    rows = []
    margin = len(str(len(verdict.lines)))
    problems = {problem.line: problem for problem in reversed(verdict.problems)}
    for line in verdict.lines:
        problem = problems.pop(line.number, None)
        if not (line.step or problem or line.note):
            continue
        text = "  " * min(line.depth, _DEEPEST_INDENT) + (line.reading or printable(line.typed.strip()[:400]))
        rows.append(f"{'✗' if problem else '✓' if line.step else '·'} {line.number:>{margin}}  {text}")
        if problem or line.note:
            rows.append(" " * (margin + 4) + (printable(str(problem)) if problem else line.note))
    return "\n".join([*rows, *(f"✗ {problem}" for problem in problems.values()), summary(verdict)])


def summary(verdict: Verdict) -> str:
    found = [
        phrases.are(names, mine) for names, mine in ((verdict.mines, True), (verdict.safe, False)) if names
    ]
    proved = f"Proved: {'; '.join(found)}." if found else "Nothing is proved."
    if verdict.ok:
        return f"Every line is valid. {proved}" if verdict.proof else proved
    return f"{phrases.plural(len(verdict.problems), 'problem')}. {proved}"


def board_with_coordinates(board: Board) -> str:
    """What is visible, under column letters and beside row numbers. `Board.parse` reads this too."""
    margin, pitch = len(str(board.height)), len(column_name(board.width - 1)) + 1
    settings = str(board.visible()).splitlines()[: -board.height]
    rows = [" " * margin + "".join(f"{column_name(x):>{pitch}}" for x in range(board.width))]
    for y in range(board.height):
        cells = board.cells[y * board.width : (y + 1) * board.width]
        rows.append(f"{y + 1:>{margin}}" + "".join(f"{cell:>{pitch}}" for cell in cells))
    return "\n".join(settings + rows)


def printable(text: str) -> str:
    """A learner's line must not send escape codes to a teacher's terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
