"""The address that `gridproof lab` opens. It leads to the notebook that the learner had in front last."""

import json
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated

from lessons.course import notebooks

ADDRESS = "/course"


def last_notebook(folder: Path, workspaces: Path) -> str:
    """It is read from the layout that JupyterLab saves. With none, it is the first lesson."""
    for path in sorted(workspaces.glob("*-workspace"), key=lambda path: -path.stat().st_mtime):
        with suppress(OSError, ValueError, LookupError, TypeError):
            current = str(json.loads(path.read_bytes())["data"]["layout-restorer:data"]["main"]["current"])
            kind, _, name = current.partition(":")
            if kind == "notebook" and (folder / name).is_file():
                return name
    return notebooks()[0].name


class Resume(JupyterHandler):
    def initialize(self, folder: Path, workspaces: Path) -> None:
        self.folder, self.workspaces = folder, workspaces

    @authenticated
    def get(self) -> None:
        name = quote(last_notebook(self.folder, self.workspaces))
        self.redirect(f"{self.base_url}lab/tree/{name}?{self.request.query}".removesuffix("?"))
