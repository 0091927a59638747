"""The course: its notebooks and how a learner gets a copy; the map, practice, Lucia and the doors."""

from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the notebooks inside this package. A checkout has them beside it.
NOTEBOOKS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"


def notebooks() -> list[Path]:
    """The lessons, in order."""
    return sorted(NOTEBOOKS.glob("*.ipynb"))


def copy_course(folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks, and return them. A file that is there is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for notebook in notebooks():
        content = notebook.read_bytes()
        with suppress(FileExistsError), (folder / notebook.name).open("xb") as copy:
            copy.write(content)
            copied.append(folder / notebook.name)
    return copied
