"""A widget with a proof panel: the moves that edit a proof, and the part of the scene that shows it."""

import json
from collections.abc import Iterable, Sequence
from math import isqrt
from os import PathLike
from typing import Any

import traitlets

from engine.board import Board
from engine.checking.verdicts import Line, Verdict
from engine.dealing.puzzle import Puzzle
from engine.formats.reading import read
from engine.games.proof_game import Entry, ProofGame
from engine.hints import Hint
from engine.kernel.steps import REST, Conclude, Deduce, Derive, Suppose
from gridwidgets.base import BoardWidget, Scene, move
from gridwidgets.saving import Save

# A fact with more squares than this, such as the total, is not lit square by square.
MOST_LIT = 200


class ProofWidget(BoardWidget):
    """A subclass sets `proof_game`, and includes `proof_scene()` in its scene."""

    proof_game: ProofGame

    # The lines as they were a few moves ago, as JSON. The scene holds only what has changed since,
    # so that a move late in a long proof costs no more than an early one.
    _earlier_lines = traitlets.Unicode(read_only=True).tag(sync=True)

    def __init__(self, save: Save | None = None, **options: Any) -> None:
        self._earlier: tuple[list[Entry], list[Line]] = [], []
        self._earlier_version = 0
        self._story: list[str] = []
        self._story_lines: list[Line] = []
        super().__init__(save, **options)

    @property
    def lines(self) -> list[str]:
        """The lines of the proof, as they were typed."""
        return [entry.typed for entry in self.proof_game.entries]

    @property
    def verdict(self) -> Verdict:
        return self.proof_game.checker.verdict()

    @move
    def add(self, text: str, before: int | None = None) -> None:
        """Write one line or several."""
        self.proof_game.add(text, before)
        self.proof_changed()

    @move
    def edit(self, id: int, text: str) -> None:
        """Replace the line with this id (see `proof_game.entries`)."""
        self.proof_game.edit(id, text)
        self.proof_changed()

    @move
    def delete(self, ids: list[int]) -> None:
        self.proof_game.delete(ids)
        self.proof_changed()

    @move
    def undo(self) -> None:
        self.proof_game.undo()

    @move
    def hint(self) -> None:
        self.proof_game.hint()

    @move
    def flag(self, square: str, on: bool = True) -> None:
        self.proof_game.flag(square, on)

    @move
    def narrate(self) -> None:
        """Give the step-through a sentence for each line. Only an accepted proof has them."""
        verdict = self.verdict
        sentences = iter(verdict.prose().splitlines() if verdict.ok else ())
        self._story_lines = list(verdict.lines)
        self._story = [next(sentences, "").strip() if line.step else "" for line in verdict.lines]

    def proof_changed(self) -> None:
        """Runs inside each move that writes or deletes a line, before it is saved."""

    def proof_scene(self) -> Scene:
        game = self.proof_game
        return {
            "rules": list(game.rules),
            "goal": list(game.goal),
            "left": game.left,
            "steps": game.steps,
            "maxSteps": game.max_steps,
            "finished": game.finished,
            "depth": game.checker.depth,
            "supposed": game.checker.supposed if game.checker.depth else {},
            "advice": list(game.advice[: game.advice_seen]),
            "hints": hint_scenes(game.hints_shown),
            "moreHints": game.has_more_hints,
            "canUndo": game.can_undo,
            "story": self._story if self._story_lines == game.checker.lines else [],
        } | self._lines_scene()

    def _lines_scene(self) -> Scene:
        entries, lines = self.proof_game.entries, self.proof_game.checker.lines
        kept = min(_shared_start(entries, self._earlier[0]), _shared_start(lines, self._earlier[1]))
        if len(lines) - kept > max(6, isqrt(len(lines)) // 2):
            self._earlier, kept = (list(entries), list(lines)), len(lines)
            self._earlier_version += 1
            earlier = {"version": self._earlier_version, "lines": list(map(line_scene, lines, entries))}
            self.set_trait("_earlier_lines", json.dumps(earlier))
        later = list(map(line_scene, lines[kept:], entries[kept:]))
        return {"version": self._earlier_version, "kept": kept, "later": later}


def _shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    length = min(len(one), len(other))
    if one[:length] == other[:length]:  # The usual case, and quick.
        return length
    return next(at for at in range(length) if one[at] != other[at])


def as_board(source: Board | Puzzle | str | PathLike[str]) -> Board:
    if isinstance(source, Puzzle):
        return source.board
    return source if isinstance(source, Board) else read(source)


def board_scene(start: Board, cells: str | None = None, accents: dict[str, str] | None = None) -> Scene:
    """A board as the page draws it. Only what a player sees is copied, so a layout cannot slip through."""
    return {
        "width": start.width,
        "height": start.height,
        "total": start.total,
        "perLine": start.per_line,
        "start": start.cells,
        "cells": cells or start.cells,
        "accents": accents or {},
    }


def hint_scenes(hints: Iterable[Hint]) -> list[Scene]:
    return [{"text": hint.text, "squares": list(hint.squares), "lines": list(hint.lines)} for hint in hints]


def line_scene(line: Line, entry: Entry | None = None) -> Scene:
    """One checked line, as the proof panel lists it and lights it on the board. Empty fields are left out."""
    step, problem = line.step, line.problem
    claims = step.claims if isinstance(step, Deduce | Conclude) else ()
    scene = {
        "reading": line.reading,
        "depth": line.depth,
        "note": line.note,
        "settled": dict(line.settled),
        "claimed": [claim.square for claim in claims if claim.square not in (REST, *line.settled)],
        "cited": {fact: sorted(near) if len(near) <= MOST_LIT else [] for fact, near in line.cited.items()},
        "supposes": isinstance(step, Suppose),
        "names": step.name if isinstance(step, Derive) and not problem else "",
        "automatic": bool(entry and entry.zero),
        "problem": problem
        and {
            "message": problem.message,
            "column": problem.column,
            "squares": list(problem.squares),
            "counterexample": problem.counterexample,
        },
    }
    identity = {"id": entry.id, "typed": entry.typed} if entry else {"id": line.number, "typed": line.typed}
    return identity | {name: value for name, value in scene.items() if value}
