"""Each test gets a server and a data folder of its own, and a tab that the tests before it have used.

A new tab takes several times as long to load Streamlit and Plotly as one that has compiled them before.
So the tab stays open, and its server always has the same port.
"""

import os

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.driving import NO_GPU, NO_SUSPENSE, ForkedServer, Wall, free_port, how_to_launch

ON_THE_LAPTOP = ("http://127.0.0.1:", "blob:", "data:", "file:")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def context(playwright, tmp_path_factory):
    """Its profile is on disk, where new tabs and windows find the compiled scripts."""
    try:
        context = playwright.chromium.launch_persistent_context(
            tmp_path_factory.mktemp("chromium"), reduced_motion="reduce", **how_to_launch(NO_GPU)
        )
    except Error:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No browser: install Chromium, or name one in TRUEHUE_BROWSER.")
    context.add_init_script(NO_SUSPENSE)
    yield context
    context.close()


@pytest.fixture(scope="session")
def browser(context):
    """For a test that needs a context of its own, with a touch screen or another language."""
    return context.browser


@pytest.fixture(scope="session")
def port():
    return free_port()


@pytest.fixture
def server(port, tmp_path):
    """The test may kill it, and start it again."""
    with ForkedServer(tmp_path / "data", port=port) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def page(context):
    """A blank page that must raise no error, and ask for nothing outside the laptop."""
    page = context.pages[0]
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(reduced_motion="reduce")
    faults = []
    listeners = {
        "request": lambda request: request.url.startswith(ON_THE_LAPTOP) or faults.append(request.url),
        "weberror": lambda error: faults.append(error.error.stack),
        "console": lambda message: "Content Security Policy" in message.text and faults.append(message.text),
    }
    for event, listener in listeners.items():
        context.on(event, listener)
    yield page
    for event, listener in listeners.items():
        context.remove_listener(event, listener)
    leave_one_blank_tab(context, page)
    assert faults == []


def leave_one_blank_tab(context, page):
    """That is `page`, unless the test has closed it."""
    kept = context.new_page() if page.is_closed() else page
    for other in context.pages:
        if other != kept:
            other.close()
    kept.goto("about:blank")
    kept.mouse.move(0, 0)
    context.clear_permissions()
    context.clear_cookies()


@pytest.fixture
def wall(server, page):
    page.goto(f"{server.url}_stcore/health")  # only a page of this address can reach its storage
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    return Wall(page, server)
