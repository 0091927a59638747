"""Exercises on a proof that is given: fill its gaps, put it in order, or find its flaw.

Each shows a list of rows. Lines are checked from the top as far as the first gap or the first refusal.
"""

from collections import Counter
from collections.abc import Sequence

from engine import Checker, InputError
from engine.arguments import whole_number
from engine.checking.verdicts import Line
from engine.kernel.steps import REST, Conclude, Deduce, Otherwise, Suppose, premises_of
from engine.limits import MAX_LINE_LENGTH
from engine.view import NUMBERS
from gridwidgets.base import Scene, move
from gridwidgets.proof_widget import board_scene, line_scene
from lessons.exercises.answers import accused_line, checked, first_flaw
from lessons.exercises.model import GAP
from lessons.playing.answering import AnswerWidget


class GivenProof(AnswerWidget):
    bundle = "given-proof"

    def _proof_scene(self, texts: Sequence[str]) -> Scene:
        """The rows for these lines, and the board as the lines that hold have left it."""
        rows = _unchecked_rows(checked(self.exercise, texts))
        checker = Checker(self.exercise.board, self.exercise.rules)
        for at, text in enumerate(texts):
            if not text:
                break
            line = checker.add(text)
            state = "refused" if line.problem else "accepted"
            rows[at] = {"line": line_scene(line), "state": state, "ghosts": checker.supposed}
            if line.problem:
                break
        # A refused line has its own message, so the verdict is told only when every line holds.
        holds = texts and all(row["state"] == "accepted" for row in rows)
        return super().scene() | {
            "kind": self.exercise.kind,
            "rules": list(self.exercise.rules),
            "board": board_scene(self.exercise.board, checker.board.cells),
            "supposed": checker.supposed,
            "rows": rows,
            "pool": [],
            "message": self.outcome.message if holds and not self.finished else "",
        }


class FillTheGaps(GivenProof):
    @property
    def _fills(self) -> list[str]:
        gaps = self.exercise.proof.count(GAP)
        return [*self.answer, *[""] * gaps][:gaps]

    @move
    def fill(self, gap: int, text: str) -> None:
        """Write a line in a gap. The first gap is 0."""
        fills = self._fills
        fills[whole_number("gap", gap, 0, len(fills) - 1)] = _one_line(text)
        self.answer = tuple(fills)

    def scene(self) -> Scene:
        places = [at for at, line in enumerate(self.exercise.proof) if line == GAP]
        fills = dict(zip(places, self._fills, strict=True))
        scene = self._proof_scene([fills.get(at, line) for at, line in enumerate(self.exercise.proof)])
        for gap, at in enumerate(places):
            scene["rows"][at]["gap"] = gap
        return scene


class PutInOrder(GivenProof):
    @property
    def pool(self) -> list[str]:
        """The lines that have no place yet."""
        return list((Counter(self.exercise.proof) - Counter(self.answer)).elements())

    @move
    def place(self, text: str) -> None:
        """Put a line of the pool next."""
        if text in self.pool:
            self.answer = (*self.answer, text)

    @move
    def take_back(self, text: str) -> None:
        if text in self.answer:
            last = max(at for at, line in enumerate(self.answer) if line == text)
            self.answer = self.answer[:last] + self.answer[last + 1 :]

    def scene(self) -> Scene:
        scene = self._proof_scene(self.answer)
        pool = [_unchecked_rows(checked(self.exercise, [text]))[0] for text in self.pool]
        return scene | {"pool": pool, "message": "" if pool else scene["message"]}


class FindTheFlaw(GivenProof):
    @move
    def accuse(self, number: int) -> None:
        """Name the first line that is not valid. The first line is 1."""
        self.answer = (str(whole_number("number", number, 1, len(self.exercise.proof))),)

    @move
    def fill(self, text: str, gap: int = 0) -> None:
        """Write the line that mends the flaw, once it is found."""
        if self.answer:
            self.answer = (self.answer[0], _one_line(text))

    def scene(self) -> Scene:
        proof, flaw = self.exercise.proof, first_flaw(self.exercise)
        accused = accused_line(self.exercise, self.answer)
        if flaw is None or accused != flaw.line:
            return self._search_scene(accused, flaw.line if flaw else 1)
        at, scene = flaw.line - 1, self._proof_scene(proof)
        if not self.exercise.goal:
            # A block that is never closed is refused only at the end, so its row has no message.
            return scene | {"message": flaw.message if flaw.kind == "unclosed" else ""}
        flawed, mend = scene["rows"][at] | {"struck": True}, "".join(self.answer[1:2])
        scene = self._proof_scene([*proof[:at], mend, *proof[at + 1 :]])
        scene["rows"][at : at + 1] = [flawed, scene["rows"][at] | {"gap": 0}]
        return (
            scene if mend else scene | {"message": f"Yes, line {flaw.line}. Now write it so that it holds."}
        )

    def _search_scene(self, accused: int | None, flawed: int) -> Scene:
        """No line shows its verdict, and the board shows only the numbers that open on the way."""
        exercise = self.exercise
        scene = self._proof_scene(exercise.proof[: flawed - 1])
        cells = zip(scene["board"]["cells"], exercise.board.cells, strict=True)
        opened = "".join(now if now in NUMBERS else start for now, start in cells)
        return scene | {
            "board": board_scene(exercise.board, opened),
            "supposed": {},
            "rows": [row | {"suspect": True} for row in _unchecked_rows(checked(exercise, exercise.proof))],
            "message": self.outcome.message if accused else "",
        }


def _one_line(text: str) -> str:
    if len(text) > MAX_LINE_LENGTH or len(text.strip().splitlines()) > 1:
        raise InputError("There is room for one line here.")
    return text.strip()


def _unchecked_rows(checker: Checker) -> list[Scene]:
    """What each line says, taken on trust: nothing here depends on whether it is valid."""
    rows = []
    # What has been claimed outside any block, and then in each case that is open.
    cases: list[dict[str, bool]] = [{}]
    for line in checker.lines:
        del cases[line.depth + 1 :]
        if isinstance(line.step, Suppose | Otherwise):
            cases.append({})
        claims = _claims(line)
        cases[-1] |= claims
        cited: Scene = {cite.fact: [] for cite in premises_of(line.step)} if line.step else {}
        scene = {
            "id": line.number,
            "typed": line.typed,
            "depth": line.depth,
            "claimed": [*claims],
            "cited": cited,
        }
        ghosts = {name: mine for case in cases for name, mine in case.items()}
        rows.append({"line": scene, "state": "unchecked", "ghosts": ghosts})
    return rows


def _claims(line: Line) -> dict[str, bool]:
    if isinstance(line.step, Deduce | Conclude):
        return {square: mine for square, mine in line.step.claims if square != REST}
    return dict([line.step.claim]) if isinstance(line.step, Suppose) else {}
