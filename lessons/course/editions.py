"""Tells which edition of a lesson a notebook is, and whether its owner has changed it.

An edition is a hash of all that a person can write in a notebook. Each lesson carries its own.
"""

import json
from typing import Any

from gridwidgets.saving import fingerprint

Notebook = dict[str, Any]

# What Jupyter writes by itself when a notebook is opened or run.
_JUPYTERS_OWN = {"kernelspec", "language_info", "widgets", "trusted", "execution", "collapsed", "scrolled"}
# The lessons of 0.1.0, which carry no edition.
_FIRST_EDITIONS = {
    *("b83a5aaf84", "13a8032be7", "2193743853", "c6c362a603", "4d4e104fd6", "d89ed05e03"),
    *("feb22cd046", "e2ac73c7ec", "32c80ada5a", "4c368ad063", "571af9e0c3", "f672b4a644"),
}


def edition_of(notebook: Notebook) -> str:
    """Shift+Enter on the last cell adds an empty one, so those do not count."""
    cells = [
        (
            cell["cell_type"],
            "".join(cell["source"]),
            _written(cell["metadata"]),
            cell.get("attachments") or {},
        )
        for cell in notebook["cells"]
        if "".join(cell["source"]).strip()
    ]
    about = _written(notebook["metadata"])
    ours = {name: value for name, value in about.pop("gridproof", {}).items() if name != "edition"}
    return fingerprint(json.dumps([about, ours, cells], sort_keys=True))


def copied_edition(notebook: Notebook) -> str:
    """The edition that the notebook began as."""
    return str(notebook["metadata"].get("gridproof", {}).get("edition", ""))


def is_unchanged(notebook: Notebook) -> bool:
    return edition_of(notebook) in {copied_edition(notebook), *_FIRST_EDITIONS}


def _written(metadata: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value for name, value in metadata.items() if value not in ({}, []) and name not in _JUPYTERS_OWN
    }
