"""The parts of `gridproof site` that need no download and no browser."""

import json
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata

import nbformat
import pytest
from packaging.requirements import Requirement

from engine.errors import InputError
from lessons.commands import main
from lessons.course import notebooks
from lessons.site import downloads, installed, pyodide
from lessons.site.contents import Contents
from lessons.site.folder import INDEX, digest, files_of, publish, write_index

NOTEBOOK = nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("print('Zoë')")]))
PLATFORM = "pyemscripten_2026_0_wasm32"


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.chdir(tmp_path)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def read(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name not in (INDEX, ".nojekyll"))
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def site(folder, files):
    write_index(write(folder, files), {})
    return folder


def wheel(folder, name, version, *needs):
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{name.replace('-', '_')}-{version}"
    about = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    with zipfile.ZipFile(path := folder / f"{stem}-py3-none-any.whl", "w") as archive:
        archive.writestr(
            f"{stem}.dist-info/METADATA", "\n".join(about + [f"Requires-Dist: {n}" for n in needs])
        )
        archive.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
    return path


class TestFolder:
    def test_a_folder_of_other_things_is_refused_before_any_download(self, tmp_path, capsys):
        write(tmp_path / "documents", {"marks.csv": "mine"})
        assert main(["site", "documents"]) == 2
        assert "holds other things, such as marks.csv" in capsys.readouterr().err
        assert read(tmp_path) == {"documents/marks.csv": "mine"}

    def test_a_file_is_refused(self, tmp_path):
        with pytest.raises(InputError, match="is a file"):
            files_of(write(tmp_path, {"site": ""}) / "site")

    def test_a_rebuild_replaces_its_own_files_and_keeps_the_rest(self, tmp_path):
        folder = write(tmp_path / "out", {".git/HEAD": "main"})
        publish(site(tmp_path / "first", {"index.html": "1", "files/week-1/a.ipynb": "a"}), folder)
        write(folder, {"CNAME": "mine"})
        publish(site(tmp_path / "second", {"index.html": "2", "files/b.ipynb": "b"}), folder)
        assert read(folder) == {".git/HEAD": "main", "CNAME": "mine", "index.html": "2", "files/b.ipynb": "b"}
        assert not (folder / "files" / "week-1").exists()
        assert set(files_of(folder)) == {"index.html", "files/b.ipynb"}

    @pytest.mark.parametrize("name", ["files/old.ipynb", "files/kept.ipynb", "files/new.ipynb"])
    def test_a_file_changed_by_hand_stops_the_rebuild_and_nothing_changes(self, tmp_path, name):
        folder = tmp_path / "out"
        publish(site(tmp_path / "first", {"a": "1", "files/old.ipynb": "1", "files/kept.ipynb": "1"}), folder)
        before = read(write(folder, {name: "an evening's work"}))
        with pytest.raises(InputError, match="by hand"):
            publish(
                site(tmp_path / "second", {"a": "2", "files/new.ipynb": "2", "files/kept.ipynb": "2"}), folder
            )
        assert read(folder) == before

    @pytest.mark.parametrize("index", ["{", "[]", '{"files": 3}', '{"files": {"../outside": "0"}}'])
    def test_a_damaged_index_is_refused(self, tmp_path, index):
        with pytest.raises(InputError, match="damaged"):
            files_of(write(tmp_path / "out", {INDEX: index}))


class TestContents:
    def added(self, *paths):
        return [name for name in Contents.gather(paths).files if name not in Contents.gather([]).files]

    def test_a_folder_gives_only_its_notebooks(self, tmp_path):
        names = ["Zoë Ng.ipynb", "b/Untitled.IPYNB", "key.json", "roster.csv", ".ipynb_checkpoints/old.ipynb"]
        week = write(tmp_path / "week 1", dict.fromkeys(names, NOTEBOOK))
        site(week / "site", {"files/earlier.ipynb": NOTEBOOK})
        assert self.added(week) == ["week 1/Zoë Ng.ipynb", "week 1/b/Untitled.ipynb"]
        assert [path.name for path in Contents.gather([week]).left_out] == ["key.json", "roster.csv"]

    def test_a_named_file_goes_beside_the_notebooks_that_it_lay_beside(self, tmp_path):
        week = write(tmp_path / "week", {"a.ipynb": NOTEBOOK, "boards/one.txt": ". 1"})
        other = write(tmp_path, {"two.txt": ". 1"}) / "two.txt"
        paths = [week / "boards" / "one.txt", week, other]
        assert sorted(self.added(*paths)) == ["two.txt", "week/a.ipynb", "week/boards/one.txt"]
        assert Contents.gather(paths).left_out == []

    @pytest.mark.parametrize("text", [NOTEBOOK, "\ufeff" + NOTEBOOK.replace("\n", "\r\n")])
    def test_a_notebook_keeps_its_cells_and_gets_the_browsers_kernel(self, tmp_path, text):
        Contents.gather([write(tmp_path, {"mine.ipynb": text}) / "mine.ipynb"]).write(tmp_path / "out")
        notebook = nbformat.read(tmp_path / "out" / "mine.ipynb", 4)
        assert [cell.source for cell in notebook.cells] == ["print('Zoë')"]
        assert notebook.metadata.kernelspec.name == "python"

    @pytest.mark.parametrize(
        ("files", "added", "message"),
        [
            ({}, ["gone.ipynb"], "does not exist"),
            ({"a/x.txt": ""}, ["a"], "holds no notebooks"),
            ({"set #1.ipynb": NOTEBOOK}, ["set #1.ipynb"], "with “#”"),
            ({"100%/a.ipynb": NOTEBOOK}, ["100%"], "with “%”"),
            ({"a/x.ipynb": NOTEBOOK, "b/X.ipynb": NOTEBOOK}, ["a/x.ipynb", "b/X.ipynb"], "would both be"),
            ({"cut.ipynb": NOTEBOOK[:50]}, ["cut.ipynb"], "not a whole Jupyter notebook"),
            ({"list.ipynb": "[]"}, ["list.ipynb"], "not a whole Jupyter notebook"),
        ],
    )
    def test_what_cannot_be_served_is_refused(self, tmp_path, capsys, files, added, message):
        write(tmp_path, files)
        assert main(["site", "out", "--add", *added]) == 2
        assert message in capsys.readouterr().err
        assert not (tmp_path / "out").exists()


def test_the_sites_wheel_runs_by_itself_and_is_the_same_each_time(tmp_path):
    path = installed.own_wheel(tmp_path)
    first = digest(path)
    assert digest(installed.own_wheel(tmp_path)) == first
    with zipfile.ZipFile(path) as archive:
        assert not [name for name in archive.namelist() if name.endswith((".pyc", ".ts"))]
        archive.extractall("unpacked")
    code = (
        "import sys; sys.path.insert(0, 'unpacked'); import gridwidgets, lessons.course as course;"
        "print(course.NOTEBOOKS, len(course.notebooks()), "
        "gridwidgets.ProofSweeper(seed=1).finished, sep='\\n')"
    )
    lines = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert lines == [str(tmp_path / "unpacked" / "lessons" / "notebooks"), str(len(notebooks())), "False"]


class TestDownloads:
    def test_a_wheel_is_downloaded_once(self, tmp_path, monkeypatch):
        wheel(tmp_path / "index", "some-thing", "1.0")
        wheel(tmp_path / "index", "some-thing", "2.0")
        monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "index"))
        for _ in range(2):
            (found,) = downloads.wheels([Requirement("Some_Thing<2")], "3.14.2", PLATFORM)
            assert found.name == "some_thing-1.0-py3-none-any.whl"
            shutil.rmtree(tmp_path / "index", ignore_errors=True)

    @pytest.mark.skipif(not shutil.which("npm"), reason="this test needs npm")
    def test_without_a_network_the_reason_is_given_and_nothing_is_left(self, tmp_path, capsys):
        assert main(["site", "out"]) == 2
        assert "Could not download Pyodide:" in capsys.readouterr().err
        assert not (tmp_path / "out").exists()
        assert not list(downloads.cache_folder().iterdir())

    def test_a_machine_without_node_is_told_so(self, monkeypatch, capsys):
        monkeypatch.setenv("PATH", "")
        assert main(["site", "out"]) == 2
        assert "Install Node.js" in capsys.readouterr().err


class TestDistribution:
    @pytest.fixture
    def full(self, tmp_path, monkeypatch):
        """A full distribution in miniature, and a cache with the wheels that it lacks."""
        monkeypatch.setattr(pyodide, "add_bytecode", lambda folder: write(folder, {"b.zip": ""}) / "b.zip")
        folder = write(tmp_path / "full" / "pyodide", dict.fromkeys(pyodide.RUNTIME, ""))
        listed = {"matplotlib": ["Pillow", "numpy"], "Pillow": [], "scipy": ["numpy"]}
        packages = {}
        for name, depends in (dict.fromkeys(["micropip", "ipython", "jedi", "numpy"], ()) | listed).items():
            path = wheel(folder, name, "1.0")
            entry = {"name": name, "version": "1.0", "file_name": path.name, "sha256": digest(path)}
            packages[name.lower()] = entry | {"depends": depends}
        lock = {"info": {"python": "3.14.2", "abi_version": "2026_0"}, "packages": packages}
        write(folder, {"pyodide-lock.json": json.dumps(lock)})

        cache = downloads.cache_folder() / PLATFORM
        needs = [
            "web_only; sys_platform == 'emscripten'",
            "pexpect; sys_platform == 'linux'",
            "x; extra == 'dev'",
        ]
        wheel(cache, "anywidget", metadata.version("anywidget"), *needs)
        wheel(cache, "ipywidgets", metadata.version("ipywidgets"), "comm", "widgetsnbextension")
        wheel(cache, "ipywidgets", "99")
        wheel(cache, "comm", "1.0")
        wheel(cache, "lark", metadata.version("lark"))
        wheel(cache, "web-only", "1.0")
        return folder

    @pytest.mark.parametrize("form", ["folder", "parent", "archive"])
    def test_just_what_the_course_needs_is_taken(self, full, tmp_path, form):
        archive = tmp_path / shutil.make_archive("pyodide", "bztar", full.parent, "pyodide")
        path = {"folder": full, "parent": full.parent, "archive": archive}[form]
        names = set(pyodide.Distribution(path).write(tmp_path / "out"))
        assert {"gridproof", "matplotlib", "pillow", "web-only", "pyodide-kernel"} <= names
        assert not {"scipy", "pexpect", "x", "widgetsnbextension"} & names
        packages = json.loads((tmp_path / "out" / "pyodide-lock.json").read_text())["packages"]
        assert packages["ipywidgets"]["version"] == metadata.version("ipywidgets")
        for entry in packages.values():
            assert digest(tmp_path / "out" / entry["file_name"]) == entry["sha256"]
            assert {name.lower() for name in entry["depends"]} <= names

    def test_a_package_that_is_listed_but_absent_does_not_count(self, full, tmp_path):
        next(full.glob("matplotlib*")).unlink()
        assert "matplotlib" not in pyodide.Distribution(full).write(tmp_path / "out")

    @pytest.mark.parametrize(
        ("name", "damage", "message"),
        [
            ("pyodide-lock.json", lambda text: text.replace(b"3.14.2", b"3.12.7"), "for Python 3.12.7"),
            ("pyodide-lock.json", lambda text: text[:40], "is damaged"),
            ("numpy-1.0-py3-none-any.whl", lambda content: content[:40], "does not match its checksum"),
        ],
    )
    def test_a_wrong_or_damaged_one_is_refused(self, full, tmp_path, name, damage, message):
        (full / name).write_bytes(damage((full / name).read_bytes()))
        with pytest.raises(InputError, match=message):
            pyodide.Distribution(full).write(tmp_path / "out")

    def test_other_things_are_refused(self, full, tmp_path):
        archive = tmp_path / shutil.make_archive("pyodide", "bztar", full.parent, "pyodide")
        archive.write_bytes(archive.read_bytes()[:-100])
        for path, message in (
            (archive, "not a whole"),
            (tmp_path, "has no pyodide-lock"),
            (full / "x", "not exist"),
        ):
            with pytest.raises(InputError, match=message):
                pyodide.Distribution(path)


def test_without_the_extra_the_command_says_how_to_get_it():
    code = "import sys; sys.modules['jupyterlite_pyodide_kernel'] = None; import lessons.__main__"
    result = subprocess.run([sys.executable, "-c", code, "site", "out"], capture_output=True, text=True)
    assert result.returncode == 2
    assert 'pip install ".[site]"' in result.stderr
