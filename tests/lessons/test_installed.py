"""The built wheel, away from the checkout."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from hatchling.builders.wheel import WheelBuilder

import lessons
from lessons.course import figures, notebooks

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """An environment in which the wheel's files come before the checkout's."""
    folder = tmp_path_factory.mktemp("installed")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(folder / "site")
    homes = {name: str(folder / "jupyter") for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR")}
    return os.environ | homes | {"PYTHONPATH": str(folder / "site"), "JUPYTER_TOKEN": ""}


def test_the_wheel_carries_the_course_and_the_boards(installed, tmp_path):
    code = (
        "import lessons, lessons.course as course; widget = lessons.exercise(lessons.load(sys.argv[1]));"
        "print(course.NOTEBOOKS, len(course.notebooks()), len(widget._esm), sep='\\n')"
    )
    name = next((ROOT / "lessons" / "data").glob("*/*.toml")).stem.partition("-")[2]
    command = [sys.executable, "-c", f"import sys; {code}", lessons.load(name).name]
    output = subprocess.run(command, env=installed, cwd=tmp_path, capture_output=True, text=True, check=True)
    folder, count, bundle = output.stdout.splitlines()
    assert Path(folder).is_relative_to(installed["PYTHONPATH"])
    assert int(count) == len(notebooks())
    assert int(bundle) > 1000


def test_the_wheel_carries_the_extension_and_the_figures(installed):
    site = Path(installed["PYTHONPATH"])
    (extension,) = site.glob("*.data/data/share/jupyter/labextensions/gridproof")
    assert (
        extension / json.loads((extension / "package.json").read_text())["jupyterlab"]["_build"]["load"]
    ).is_file()
    assert len(list(site.glob("lessons/notebooks/figures/*.svg"))) == len(figures()) > 0


def test_lab_serves_the_first_lesson_on_loopback_behind_a_token(installed, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "lessons", "lab", "my course", "--no-browser", "--port", str(port)]
    fetch = build_opener(ProxyHandler({})).open
    log = tmp_path / "log"
    with log.open("w") as file, subprocess.Popen(command, env=installed, cwd=tmp_path, stderr=file) as lab:
        try:
            server = None
            deadline = time.monotonic() + 90
            while server is None and lab.poll() is None and time.monotonic() < deadline:
                time.sleep(0.2)
                with suppress(OSError, URLError, ValueError):
                    record = Path(installed["JUPYTER_RUNTIME_DIR"], f"jpserver-{lab.pid}.json")
                    found = json.loads(record.read_text())
                    fetch(f"{found['url']}api").close()
                    server = found
            assert server["hostname"] == "127.0.0.1"
            assert len(server["token"]) >= 32
            with pytest.raises(HTTPError, match="403"):
                fetch(f"{server['url']}api/contents")
            with fetch(f"{server['url']}api/contents?token={server['token']}") as reply:
                listed = {item["name"] for item in json.load(reply)["content"]}
                assert listed == {"figures", *(each.name for each in notebooks())}
            printed = re.search(r"http://127\S+token=\S+", log.read_text())[0]
            with fetch(printed) as reply:
                assert f"/lab/tree/{notebooks()[0].name}" in reply.url
            layout = {"layout-restorer:data": {"main": {"current": f"notebook:{notebooks()[2].name}"}}}
            saved = json.dumps({"data": layout, "metadata": {"id": "default"}}).encode()
            workspace = f"{server['url']}lab/api/workspaces/default?token={server['token']}"
            fetch(Request(workspace, saved, method="PUT")).close()
            with fetch(printed) as reply:
                assert f"/lab/tree/{notebooks()[2].name}" in reply.url
            notices = "lab/api/settings/@jupyterlab/apputils-extension:notification"
            with fetch(f"{server['url']}{notices}?token={server['token']}") as reply:
                assert json.load(reply)["schema"]["properties"]["fetchNews"]["default"] == "false"
        finally:
            lab.terminate()
