"""Build the site in a scratch folder, and publish it only when it is whole."""

import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID

from lessons.site import app, downloads, installed
from lessons.site.contents import Contents
from lessons.site.folder import files_of, publish, write_index
from lessons.site.pyodide import Distribution

EXTENSIONS = ("jupyterlite-pyodide-kernel", "jupyterlab-widgets", "anywidget", "gridproof")
SETTINGS = {
    # Boards save each move at once. This is for what a learner types in cells.
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
}


@dataclass(frozen=True)
class Site:
    contents: Contents
    size: int
    plots: bool


def build_site(
    folder: Path,
    added: Iterable[Path] = (),
    pyodide: Path | None = None,
    title: str = "gridproof",
    report: Callable[[str], object] = lambda _step: None,
) -> Site:
    """Build the course and the `added` files into `folder`. `pyodide` is a full distribution, for plots."""
    files_of(folder)  # Refuse a wrong folder before the wait.
    contents = Contents.gather(added)
    with TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        contents.write(scratch / "files")

        report("Gathering Python for the browser (downloaded only the first time)…")
        packages = Distribution(pyodide or downloads.small_pyodide()).write(scratch / "pyodide")

        report("Building the site…")
        site = _run_jupyterlite(scratch, title, packages)
        (scratch / "pyodide").rename(site / "pyodide")
        app.finish(site, title)
        about = {"jupyterlite": metadata.version("jupyterlite-core"), "first": next(iter(contents.files), "")}
        write_index(site, about)
        publish(site, folder)
    return Site(
        contents, sum((folder / name).stat().st_size for name in files_of(folder)), "matplotlib" in packages
    )


def _run_jupyterlite(scratch: Path, title: str, packages: list[str]) -> Path:
    kernel = {
        "pyodideUrl": "./load-python.js",
        "disablePyPIFallback": True,
        # The kernel would load what a cell imports, but not what our code imports when it first needs it.
        "loadPyodideOptions": {"indexURL": "./pyodide/", "packages": packages},
    }
    page = {
        "appName": title,
        "appVersion": metadata.version("jupyterlite-core"),
        "exposeAppInBrowser": True,
        "showLoadingIndicator": True,
        "settingsOverrides": SETTINGS,
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
    }
    build = {
        "apps": ["lab"],
        "contents": [str(scratch / "files")],
        "ignore_contents": [],
        "output_dir": str(scratch / "site"),
        # Only ours: another extension that happens to be installed here might call out.
        "ignore_sys_prefix": True,
        "federated_extensions": [str(installed.extension(name)) for name in EXTENSIONS],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "disable_addons": ["jupyterlite-pyodide-kernel-pyodide", "report"],
    }
    (project := scratch / "project").mkdir()
    (project / "jupyter-lite.json").write_text(
        json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": page})
    )
    (project / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
    downloads.run("build JupyterLite", [sys.executable, "-m", "jupyterlite_core", "build"], project)
    return scratch / "site"
