"""What the exercises on a given proof share: a list of rows, checked as far as the first gap or refusal."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from engine import Checker, InputError
from engine.checking.verdicts import Line
from engine.kernel.steps import REST, Conclude, Deduce, Otherwise, Suppose, premises_of
from engine.limits import MAX_LINE_LENGTH
from gridwidgets.presenters.boards import Values, board_scene
from gridwidgets.presenters.proof_scene import LineScene, line_scene
from lessons.exercises.presenters import AnswerPresenter, AnswerScene


class RowScene(TypedDict):
    line: LineScene
    state: Literal["accepted", "refused", "unchecked"]
    # What is imagined just after this line.
    ghosts: Values
    # Which gap this row is.
    gap: NotRequired[int]
    # It may be named as the flaw.
    suspect: NotRequired[bool]
    # It is the flaw, and the row below replaces it.
    struck: NotRequired[bool]
    # It came from the pool, and may be taken back.
    placed: NotRequired[bool]


class GivenProofScene(AnswerScene):
    rules: list[str]
    supposed: Values
    rows: list[RowScene]
    pool: list[RowScene]


class GivenProofPresenter(AnswerPresenter):
    bundle = "given-proof"

    def proof_scene(self, texts: Sequence[str]) -> GivenProofScene:
        """The rows for these lines, and the board as the lines that hold have left it."""
        rows = self.unchecked_rows(texts)
        checker = Checker(self.exercise.board, self.exercise.rules)
        for at, text in enumerate(texts):
            if not text:
                break
            line = checker.add(text)
            state: Literal["refused", "accepted"] = "refused" if line.problem else "accepted"
            rows[at] = {"line": line_scene(line), "state": state, "ghosts": checker.supposed}
            if line.problem:
                break
        # A refused line has its own message, so the verdict is told only when every line holds.
        holds = texts and all(row["state"] == "accepted" for row in rows)
        return {
            **super().scene(),
            "rules": list(self.exercise.rules),
            "board": board_scene(self.exercise.board, checker.board.cells),
            "supposed": checker.supposed,
            "rows": rows,
            "pool": [],
            "message": self.outcome.message if holds and not self.finished else "",
        }

    def unchecked_rows(self, texts: Sequence[str]) -> list[RowScene]:
        """What each line says, taken on trust: nothing here depends on whether it is valid."""
        rows: list[RowScene] = []
        # What has been claimed outside any block, and then in each case that is open.
        cases: list[Values] = [{}]
        for line in self.exercise.checker_after(texts).lines:
            del cases[line.depth + 1 :]
            if isinstance(line.step, Suppose | Otherwise):
                cases.append({})
            claims = _claims(line)
            cases[-1] |= claims
            cited: dict[str, list[str]] = (
                {cite.fact: [] for cite in premises_of(line.step)} if line.step else {}
            )
            scene: LineScene = {
                "id": line.number,
                "typed": line.typed,
                "depth": line.depth,
                "claimed": [*claims],
                "cited": cited,
            }
            ghosts = {name: mine for case in cases for name, mine in case.items()}
            rows.append({"line": scene, "state": "unchecked", "ghosts": ghosts})
        return rows


def one_line(text: str) -> str:
    if len(text) > MAX_LINE_LENGTH or len(text.strip().splitlines()) > 1:
        raise InputError("There is room for one line here.")
    return text.strip()


def _claims(line: Line) -> dict[str, bool]:
    if isinstance(line.step, Deduce | Conclude):
        return {square: mine for square, mine in line.step.claims if square != REST}
    return dict([line.step.claim]) if isinstance(line.step, Suppose) else {}
