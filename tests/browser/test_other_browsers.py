"""A short run in Firefox and in WebKit, Safari's engine. Playwright drives only its own builds of those."""

import base64
import io
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from PIL import Image

from tests.browser.lab import PANEL, PATIENCE_MS

webdriver = pytest.importorskip("selenium.webdriver")
WebDriverWait = pytest.importorskip("selenium.webdriver.support.wait").WebDriverWait

CELL = 'import gridwidgets\ngridwidgets.ProofSweeper(". . .\\n1 2 1")'
# WebKit's driver has no finger, so the page gets what Safari sends for one.
TOUCH = """const [square, type] = arguments;
    const finger = {pointerType: "touch", isPrimary: true, bubbles: true, detail: 1};
    square.dispatchEvent(new PointerEvent(type, finger))"""


def program(name):
    path = shutil.which(name) or shutil.which(name, path=os.path.dirname(sys.executable))
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"this test needs `{name}`, as .ci/run installs it"
        )
    return path


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """It cannot run without a screen, so it gets a virtual one."""
    driver_path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def darkest_in(driver, element):
    """From 0 for black to 255 for white, in a picture of the window."""
    box = driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", element)
    picture = Image.open(io.BytesIO(base64.b64decode(driver.get_screenshot_as_base64()))).convert("L")
    return picture.crop((box["left"] + 4, box["top"] + 2, box["right"] - 2, box["bottom"] - 2)).getextrema()[
        0
    ]


@pytest.mark.parametrize("start", [firefox, webkit])
def test_labels_show_a_long_press_flags_and_a_line_is_checked(start, lab):
    path = lab.write_notebook([CELL]).relative_to(lab.root).as_posix()
    with start() as driver:
        wait = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.1).until

        def find(selector):
            return wait(lambda _: driver.find_element("css selector", selector))

        driver.set_window_size(1280, 1000)
        driver.get(f"{lab.address}/lab/workspaces/{start.__name__}/tree/{path}?token={lab.token}")
        kernel = f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel"
        wait(lambda _: driver.execute_script(f"return ({kernel})?.status === 'idle'"))
        driver.execute_script("window.jupyterapp.commands.execute('notebook:run-all-cells')")
        find("body:not(:has(#jupyterlab-splash)) .gp-board[data-panel]")
        for line in "column B", "row 1":
            assert darkest_in(driver, find(f'[data-line="{line}"]')) < 130

        square = find('[data-square="A1"]')
        driver.execute_script(TOUCH, square, "pointerdown")
        find('[data-square="A1"][data-accent="flag"]')
        for event in "contextmenu", "pointerup", "click":
            driver.execute_script(TOUCH, square, event)
        box = find('[aria-label="Proof line"]')
        assert (square.get_attribute("data-accent"), box.get_property("value")) == ("flag", "")

        box.send_keys("C1 mine by subset A2, B2", webdriver.Keys.RETURN)
        find('.gp[data-saved] .gp-line[data-state="accepted"]')
        assert find('[data-square="C1"]').get_attribute("data-mark") == "mine"
        driver.execute_script(f"return {PANEL}.sessionContext.shutdown()")
