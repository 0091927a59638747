"""The course's files, and keeping a learner's copy of them up to date."""

import json
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gridwidgets.saving import write_atomically
from lessons.course.editions import copied_edition, is_unchanged

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the notebooks inside this package. A checkout has them beside it.
NOTEBOOKS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"


class Update(NamedTuple):
    copied: list[Path]
    # Older lessons that their owner had changed, under their new names.
    kept: list[Path]


def notebooks() -> list[Path]:
    """The lessons, in order."""
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def figures() -> list[Path]:
    """The pictures in the lessons' prose."""
    return sorted(NOTEBOOKS.glob("figures/*.svg"))


def copy_course(folder: Path) -> list[Path]:
    """Copy the lessons that the folder lacks or has in another edition, and return them."""
    return update_course(folder).copied


def update_course(folder: Path) -> Update:
    """A lesson that its owner changed is never written over: it stays beside the new one."""
    (folder / "figures").mkdir(parents=True, exist_ok=True)
    for figure in figures():
        with suppress(FileExistsError), (folder / "figures" / figure.name).open("xb") as file:
            file.write(figure.read_bytes())
    update = Update([], [])
    for lesson in notebooks():
        content, copy = lesson.read_bytes(), folder / lesson.name
        if copy.exists():
            try:
                theirs = json.loads(copy.read_bytes())
                edition, is_changed = copied_edition(theirs), not is_unchanged(theirs)
            except (OSError, ValueError, LookupError, TypeError, AttributeError):
                continue  # It is no notebook, so it is not ours to move.
            if edition == copied_edition(json.loads(content)):
                continue
            if is_changed:
                update.kept.append(copy.rename(_free_name(copy)))
        write_atomically(copy, content)
        update.copied.append(copy)
    return update


def _free_name(path: Path) -> Path:
    names = (f"{path.stem} (your copy{f' {number}' * (number > 1)})" for number in count(1))
    return next(free for free in map(path.with_stem, names) if not free.exists())
