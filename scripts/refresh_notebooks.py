"""Run the lessons as a new learner and store their outputs: python scripts/refresh_notebooks.py [FILE ...]

A stored widget would greet a newcomer with an error, so only its still picture is kept.
This also does all that label_notebooks.py does.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from lessons.course import notebooks
from scripts.label_notebooks import labelled

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    notebook = labelled(path)
    metadata = notebook.metadata.copy()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GRIDPROOF_WORK"] = folder
        client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
        client.execute(cwd=folder)
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or notebooks():
        refresh(path)
        print(path.name, flush=True)
