"""A real JupyterLab on loopback, and notebooks open in it. The browser tests and the benchmark share this."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import expect

# Generous, because a loaded machine is slow. Nothing waits this long unless it is about to fail.
PATIENCE_MS = 90_000
NO_WEBGL = ("--disable-gpu", "--disable-software-rasterizer")
ROOT = Path(__file__).parents[2]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"kernelShutdown": False},
}
PANEL = "window.jupyterapp.shell.currentWidget"

expect.set_options(timeout=30_000)


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=list(flags))


@contextmanager
def running_lab(home, again=None):
    """Start JupyterLab on a free port, with all its files under `home`, or `again` where one has stopped."""
    for name, values in SETTINGS.items():
        path = home / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    (home / "course").mkdir(exist_ok=True)
    token, port = (again.token, again.address.rpartition(":")[2]) if again else (secrets.token_hex(16), 0)
    environment = {name: value for name, value in os.environ.items() if name != "GRIDPROOF_WORK"} | {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "IPYTHONDIR": str(home / "ipython"),
        "PYTHONPATH": str(ROOT),
    }
    command = [
        *(
            sys.executable,
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--ip=127.0.0.1",
            f"--port={port}",
        ),
        f"--ServerApp.root_dir={home / 'course'}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--ServerApp.tornado_settings={'page_config_data': {'buildCheck': False, 'buildAvailable': False}}",
    ]
    with (home / "lab.log").open("w") as log:
        server = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        yield Lab(_address(server, home), token, home / "course")
    finally:
        server.terminate()
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            server.kill()


def _address(server, home):
    give_up = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < give_up and server.poll() is None:
        for path in (home / "runtime").glob("jpserver-*.json"):
            if (text := path.read_text()).endswith("}"):
                return f"http://127.0.0.1:{json.loads(text)['port']}"
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'lab.log').read_text()}")


class Lab:
    def __init__(self, address, token, root):
        self.address, self.token, self.root = address, token, root

    def new_page(self, browser, script=None, **options):
        """A browser window with JupyterLab in it. `options` are those of Playwright's `new_context`."""
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 1000}} | options)
        context.set_default_timeout(PATIENCE_MS)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(f"{self.address}/lab/workspaces/w{secrets.token_hex(4)}?token={self.token}")
        wait_for_lab(page)
        page.evaluate("window.jupyterapp.shell.collapseLeft()")
        return page

    def new_folder(self):
        folder = self.root / f"f{secrets.token_hex(4)}"
        folder.mkdir()
        return folder

    def notebook(self, page, cells, folder=None):
        """Open a new notebook of these cells, in a folder of its own unless one is given."""
        return Notebook(page, self.write_notebook(cells, folder), self.root)

    def write_notebook(self, cells, folder=None):
        path = (folder or self.new_folder()) / f"n{secrets.token_hex(4)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
        return path


def wait_for_lab(page):
    page.wait_for_function("window.jupyterapp")
    page.evaluate("window.jupyterapp.restored")
    page.wait_for_selector("#jupyterlab-splash", state="detached")


def next_picture(page):
    """Wait out what is already due: a frame each for observers to report, a board to fit, and its paint."""
    page.evaluate("async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame) }")


def wait_until(page, condition):
    """For what only Python can see, such as a file."""
    give_up = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < give_up, "It never happened."
        page.wait_for_timeout(50)


class Notebook:
    """A notebook file under the server's root, open in a page with its own kernel."""

    def __init__(self, page, path, root):
        self.page, self.path, self.folder = page, path, path.parent
        self.name = path.relative_to(root).as_posix()
        self.show()

    def show(self):
        """Bring the notebook to the front, and wait for its kernel."""
        self.command("docmanager:open", path=self.name)
        self.page.wait_for_function(f"name => {PANEL}?.context?.path === name", arg=self.name)
        self.panel = self.page.locator("#" + self.page.evaluate(f"{PANEL}.id"))
        self.page.evaluate(f"{PANEL}.sessionContext.ready")
        self.page.evaluate(f"{PANEL}.sessionContext.session.kernel.info.then(() => null)")

    def command(self, name, **args):
        run = "([name, args]) => window.jupyterapp.commands.execute(name, args).then(() => null)"
        self.page.evaluate(run, [name, args])

    def run_all(self):
        self.command("notebook:run-all-cells")
        self._fail_on_errors()
        self._wait_for_views()
        self.page.evaluate(f"{PANEL}.content.scrollToItem(0)")
        return self

    def alive(self):
        """Wait until the extension has drawn every board that the cells name."""
        self.panel.locator("[data-gp-board]").first.wait_for(state="attached")
        waiting = '[data-gp-board="picture"], [data-gp-board="live"]:not(:has(.gp))'
        expect(self.panel.locator(waiting)).to_have_count(0, timeout=PATIENCE_MS)
        return self

    def run(self, index):
        self.page.evaluate(f"index => {{ {PANEL}.content.activeCellIndex = index }}", index)
        self.command("notebook:run-cell")
        self._fail_on_errors()

    def _wait_for_views(self):
        """Widgets load in any order. Until all have, the first in the page may not be the first cell's."""
        loading = self.panel.get_by_text("Loading widget...", exact=True)
        expect(loading).to_have_count(0, timeout=PATIENCE_MS)

    def _fail_on_errors(self):
        errors = self.page.evaluate(
            f"{PANEL}.model.toJSON().cells.flatMap(cell => cell.outputs ?? []).filter(out => out.ename)"
        )
        assert not errors, "\n".join(errors[0]["traceback"])

    def python(self, code="", value="None"):
        """Run `code` in the kernel, outside any cell, and return the expression `value` by way of JSON."""
        reply = self.page.evaluate(
            f"""([code, value]) => {PANEL}.sessionContext.session.kernel
                .requestExecute({{code, store_history: false, user_expressions: {{value}}}})
                .done.then(reply => reply.content)""",
            [code, f"__import__('json').dumps({value}).encode().hex()"],
        )
        result = reply.get("user_expressions", {}).get("value", reply)
        assert result["status"] == "ok", "\n".join(result["traceback"])
        return json.loads(bytes.fromhex(result["data"]["text/plain"].strip("'")))

    def start_python(self, code):
        """The same, but wait only until it has begun, to keep the kernel busy."""
        self.page.evaluate(
            f"""code => new Promise(begun => {{
                const future = {PANEL}.sessionContext.session.kernel.requestExecute({{code}});
                future.onIOPub = message => message.header.msg_type === "execute_input" && begun();
            }})""",
            code,
        )

    def restart_kernel(self):
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        self.python()

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        wait_for_lab(self.page)
        self.show()

    def set_theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(f'body[data-jp-theme-name="JupyterLab {name}"]', state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def cells(self):
        return self.page.evaluate(f"{PANEL}.model.toJSON().cells.map(cell => [cell.cell_type, cell.source])")

    def widget(self, index=0):
        widget = Widget(self.panel.locator(".gp").nth(index))
        self._wait_for_views()
        return widget

    def close(self):
        self.page.evaluate(
            """async name => {
                const panels = [...window.jupyterapp.shell.widgets("main")];
                const panel = panels.find(each => each.context?.path === name);
                await panel?.sessionContext.shutdown();
                panel?.dispose();
            }""",
            self.name,
        )


class Widget:
    """One view of one of our widgets, as a player handles it."""

    def __init__(self, root):
        self.root = root
        self.locator = root.locator
        root.wait_for()

    def square(self, name):
        return self.locator(f'[data-square="{name}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.square(name).click()

    @property
    def box(self):
        return self.root.get_by_label("Proof line")

    def write(self, *lines):
        for line in lines:
            self.box.fill(line)
            self.box.press("Enter")
        self.settle()

    def settle(self):
        """Wait until Python has answered and saved every move."""
        expect(self.root).to_have_attribute("data-saved", "", timeout=PATIENCE_MS)

    def _each(self, selector, expression):
        return self.locator(selector).evaluate_all(f"all => all.map(e => {expression})")

    def squares_with(self, attribute):
        """{square: value} for the squares that have this `data-` attribute."""
        self.settle()
        return dict(
            self._each(f"[data-square][data-{attribute}]", f"[e.dataset.square, e.dataset.{attribute}]")
        )

    def marks(self):
        return {name: mark for name, mark in self.squares_with("mark").items() if mark != "none"}

    def verdicts(self):
        self.settle()
        return self._each(".gp-line", "e.dataset.state")

    def painted(self):
        self.root.scroll_into_view_if_needed()
        expect(self.locator(".gp-board").first).to_have_attribute("data-panel", "webgl")
        next_picture(self.root.page)
        return self
