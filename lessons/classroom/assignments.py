"""From an assignment file and a roster to a notebook for each learner, and a key for the teacher."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from engine import InputError, phrases
from engine.files import read_text
from engine.phrases import printable
from gridwidgets.saving import fingerprint, write_atomically
from lessons.classroom.homework import homework_notebook
from lessons.classroom.key import KEY_FILE, Key, read_key
from lessons.classroom.names import file_stem, file_stems
from lessons.classroom.plans import Plan, plan
from lessons.classroom.roster import read_roster
from lessons.exercises.files import table_of
from lessons.exercises.toml_files import checked_parts, parse_toml

_PARTS = {"title": str, "instructions": str, "exercises": list, "seed": object, "vary": bool}


class Assignment(NamedTuple):
    code: str
    title: str
    instructions: str
    plan: Plan


@dataclass(frozen=True, repr=False)
class SetWork:
    folder: Path
    notebooks: list[Path]
    notes: list[str]

    def __repr__(self) -> str:
        told = [
            f"Give out the {phrases.plural(len(self.notebooks), 'notebook')} in {self.folder / 'learners'}.",
            f"Keep {self.folder / KEY_FILE} to yourself: it has the answers, and marking needs it.",
        ]
        return "\n".join(map(printable, self.notes + told))


def is_assignment(path: Path) -> bool:
    """An exercise's file is TOML too, but it lists no exercises."""
    return path.suffix.lower() == ".toml" and bool(re.search(r"(?im)^\s*exercises\s*=", read_text(path)))


def read_assignment(path: Path) -> Assignment:
    written = parse_toml(read_text(path), path)
    try:
        table = checked_parts(written, _PARTS, "an assignment")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not table.get("exercises"):
        raise InputError(
            f'{path} names no exercises. Add a line such as: exercises = ["three subset exercises"]'
        )
    title = " ".join(table.get("title", "").split()) or path.stem
    made = plan(table["exercises"], path.parent, table.get("vary", True))
    code = fingerprint(title, table.get("seed", ""), *table["exercises"], *map(table_of, made.fixed))
    return Assignment(code, title, table.get("instructions", "").strip(), made)


def assign(assignment: str | Path, roster: str | Path, out: str | Path | None = None) -> SetWork:
    """The same files always give the same boards. Run it again with a longer roster to add a latecomer."""
    spec, learners = read_assignment(Path(assignment)), read_roster(roster)
    folder = Path(file_stem(spec.title) if out is None else out)
    key = Key(spec.code, spec.title, spec.instructions, {})
    if (folder / KEY_FILE).exists():
        # Boards that may have been given out already must stay as they are.
        key = replace(read_key(folder), instructions=spec.instructions)
        if key.code != spec.code:
            raise InputError(
                f"{folder} holds another assignment, or an earlier version of this one, "
                "whose key would be lost. Choose another folder."
            )
    known = {learner.code for learner in key.exercises}
    # A roster that is exported again may have gained or lost its IDs.
    listed = {learner.code for learner in learners}
    renumbered = {learner.name for learner in key.exercises if learner.code not in listed}
    added = [learner for learner in learners if learner.code not in known and learner.name not in renumbered]
    given_out = {exercise.board for exercises in key.exercises.values() for exercise in exercises}
    # Dealing in sorted order makes the boards independent of the roster's order.
    dealt = {each: spec.plan.exercises(f"{spec.code} {each.code}", given_out) for each in sorted(added)}
    key.exercises |= {learner: dealt[learner] for learner in added}

    (folder / "learners").mkdir(parents=True, exist_ok=True)
    write_atomically(folder / KEY_FILE, key.text().encode())
    stems = file_stems(key.exercises)
    paths = {learner: folder / "learners" / f"{stems[learner.code]}.ipynb" for learner in key.exercises}
    for learner, path in paths.items():
        if not path.exists():
            write_atomically(path, json.dumps(homework_notebook(key, learner), indent=1).encode())
    # The names are shown, so that a title or a footer that passed for a learner is seen.
    notes = [*spec.plan.notes, f"Set for: {'; '.join(learner.name for learner in added) or 'nobody new'}."]
    if known:
        notes.append(
            f"The notebooks of the {phrases.plural(len(known), 'learner')} already in {folder} are unchanged."
        )
    return SetWork(folder, list(paths.values()), notes)
