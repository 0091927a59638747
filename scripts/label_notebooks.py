"""Write what the Lab extension reads into the lessons: python -m scripts.label_notebooks

That is each cell's component, and each lesson's neighbours and edition. Pictures that were pasted into the
prose move to notebooks/figures/. No cell is run, and a second run changes nothing.
"""

import ast
import re
from base64 import b64decode
from pathlib import Path

import nbformat

from engine.games.records import Record
from gridwidgets.saving import fingerprint
from lessons.course import NOTEBOOKS, notebooks
from lessons.course.editions import edition_of
from lessons.course.route import all_lessons

# The component that each call shows, and the names of its positional arguments.
CALLS = {
    "lessons.exercise": ("exercise", "name"),
    "lessons.practice": ("practice", "rule"),
    "lessons.lucia": ("lucia",),
    "lessons.progress": ("map",),
    "lessons.doors": ("doors", "lesson"),
    "lessons.hand_in": ("hand-in",),
    "gridwidgets.ProofSweeper": ("proof-sweeper",),
    "gridwidgets.Sudomine": ("sudomine", "tier", "seed"),
    "gridwidgets.Sunflowers": ("sunflowers", "tier", "seed"),
    "gridwidgets.Odds": ("odds", "example"),
    "gridwidgets.Circuit": ("circuit", "formula"),
    "gridwidgets.CircuitLevel": ("circuit-level", "level"),
    "gridwidgets.Workshop": ("workshop", "start", "target"),
}
PASTED_FIGURE = re.compile(r"(?<=\]\()data:image/svg\+xml;base64,([^)]+)")


def component_of(source: str) -> Record | None:
    """For a cell that holds only imports and one of the CALLS."""
    if source.startswith("%"):
        return None
    match [each for each in ast.parse(source).body if not isinstance(each, ast.Import)]:
        case [ast.Expr(ast.Call(function, arguments, keywords))] if ast.unparse(function) in CALLS:
            name, *parts = CALLS[ast.unparse(function)]
            given = dict(zip(parts[: len(arguments)], arguments, strict=True))
            given |= {str(keyword.arg): keyword.value for keyword in keywords}
            return {"component": name} | {part: _value(node) for part, node in given.items()}
    return None


def _value(node: ast.expr) -> object:
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "lessons.example":
        node = node.args[0]
    return ast.literal_eval(node)


def _stored_figure(lesson: Path, encoded: str) -> str:
    """A learner's figures are never written over, so a changed picture needs a new name."""
    name = f"figures/{lesson.name[:2]}-{fingerprint(encoded)[:6]}.svg"
    (NOTEBOOKS / "figures").mkdir(exist_ok=True)
    (NOTEBOOKS / name).write_bytes(b64decode(encoded))
    return name


def _neighbours(name: str) -> Record:
    links = [{"to": f"{lesson.name}.ipynb", "title": lesson.title} for lesson in all_lessons()]
    place = [lesson.name for lesson in all_lessons()].index(name)
    sides = {"previous": place - 1, "next": place + 1}
    return {side: links[index] for side, index in sides.items() if 0 <= index < len(links)}


def labelled(path: Path) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.metadata.pop("gridproof", None)
        if cell.cell_type == "markdown":
            cell.source = PASTED_FIGURE.sub(lambda found: _stored_figure(path, found[1]), cell.source)
        elif component := component_of(cell.source):
            cell.metadata.gridproof = {"show": component, "source": cell.source}
    notebook.metadata.gridproof = {"lesson": path.stem, **_neighbours(path.stem)}
    notebook.metadata.gridproof["edition"] = edition_of(notebook)
    return notebook


if __name__ == "__main__":
    for path in notebooks():
        nbformat.write(labelled(path), path)
