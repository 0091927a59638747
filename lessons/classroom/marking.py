"""Marking a class: match files to learners, replay each answer on the teacher's board, write it up."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from engine import InputError, phrases
from engine.games.records import Record
from engine.phrases import printable
from lessons.classroom.hand_ins import HandInFile
from lessons.classroom.inbox import arrivals
from lessons.classroom.key import Key, read_key, work_key
from lessons.classroom.names import file_stems, spreadsheet_text
from lessons.classroom.pages import render, write_page
from lessons.classroom.results import Result, result_of
from lessons.classroom.roster import Learner, told_apart
from lessons.classroom.tally import Tally
from lessons.exercises.files import course_exercises
from lessons.exercises.model import model_answer
from lessons.exercises.records import save_key


class Trouble(NamedTuple):
    # missing, damaged, doubled or foreign
    kind: str
    subject: str
    detail: str


class Row(NamedTuple):
    """One line of the gradebook."""

    learner: Learner
    handed_in: bool
    shares: tuple[float, ...]
    hints_used: int
    page: str

    @property
    def total(self) -> float:
        return round(sum(self.shares), 2)


@dataclass(repr=False)
class Marks:
    title: str
    folder: Path
    rows: list[Row] = field(default_factory=list)
    troubles: list[Trouble] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)

    def __repr__(self) -> str:
        marked = sum(row.handed_in for row in self.rows)
        lines = [f"{kind}: {subject}. {detail}".strip() for kind, subject, detail in self.troubles]
        lines.append(
            f"Marked {marked} of {phrases.plural(len(self.rows), 'learner')}. "
            f"Open {self.folder / 'class-report.html'}"
        )
        return "\n".join(map(printable, lines))

    def _repr_html_(self) -> str:
        return render("class-summary.html", marks=self)


def mark(assignment: str | Path | int, handed_in: str | Path, out: str | Path = "marks") -> Marks:
    """`assignment` is the folder that `assign` wrote, or a lesson. `handed_in` is a folder or a zip."""
    is_set = Path(str(assignment)).exists()
    key = read_key(Path(str(assignment))) if is_set else _lesson_key(str(assignment))
    marks = Marks(key.title, Path(out))
    files = (
        _sort_files(key, Path(handed_in), marks)
        if is_set
        else _sort_course_files(key, Path(handed_in), marks)
    )
    (marks.folder / "feedback").mkdir(parents=True, exist_ok=True)
    stems = file_stems(key.exercises)
    for learner in key.exercises:
        theirs = files.pop(learner.code, {})
        results = list(_best_results(key, learner, list(theirs.values())))
        marks.troubles += _troubles(learner, list(theirs), results)
        shares = tuple(round(result.share, 2) for result in results)
        hints = sum(result.hints_used for result in results)
        row = Row(learner, bool(theirs), shares, hints, f"feedback/{stems[learner.code]}.html")
        marks.rows.append(row)
        if theirs:
            marks.tally.add(results)
        write_page(marks.folder / row.page, "feedback.html", title=key.title, row=row, results=results)
    _write_gradebook(marks, key)
    write_page(marks.folder / "class-report.html", "class-report.html", title=key.title, marks=marks)
    return marks


# For each learner's code, the work in each of their files, by the file's name.
Files = dict[str, dict[str, dict[str, Record]]]


def _readable(source: Path, marks: Marks) -> Iterator[tuple[str, HandInFile]]:
    for name, file in arrivals(source, skip=marks.folder):
        if isinstance(file, str):
            kind = "damaged" if name.lower().endswith((".json", ".zip")) else "foreign"
            marks.troubles.append(Trouble(kind, name, file))
        else:
            yield name, file


def _sort_files(key: Key, source: Path, marks: Marks) -> Files:
    codes = {learner.code for learner in key.exercises}
    files: Files = defaultdict(dict)
    for name, file in _readable(source, marks):
        if file.assignment != key.code:
            marks.troubles.append(
                Trouble("foreign", name, f"It is {file.name}'s work on “{file.title}”, not on this.")
            )
        elif file.learner not in codes:
            marks.troubles.append(
                Trouble("foreign", name, f"{file.name} is not on this assignment's roster.")
            )
        else:
            files[file.learner][name] = file.work
    return files


_EVERYONE = Learner("", "")


def _lesson_key(lesson: str) -> Key:
    try:
        exercises = course_exercises(lesson.lower().removeprefix("lesson"))
    except InputError as error:
        raise InputError(f"{lesson} is not a folder that `gridproof assign` wrote. {error}") from None
    solved = [replace(exercise, answer=model_answer(exercise)) for exercise in exercises]
    return Key("", f"Lesson {exercises[0].lesson}", "", {_EVERYONE: solved})


def _sort_course_files(key: Key, source: Path, marks: Marks) -> Files:
    """With no roster, each file gets a row: two files with one name may be two people."""
    exercises = key.exercises.pop(_EVERYONE)
    found = []
    for name, file in _readable(source, marks):
        if file.assignment or not any(save_key(exercise) in file.work for exercise in exercises):
            marks.troubles.append(
                Trouble("foreign", name, f"It holds no work on this lesson by {file.name}.")
            )
        else:
            found.append((name, file))
    files: Files = {}
    for learner, (name, file) in zip(told_apart([(file.name, "") for _, file in found]), found, strict=True):
        key.exercises[learner], files[learner.code] = exercises, {name: file.work}
        if learner.name != file.name:
            marks.troubles.append(
                Trouble("doubled", learner.name, f"Another file has the name in {name} too.")
            )
    return files


def _best_results(key: Key, learner: Learner, works: list[dict[str, Record]]) -> Iterator[Result]:
    """Of several files the best answer counts, so that handing in again never loses work."""
    for number, exercise in enumerate(key.exercises[learner], start=1):
        saved_as = work_key(key.code, learner.code, number) if key.code else save_key(exercise)
        results = [result_of(exercise, work.get(saved_as)) for work in works] or [Result(exercise)]
        best = max(results, key=lambda result: (result.share, bool(result.answer), result.damaged))
        yield best._replace(hints_used=max(result.hints_used for result in results))


def _troubles(learner: Learner, files: list[str], results: list[Result]) -> Iterator[Trouble]:
    if not files:
        yield Trouble("missing", learner.name, "No file was handed in.")
    if len(files) > 1:
        yield Trouble("doubled", learner.name, f"The best answers count, from {phrases.listed(files)}.")
    for number, result in enumerate(results, start=1):
        if result.damaged:
            yield Trouble("damaged", f"{learner.name}, exercise {number}", result.reason)


def _write_gradebook(marks: Marks, key: Key) -> None:
    exercises = next(iter(key.exercises.values()), [])
    titles = [f"{number}. {exercise.name}" for number, exercise in enumerate(exercises, start=1)]
    # The byte order mark tells Excel that accents are UTF-8.
    with (marks.folder / "gradebook.csv").open(
        "w", encoding="utf-8-sig", errors="replace", newline=""
    ) as file:
        table = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        table.writerow(["Name", "ID", "Handed in", *titles, "Total", "Out of", "Hints used"])
        for row in marks.rows:
            who = map(spreadsheet_text, (row.learner.name, row.learner.school_id))
            # A learner with no file gets empty cells: missing work is not a mark of 0.
            figures = (
                [*row.shares, row.total, len(titles), row.hints_used]
                if row.handed_in
                else [""] * (len(titles) + 3)
            )
            table.writerow([*who, "yes" if row.handed_in else "no", *figures])
