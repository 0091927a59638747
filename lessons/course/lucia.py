"""The Lucia case: a story that follows the proof on one board. Its words are in data/lucia.toml.

The story keeps no state. Each chapter is read off the proof, so undo, editing and saving just work.
"""

import tomllib
from typing import Any, TypedDict

import engine
from engine.files import read_text
from engine.kernel.steps import Deduce
from gridwidgets.presenters.proof_sweeper import ProofSweeperPresenter, ProofSweeperScene
from lessons.exercises.files import COURSE

STORY: dict[str, Any] = tomllib.loads(read_text(COURSE / "lucia.toml"))
KEY = "lucia"
LESSON = "04-the-lucia-case"


class OptionScene(TypedDict):
    thought: str
    line: str
    tried: bool


class ChapterScene(TypedDict):
    heading: str
    text: list[str]
    options: list[OptionScene]
    consequence: str
    accepted: bool


class LuciaCaseScene(ProofSweeperScene):
    story: ChapterScene


class LuciaCasePresenter(ProofSweeperPresenter):
    bundle = "story"

    def __init__(self) -> None:
        board = engine.Board.parse(STORY["board"])
        super().__init__(board, "done, full, subset", title=STORY["title"], task=STORY["task"], key=KEY)

    @property
    def chapter(self) -> str:
        checker = self.proof_game.checker
        steps = [step for line in checker.lines if line.settled for step in line.steps]
        if self.finished:
            return "won"
        if any(isinstance(step, Deduce) and step.rule == "subset" for step in steps):
            return "home-straight"
        if "C3" not in checker.proved:
            return "opening"
        if "D4" not in checker.proved:
            return "obvious"
        return "routine" if engine.next_steps(checker.board, "done, full") else "stuck"

    def scene(self) -> LuciaCaseScene:
        chapter = STORY["chapters"][self.chapter]
        consequence, accepted = self._consequence()
        story: ChapterScene = {
            "heading": chapter["heading"],
            "text": [" ".join(paragraph.split()) for paragraph in chapter["text"].split("\n\n")],
            "options": [
                {"thought": option["thought"], "line": option["line"], "tried": option["line"] in self.lines}
                for option in chapter.get("options", ())
            ],
            "consequence": consequence,
            "accepted": accepted,
        }
        return {**super().scene(), "task": "", "story": story}

    def _consequence(self) -> tuple[str, bool]:
        """What follows from the last line, if it is an option and the checker ruled as the story expects."""
        for line in self.proof_game.checker.lines[-1:]:
            accepted = line.problem is None
            for chapter in STORY["chapters"].values():
                for option in chapter.get("options", ()):
                    if option["line"] == line.typed and option["holds"] == accepted:
                        return " ".join(option["then"].split()), accepted
        return "", True
