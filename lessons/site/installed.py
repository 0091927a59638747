"""What the site takes from this installation: gridproof itself, and JupyterLab's extensions."""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import engine
import gridwidgets
import lessons
from lessons.course import notebooks
from lessons.site.downloads import BuildError

# Of no use in a browser, or found elsewhere.
_LEFT_OUT = ("gridwidgets/frontend/", "gridwidgets/static/lab/", "lessons/site/", "lessons/notebooks/")


def extension(distribution: str) -> Path:
    """The folder of the JupyterLab extension that a distribution installed."""
    for file in metadata.files(distribution) or ():
        if file.name == "package.json" and "labextensions" in file.parts:
            return Path(file.locate()).resolve().parent
    raise BuildError(
        f"{distribution} is installed without its JupyterLab extension. Install it again with pip."
    )


def own_wheel(folder: Path) -> Path:
    """Pack the code that is running now, however it was installed. The same code gives the same bytes."""
    version = metadata.version("gridproof")
    about = f"gridproof-{version}.dist-info"
    files = {name: path.read_bytes() for name, path in sorted(_own_files())}
    files[f"{about}/METADATA"] = f"Metadata-Version: 2.1\nName: gridproof\nVersion: {version}\n".encode()
    files[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    boards = [f"{each.name} = {each.value}" for each in metadata.entry_points(group="gridproof.boards")]
    files[f"{about}/entry_points.txt"] = "\n".join(["[gridproof.boards]", *boards, ""]).encode()
    record = [f"{name},sha256={_digest(content)},{len(content)}\n" for name, content in files.items()]
    files[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()

    path = folder / f"gridproof-{version}-py3-none-any.whl"
    with ZipFile(path, "w") as wheel:
        for name, content in files.items():
            wheel.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return path


def _own_files() -> Iterator[tuple[str, Path]]:
    for package in engine, gridwidgets, lessons:
        root = Path(package.__path__[0])
        for path in root.rglob("*"):
            name = path.relative_to(root.parent).as_posix()
            if path.is_file() and not (name.startswith(_LEFT_OUT) or "/." in name or "/__pycache__/" in name):
                yield name, path
    for notebook in notebooks():
        yield f"lessons/notebooks/{notebook.name}", notebook


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
