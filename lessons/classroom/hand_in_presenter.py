"""Hand in, restore, or start afresh."""

from pathlib import Path
from typing import TypedDict

from engine import InputError, phrases
from gridwidgets import saving
from gridwidgets.presenters.base import Presenter, move, show_saved_work
from gridwidgets.presenters.placeholder import placeholder_html
from lessons.classroom.hand_ins import MAX_BYTES, SUFFIX, Desk, HandInFile, decode, has_work
from lessons.exercises.records import is_passed


class DownloadScene(TypedDict):
    number: int
    name: str
    text: str


class HandInScene(TypedDict):
    name: str
    told: str
    maxBytes: int
    putAside: list[str]
    download: DownloadScene | None


class HandInPresenter(Presenter):
    """With no `name`, the learner types theirs. The methods are the buttons."""

    bundle = "hand-in"

    def __init__(self, desk: Desk | None = None, name: str = "") -> None:
        self.desk = desk or Desk()
        self.name = name
        self.file: HandInFile | None = None
        self._told = ""
        self._downloads = 0
        super().__init__()

    @move
    def pack(self, name: str = "") -> None:
        """Make `.file`, which the page then downloads."""
        self._clear()
        self.file = self.desk.pack(self.name or name)
        self._downloads += 1
        self._told = f"Your file is {self.file.stem}{SUFFIX}. {self._contents(self.file)}"
        if damaged := self.desk.unreadable():
            self._told += f" It lacks {phrases.plural(len(damaged), 'save')} that could not be read."

    @move
    def restore(self, text: str) -> None:
        """Take up the work in the text of a hand-in file."""
        self._clear()
        try:
            file = decode(text.encode(errors="replace"))
        except InputError as error:
            raise InputError(f"That file cannot be restored. {error}") from None
        aside = self.desk.restore(file)
        show_saved_work()
        self._told = f"Restored the work of {file.name}. {self._kept(aside)}".strip()

    @move
    def bring_back(self, stem: str) -> None:
        """Restore one of the files that were put aside."""
        path = next((path for path in self.desk.put_aside_files() if path.name == stem + SUFFIX), None)
        if path is None:
            raise InputError("That work is no longer in the put-aside folder.")
        self.restore(path.read_text(encoding="utf-8"))

    @move
    def start_afresh(self, name: str = "") -> None:
        self._clear()
        aside = self.desk.put_aside(self.name or name)
        show_saved_work()
        self._told = f"You are starting afresh. {self._kept(aside)}".strip()

    def scene(self) -> HandInScene:
        file = self.file
        return {
            "name": self.name,
            "told": self._told,
            "maxBytes": MAX_BYTES,
            "putAside": [path.name.removesuffix(SUFFIX) for path in self.desk.put_aside_files()],
            "download": file
            and {"number": self._downloads, "name": file.stem + SUFFIX, "text": file.encode().decode()},
        }

    def placeholder(self) -> str:
        return placeholder_html(
            "Hand in", "Get one file with your work, restore it on another computer, or start afresh."
        )

    def __repr__(self) -> str:
        return "<Hand in>"

    def _clear(self) -> None:
        self.file, self._told = None, ""

    def _contents(self, file: HandInFile) -> str:
        exercises = self.desk.exercises
        if not exercises:
            return f"It holds {phrases.plural(sum(map(has_work, file.work.values())), 'piece')} of work."
        todo = [
            str(number)
            for number, key in enumerate(exercises, 1)
            if not is_passed(exercises[key], file.work.get(key))
        ]
        done = f"You have finished {len(exercises) - len(todo)} of {len(exercises)}."
        return f"{done} Not finished: {phrases.listed(todo)}." if todo else done

    @staticmethod
    def _kept(aside: Path | None) -> str:
        return f"The work that was here is kept in {saving.work_folder().name}/put-aside." if aside else ""
