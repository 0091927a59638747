"""`gridproof site`, built for real and served on loopback under a sub-path.

The first run downloads Pyodide and its packages with npm and pip, into pytest's cache.
"""

import json
import os
import shutil
import subprocess
import sys
from textwrap import dedent
from urllib.parse import quote

import nbformat
import pytest

import engine
from gridwidgets.presenters.placeholder import RUN_ME
from lessons.course import notebooks

pytest.importorskip("playwright", reason="browser tests need Playwright")
pytest.importorskip("jupyterlite_core", reason="this test needs the site extra")

from tests.browser.lab import NO_WEBGL, wait_for_lab
from tests.browser.lite import LOOPBACK_ONLY, Host, Visitor

HOMEWORK = "week 1/Zoë Ng.ipynb"
CELLS = [
    "import engine, gridwidgets, lessons",
    r"proof = gridwidgets.ProofSweeper('. . .\n1 2 1'); proof",
    "gridwidgets.Sudomine('survey', seed=1)",
    "gridwidgets.Sunflowers('easy', seed=1)",
    "lessons.hand_in()",
]
DEALING = """
import engine, lessons
puzzles = [engine.sweeper(30, 16, 99, seed=seed) for seed in (0, 1, 2**40)]
puzzles += [engine.sweeper(9, 9, 10, seed=2, rules=("done", "full"), method="reject")]
puzzles += [engine.sudomine(tier, seed=3) for tier in engine.SUDOMINE_TIERS]
tiers = "easy", "medium", "hard", "extreme", "insane"
puzzles += [engine.sunflowers(tier, size=7, seed=4) for tier in tiers]
dealt = [f"{each.board}\\n{each.proof}" for each in puzzles]
dealt += [repr(engine.survey("sweeper", 30, mines=[10, 15], method="reject").summary("attempts"))]
dealt += [str(lessons.deal_exercise(rule, 5).board) for rule in ("done", "subset", "what-if")]
"""


def write_notebook(path, cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells]), path)
    return path


@pytest.fixture(scope="module")
def build(playwright, pytestconfig):
    if not shutil.which("npm"):
        pytest.skip("building the site needs Node.js")

    def run(folder, *added):
        command = [sys.executable, "-m", "lessons", "site", folder, "--title", "9B <proofs>", "--add", *added]
        environment = os.environ | {"GRIDPROOF_CACHE": str(pytestconfig.cache.mkdir("site-downloads"))}
        result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


@pytest.fixture(scope="module")
def built(build, tmp_path_factory):
    """The folder of the site, and the teacher's folder that was added to it."""
    home = tmp_path_factory.mktemp("site")
    week = write_notebook(home / HOMEWORK, CELLS).parent
    (week / "answers.txt").write_text("C1 is a mine")
    printed = build(home / "site", week)
    assert "Plots will not work" in printed
    assert "answers.txt" in printed and not list((home / "site").rglob("answers.txt"))
    return home / "site", week


@pytest.fixture(scope="class")
def host(built, tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("www"))
    shutil.copytree(built[0], host.root / "maths" / "proof")
    host.start()
    yield host
    host.stop()


@pytest.fixture(scope="class")
def visitor(playwright, host, tmp_path_factory):
    """A browser with a profile of its own, since a private window cannot install an app."""
    context = playwright.chromium.launch_persistent_context(
        tmp_path_factory.mktemp("profile"),
        executable_path=shutil.which("chromium"),
        args=[LOOPBACK_ONLY, *NO_WEBGL],
        viewport={"width": 1280, "height": 2200},
        reduced_motion="reduce",
    )
    visitor = Visitor(context, f"{host.origin}/maths/proof/")
    yield visitor
    context.close()
    assert any("pyodide.asm.wasm" in url for url in visitor.requests)  # Workers are watched too.
    inside = (visitor.link, f"{host.origin}/api/service-worker-heartbeat", "blob:", "data:")
    assert [url for url in visitor.requests if not url.startswith(inside)] == []


def marks(notebook):
    return [notebook.widget(index).marks() for index in range(3)]


def test_work_outlives_a_reload_and_the_network(visitor, host):
    visitor.arrive(f"lab/index.html?path={quote(HOMEWORK)}")
    assert visitor.current_file() == HOMEWORK
    notebook = visitor.open(HOMEWORK).run_all()
    before = marks(notebook)
    notebook.widget(0).write("C1 mine by subset A2=1, B2=2")
    for index, game in (1, engine.sudomine("survey", seed=1)), (2, engine.sunflowers("easy", seed=1)):
        notebook.widget(index).tap(min(set(game.board.hidden) - game.solution))
    work = marks(notebook)
    assert work[0] == {"C1": "mine"}
    assert [len(now) - len(then) for then, now in zip(before, work, strict=True)] == [1, 1, 1]
    assert "undefined" not in notebook.widget(0).root.inner_text()  # None must reach the page as null.

    visitor.wait_for_notice("ready")
    browser = visitor.context.new_cdp_session(visitor.page)
    assert browser.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert json.loads(browser.send("Page.getAppManifest")["data"])["name"] == "9B <proofs>"
    assert [path for path, status in host.served if status != 200] == []

    # The second visit is already offline. No lesson has been opened yet.
    notebook.command("docmanager:save")
    host.stop()
    visitor.context.set_offline(True)
    visitor.arrive()
    notebook.show()
    visitor.page.get_by_text(RUN_ME).first.wait_for()
    assert marks(notebook.run_all()) == work
    for lesson in notebooks():
        cells = visitor.contents("get", lesson.name, {"content": True})["content"]["cells"]
        assert len(cells) == len(nbformat.read(lesson, 4).cells)

    hand_in = notebook.widget(3)
    hand_in.root.get_by_label("Your name").fill("Zoë")
    with visitor.page.expect_download() as download:
        hand_in.button("Hand in").click()
    assert len(json.loads(download.value.path().read_bytes())["work"]) >= 3

    # Deleting the saves in the file browser must not hang the kernel, and the next move saves all again.
    visitor.contents("delete", "week 1/my-work")
    notebook.widget(0).write("B1 safe by done C2")
    (save,) = visitor.contents("get", "week 1/my-work", {"content": True})["content"]
    text = visitor.contents("get", save["path"], {"content": True, "format": "text"})["content"]
    assert len(json.loads(text)["lines"]) == 2


class TestFromTheFrontDoor:
    @pytest.fixture(scope="class")
    @staticmethod
    def first_lesson(visitor):
        visitor.arrive()
        assert visitor.current_file() == notebooks()[0].name
        return visitor.open(notebooks()[0].name)

    def test_it_opens_alive_with_its_figures(self, first_lesson):
        first_lesson.alive().widget().write("C3 mine by full B2")
        assert first_lesson.widget().marks() == {"C3": "mine"}
        figure = first_lesson.panel.locator(".jp-MarkdownCell img").first
        assert figure.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0

    def test_a_seed_deals_the_same_boards(self, first_lesson):
        assert first_lesson.python("import sys", "sys.platform") == "emscripten"
        exec(DEALING, here := {})
        assert first_lesson.python(DEALING, "dealt") == here["dealt"]

    def test_a_save_that_was_replaced_and_removed_is_gone(self, first_lesson):
        code = """
            from pathlib import Path
            from gridwidgets.saving import write_atomically
            path = Path("sample.json")
            write_atomically(path, b"first")
            write_atomically(path, b"second")
            content = path.read_text()
            path.unlink()
            found = [content, path.exists(), list(map(str, Path().glob("*sample*")))]
        """
        assert first_lesson.python(dedent(code), "found") == ["second", False, []]

    @pytest.mark.parametrize("lesson", notebooks(), ids=lambda path: path.stem)
    def test_every_lesson_runs(self, first_lesson, lesson):
        first_lesson.execute("%reset -f")
        cells = [cell.source for cell in nbformat.read(lesson, 4).cells if cell.cell_type == "code"]
        assert cells
        for cell in cells:
            first_lesson.execute(cell)


def test_a_rebuilt_site_reaches_the_learner(visitor, host, build, built, tmp_path):
    visitor.arrive()
    visitor.wait_for_notice("ready")
    visitor.contents("save", "notes.txt", {"type": "file", "format": "text", "content": "mine"})
    visitor.page.goto("about:blank")
    build(host.root / "maths" / "proof", built[1], write_notebook(tmp_path / "week 2.ipynb", ["2 + 2"]))
    host.served.clear()
    visitor.arrive()
    visitor.wait_for_notice("ready")
    assert not [path for path, _ in host.served if "/build/" in path or path.endswith((".wasm", ".zip"))]

    # A forced reload puts the page outside the service worker, without which Python cannot save.
    with visitor.page.expect_event("load"):
        visitor.context.new_cdp_session(visitor.page).send("Page.reload", {"ignoreCache": True})
    wait_for_lab(visitor.page)
    host.stop()
    assert visitor.contents("get", "week 2.ipynb", {"content": True})["content"]["cells"]
    assert visitor.contents("get", "notes.txt", {"content": True})["content"] == "mine"


def test_a_browser_that_cannot_keep_work_says_so(browser, host):
    with browser.new_context() as context:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        visitor = Visitor(context, f"{host.origin}/maths/proof/")
        visitor.page.goto(visitor.link)
        assert "will be lost" in visitor.wait_for_notice("unsaved").inner_text()
