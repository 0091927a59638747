"""What a teacher asks for, in words: `one-more`, `mine.toml`, `lesson 3`, `three subset exercises`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import engine
from engine import Board, InputError
from engine.dealing.chance import Chance
from lessons.classroom.variants import mirror_images, without_layout
from lessons.exercises.dealing import deal_exercise
from lessons.exercises.files import course_exercises, load
from lessons.exercises.kinds.proof import Clear
from lessons.exercises.model import Exercise

MAX_EXERCISES = 200
TRIES_FOR_A_NEW_BOARD = 8

_COUNTS = {
    word: number
    for number, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 1
    )
}
_COUNTS |= {"a": 1, "an": 1}
_BATCH = re.compile(
    rf"(?P<count>[0-9]{{1,6}}|{'|'.join(_COUNTS)}) (?:[x×] )?(?P<what>.+?)"
    r"(?: (?:exercise|puzzle|board|problem|question)s?)?"
)
_GAMES = re.compile(r"\b(sudomine|sunflower)s?\b")

# Makes one exercise from a seed. It has no layout, and has its model answer.
Maker = Callable[[str], Exercise]


@dataclass
class Plan:
    makers: list[Maker] = field(default_factory=list)
    # What the teacher should know: exercises that were changed, or left out.
    notes: list[str] = field(default_factory=list)
    # All the fixed exercises that a learner might get. If these change, it is another assignment.
    fixed: list[Exercise] = field(default_factory=list)

    def exercises(self, seed: str, given_out: set[Board] | None = None) -> list[Exercise]:
        """Boards in `given_out` are avoided where a few tries can, and the new ones are added to it."""
        given_out = set() if given_out is None else given_out
        chosen = []
        for number, make in enumerate(self.makers):
            for attempt in range(TRIES_FOR_A_NEW_BOARD):
                if (exercise := make(f"{seed} {number} {attempt}")).board not in given_out:
                    break
            given_out.add(exercise.board)
            chosen.append(exercise)
        return chosen


def plan(requests: Iterable[str], folder: Path, vary: bool) -> Plan:
    """Files are looked for in `folder`. With `vary`, a seed picks a mirror image of each fixed exercise."""
    made = Plan()
    for request in requests:
        words = " ".join(request.lower().split())
        path = folder / Path(request.strip()).expanduser()
        if path.suffix and path.is_file():
            _add(made, load(path) if path.suffix.lower() == ".toml" else _board_to_clear(path), vary)
        elif lesson := re.fullmatch(r"(?:lesson ?|(?=[0-9]+(?:$|-)))(.+)", words):
            for exercise in course_exercises(lesson[1]):
                try:
                    _add(made, exercise, vary)
                except InputError as error:
                    made.notes.append(f"Left out: {error}")
        elif any(exercise.name == words.replace(" ", "-") for exercise in course_exercises()):
            _add(made, load(words.replace(" ", "-")), vary)
        elif batch := _BATCH.fullmatch(words):
            count = _COUNTS.get(batch["count"]) or int(batch["count"])
            made.makers += [_dealer(batch["what"])] * count
        else:
            _add(made, load(path if path.suffix else request), vary)
    if not 1 <= len(made.makers) <= MAX_EXERCISES:
        raise InputError(f"Ask for 1 to {MAX_EXERCISES} exercises, not {len(made.makers)}.")
    return made


def _add(made: Plan, exercise: Exercise, vary: bool) -> None:
    closed = without_layout(exercise)
    if closed.board != exercise.board.visible():
        made.notes.append(f"{exercise.name} shows from the start the numbers that its proof would open.")
    images = mirror_images(closed) if vary else [closed]
    made.fixed += images
    made.makers.append(lambda seed: Chance(seed).choice(images))


def _board_to_clear(path: Path) -> Exercise:
    return Clear(path.stem, path.stem, engine.read(path), engine.RULES)


def _dealer(what: str) -> Maker:
    if game := _GAMES.search(what):
        return partial(_puzzle, game[1], _GAMES.sub("", what).strip(" ,"))
    rule = what.removesuffix("s").replace(" ", "-")
    if rule not in engine.RULES:
        raise InputError(
            f"“{what}” cannot be dealt. Ask for one of {', '.join(engine.RULES)}, sudomine or sunflowers."
        )
    return lambda seed: replace(without_layout(deal_exercise(rule, seed)), name=rule)


def _puzzle(game: str, tier: str, seed: str) -> Exercise:
    if game == "sudomine":
        tier = tier or "survey"
        puzzle, title = engine.sudomine(tier, seed=seed), f"Sudomine: {tier}"
    else:
        tier = tier or "easy"
        puzzle, title = engine.sunflowers(tier, seed=seed), f"Sunflowers: {tier}"
    answer = tuple(line.strip() for line in str(puzzle.proof).splitlines())
    return Clear(f"{game}-{tier}", title, puzzle.board, puzzle.rules, answer=answer)
