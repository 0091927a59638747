"""The Lucia case: a story that follows the proof on one board. Its words are in data/lucia.toml.

The story keeps no state. Each chapter is read off the proof, so undo, editing and saving just work.
"""

import tomllib
from typing import Any

import engine
from engine.files import read_text
from engine.kernel.steps import Deduce
from gridwidgets.base import Scene
from gridwidgets.proof_sweeper import ProofSweeper
from lessons.exercises.files import COURSE

STORY: dict[str, Any] = tomllib.loads(read_text(COURSE / "lucia.toml"))
KEY = "lucia"


class LuciaCase(ProofSweeper):
    bundle = "story"

    def __init__(self) -> None:
        board = engine.Board.parse(STORY["board"])
        super().__init__(board, "done, full, subset", title=STORY["title"], task=STORY["task"], key=KEY)

    @property
    def chapter(self) -> str:
        checker = self.proof_game.checker
        steps = [line.step for line in checker.lines if line.settled]
        if self.finished:
            return "won"
        if any(isinstance(step, Deduce) and step.rule == "subset" for step in steps):
            return "home-straight"
        if "C3" not in checker.proved:
            return "opening"
        if "D4" not in checker.proved:
            return "obvious"
        return "routine" if engine.next_steps(checker.board, "done, full") else "stuck"

    def scene(self) -> Scene:
        chapter = STORY["chapters"][self.chapter]
        options = [
            {"thought": option["thought"], "line": option["line"], "tried": option["line"] in self.lines}
            for option in chapter.get("options", ())
        ]
        story = {"heading": chapter["heading"], "text": _paragraphs(chapter["text"]), "options": options}
        return super().scene() | {"task": "", "story": story | self._consequence()}

    def _consequence(self) -> Scene:
        """What follows from the last line, if it is an option and the checker ruled as the story expects."""
        for line in self.proof_game.checker.lines[-1:]:
            accepted = line.problem is None
            for chapter in STORY["chapters"].values():
                for option in chapter.get("options", ()):
                    if option["line"] == line.typed and option["holds"] == accepted:
                        return {"consequence": " ".join(option["then"].split()), "accepted": accepted}
        return {"consequence": "", "accepted": True}


def _paragraphs(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]


def lucia() -> LuciaCase:
    """The story of Lucia's bet, to play."""
    return LuciaCase()
