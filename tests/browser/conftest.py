"""One JupyterLab and one Chromium serve every browser test. Each test gets fresh notebooks and kernels."""

import shutil

import pytest


@pytest.fixture(scope="package")
def playwright():
    api = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")
    if shutil.which("chromium") is None:
        pytest.skip("browser tests need `chromium` on the PATH")
    with api.sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    from tests.browser.lab import launch

    return launch(playwright)


@pytest.fixture(scope="package")
def flat_browser(playwright):
    from tests.browser.lab import NO_WEBGL, launch

    return launch(playwright, *NO_WEBGL)


@pytest.fixture(scope="package")
def lab(playwright, tmp_path_factory):
    from tests.browser.lab import running_lab

    with running_lab(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="package")
def shared_page(lab, browser):
    return lab.new_page(browser)


@pytest.fixture
def new_page(lab, browser):
    """A window of the test's own, for another size, other preferences, or a script that runs first."""
    pages = []

    def open_page(browser=browser, **options):
        pages.append(lab.new_page(browser, **options))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()


@pytest.fixture
def notebook(lab, new_page, request):
    """`notebook("cell", "cell")` runs the cells in a fresh notebook, with engine and gridwidgets imported.

    The test fails if our code throws in the page, or if a move fails in Python.
    """
    opened, errors = [], []

    def note(error):
        if "blob:" in (
            error.stack or ""
        ):  # Our bundles run from blobs. JupyterLab's own errors are not ours.
            errors.append(error.stack)

    def open_notebook(*cells, page=None, folder=None):
        page = page or request.getfixturevalue("shared_page")
        page.on("pageerror", note)
        opened.append(lab.notebook(page, cells, folder))
        opened[-1].python("import engine, gridwidgets")
        return opened[-1].run_all()

    yield open_notebook
    for each in opened:
        errors += each.page.locator(".gp-fault:not([hidden])").all_text_contents()
        each.close()
    for page in {each.page for each in opened}:
        page.remove_listener("pageerror", note)
    assert not errors
