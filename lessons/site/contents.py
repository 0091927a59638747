"""The files that a learner sees on the site: the course, and what the teacher adds."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from engine.errors import InputError
from engine.files import read_bytes, read_text
from lessons.course import NOTEBOOKS, figures, notebooks
from lessons.site.folder import INDEX

KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
# JupyterLite puts file names into addresses and code as they are, and does not list hidden ones.
_UNSERVABLE = re.compile(r'[#?%:"\\]|^\.')


@dataclass
class Contents:
    """`files` maps each name on the site to its source. `left_out` is the rest of the added folders."""

    files: dict[str, Path] = field(default_factory=dict)
    left_out: list[Path] = field(default_factory=list)

    @classmethod
    def gather(cls, added: Iterable[Path]) -> "Contents":
        contents = cls()
        paths = [Path(os.path.abspath(path.expanduser())) for path in (*notebooks(), *added)]
        folders = [path for path in paths if path.is_dir()]
        for path in paths:
            if path in folders:
                contents._add_folder(path)
            else:
                # A file keeps its place in an added folder, where that folder's notebooks will look for it.
                root = next((folder for folder in folders if folder in path.parents), path).parent
                contents._add(path.relative_to(root).as_posix(), path)
        for figure in figures():
            contents._add(figure.relative_to(NOTEBOOKS).as_posix(), figure)
        contents.left_out = [path for path in contents.left_out if path not in paths]
        return contents

    def _add_folder(self, folder: Path) -> None:
        """Only notebooks: an answer key or a roster that lies beside them must not go public by accident."""
        paths = list(_visible_files(folder))
        found = [path for path in paths if _is_notebook(path)]
        if not found:
            raise InputError(f"{folder} holds no notebooks. To add other files, name each of them.")
        for path in found:
            self._add(path.relative_to(folder.parent).as_posix(), path)
        self.left_out += [path for path in paths if not _is_notebook(path)]

    def _add(self, name: str, source: Path) -> None:
        if not source.is_file():
            raise InputError(f"{source} does not exist.")
        for part in PurePosixPath(name).parts:
            if found := _UNSERVABLE.search(part):
                raise InputError(f"{source} cannot go on the site with “{found[0]}” in “{part}”. Rename it.")
        if _is_notebook(source):
            name = str(PurePosixPath(name).with_suffix(".ipynb"))
        # Many hosts and disks take capitals for small letters.
        for other, path in self.files.items():
            if other.casefold() == name.casefold() and path != source:
                raise InputError(f"{source} and {path} would both be {name} on the site. Rename one.")
        self.files[name] = source

    def write(self, folder: Path) -> None:
        for name, source in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(_for_browser(source) if _is_notebook(source) else read_bytes(source))


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"


def _visible_files(folder: Path) -> Iterator[Path]:
    """The site itself may lie in the folder, and must not be added to itself."""
    for place, folders, names in os.walk(folder):
        if INDEX in names:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(place, name) for name in sorted(names) if not name.startswith("."))


def _for_browser(path: Path) -> bytes:
    """The notebook, set to start the browser's kernel without asking and to show its stored pictures."""
    text = read_text(path)
    try:
        notebook = json.loads(text)
        notebook["metadata"]["kernelspec"] = KERNEL
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell["metadata"]["trusted"] = True
    except (ValueError, LookupError, TypeError):
        raise InputError(
            f"{path} is not a whole Jupyter notebook. Open it in JupyterLab and save it again."
        ) from None
    return json.dumps(notebook, indent=1).encode()
