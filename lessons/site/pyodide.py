"""Python for the browser: Pyodide's runtime, and just the packages that the course needs."""

import json
import shutil
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from engine.errors import InputError
from engine.files import read_text
from lessons.site import downloads, installed
from lessons.site.bytecode import add_bytecode
from lessons.site.folder import digest

Entry = dict[str, Any]

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
ARCHIVE = f"pyodide-{PYODIDE_VERSION}.tar.bz2"
# The kernel's own wheels come with its extension.
KERNEL_WHEELS = ("piplite", "ipykernel", "pyodide_kernel")
NEEDED = ("micropip", "ipython", "jedi", "comm", "ipywidgets", "anywidget", "numpy", "lark")
# The Python half of a widget must match the JavaScript half, which is copied from this installation.
AS_INSTALLED = ("ipywidgets", "anywidget")
# Required by ipywidgets, but they hold only JavaScript.
UNNEEDED = ("jupyterlab-widgets", "widgetsnbextension")


class Distribution:
    """A folder with Pyodide's runtime, its lock file, and any number of the packages that the lock lists."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise InputError(f"{path} does not exist. Name {ARCHIVE}, or the folder that it unpacks to.")
        folder = downloads.unpacked(path) if path.is_file() else path
        self.folder = folder / "pyodide" if (folder / "pyodide" / PYODIDE_LOCK).is_file() else folder
        for name in PYODIDE_LOCK, *RUNTIME:
            if not (self.folder / name).is_file():
                raise InputError(
                    f"{path} has no {name}, so it is not the Pyodide that is needed ({ARCHIVE})."
                )
        try:
            lock = json.loads(read_text(self.folder / PYODIDE_LOCK))
            self.info: Entry = lock["info"]
            self.python: str = self.info["python"]
            self.platform = f"pyemscripten_{self.info['abi_version']}_wasm32"
            self.listed: dict[str, Entry] = {canonicalize_name(n): e for n, e in lock["packages"].items()}
        except (ValueError, LookupError, TypeError):
            raise InputError(f"The {PYODIDE_LOCK} in {path} is damaged. Download {ARCHIVE} again.") from None
        if not self.python.startswith(f"{PYODIDE_PYTHON_VERSION}."):
            raise InputError(f"{path} is Pyodide for Python {self.python}, but this site needs {ARCHIVE}.")

    def has(self, name: str) -> bool:
        return name in self.listed and (self.folder / self.listed[name]["file_name"]).is_file()

    def write(self, output: Path) -> list[str]:
        """Fill `output` with the runtime, the packages and their lock file. Return the packages' names."""
        output.mkdir(parents=True)
        for name in RUNTIME:
            shutil.copyfile(self.folder / name, output / name)
        kernel = installed.extension("jupyterlite-pyodide-kernel") / "static" / "pypi"
        wheels = [next(kernel.glob(f"{name}-*.whl")) for name in KERNEL_WHEELS]
        entries = [self._take_wheel(wheel, output)[0] for wheel in wheels]
        entries += self._take_with_needs([*NEEDED, *["matplotlib"] * self.has("matplotlib")], output)
        self._write_lock(entries, output)

        entries.append(_entry("bytecode", "0", add_bytecode(output), ()))
        entries.append(self._take_wheel(installed.own_wheel(output), output)[0])
        self._write_lock(entries, output)
        return [entry["name"] for entry in entries]

    def _write_lock(self, entries: Iterable[Entry], output: Path) -> None:
        lock = {"info": self.info, "packages": {entry["name"]: entry for entry in entries}}
        (output / PYODIDE_LOCK).write_bytes(json.dumps(lock).encode())

    def _take_with_needs(self, names: Iterable[str], output: Path) -> list[Entry]:
        entries: dict[str, Entry] = {}
        wanted = [Requirement(name) for name in names]
        while wanted:
            wave = {str(canonicalize_name(each.name)): each for each in wanted}
            wanted = []
            for entry, needs in self._take(
                {name: wave[name] for name in wave if name not in entries}, output
            ):
                entries[entry["name"]] = entry
                wanted += needs
        return list(entries.values())

    def _take(
        self, wanted: dict[str, Requirement], output: Path
    ) -> Iterable[tuple[Entry, list[Requirement]]]:
        """Copy each package from the distribution, or else from pip. Give its entry and its needs."""
        lacking = []
        for name, requirement in wanted.items():
            if self.has(name) and name not in AS_INSTALLED:
                yield self._take_listed(name, output)
            else:
                lacking.append(self._pinned(name, requirement))
        for wheel in downloads.wheels(lacking, self.python, self.platform):
            yield self._take_wheel(wheel, output)

    def _pinned(self, name: str, requirement: Requirement) -> Requirement:
        """Prefer the version that Pyodide was tested with, unless it is compiled: pip may lack that build."""
        if name in AS_INSTALLED:
            return Requirement(f"{name}=={metadata.version(name)}")
        entry = self.listed.get(name)
        if entry and entry["file_name"].endswith("-any.whl") and entry["version"] in requirement.specifier:
            return Requirement(f"{name}=={entry['version']}")
        return requirement

    def _take_listed(self, name: str, output: Path) -> tuple[Entry, list[Requirement]]:
        entry = self.listed[name]
        file = self.folder / entry["file_name"]
        if digest(file) != entry["sha256"]:
            raise InputError(f"{file.name} does not match its checksum. Download {ARCHIVE} again.")
        shutil.copyfile(file, output / file.name)
        return entry | {"name": name, "file_name": file.name}, [
            Requirement(each) for each in entry["depends"]
        ]

    def _take_wheel(self, wheel: Path, output: Path) -> tuple[Entry, list[Requirement]]:
        if wheel.parent != output:
            shutil.copyfile(wheel, output / wheel.name)
        with zipfile.ZipFile(wheel) as archive:
            (path,) = (each for each in zipfile.Path(archive).iterdir() if each.name.endswith(".dist-info"))
            about = metadata.PathDistribution(path)
            needs = self._needs(about.requires or ())
            return _entry(about.name, about.version, wheel, needs), needs

    def _needs(self, requirements: Iterable[str]) -> list[Requirement]:
        browser = {
            "extra": "",
            "os_name": "posix",
            "sys_platform": "emscripten",
            "platform_system": "Emscripten",
            "platform_machine": "wasm32",
            "python_version": PYODIDE_PYTHON_VERSION,
            "python_full_version": self.python,
        }
        return [
            need
            for need in map(Requirement, requirements)
            if canonicalize_name(need.name) not in UNNEEDED
            and (not need.marker or need.marker.evaluate(browser))
        ]


def _entry(name: str, version: str, file: Path, needs: Iterable[Requirement]) -> Entry:
    return {
        "name": canonicalize_name(name),
        "version": version,
        "file_name": file.name,
        "sha256": digest(file),
        "depends": [canonicalize_name(need.name) for need in needs],
        # Every package is loaded at the start, so no import has to set one off.
        "imports": [],
        "install_dir": "site",
        "package_type": "package",
    }
