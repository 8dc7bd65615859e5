"""Each game through a desk and a projector's window, in Firefox and in WebKit."""

import os
import shutil
from contextlib import suppress

import pytest
from selenium.common import TimeoutException
from selenium.webdriver.common.keys import Keys

from tests.browser.other_browsers import Window, firefox, webkit
from tests.browser.tour import LEGIBILITY
from tests.rooms import new_room
from truehue.game.stage import Stage
from truehue.game.steps import Step

# Selenium's driver for WebKit calls Selenium in a way that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

NEXT = Keys.PAGE_DOWN
BAR_LENGTHS = (
    "() => [...document.querySelectorAll('.barlayer .point path')].map((bar) => bar.getBBox().width)"
)


def needed(*programs, package):
    path = next(filter(None, map(shutil.which, programs)), None)
    if not path:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"No {programs[0]}: install Debian's {package}.")
    return path


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def first_window(request, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param)
    if request.param == "firefox":
        browser = firefox(needed("firefox-esr", "firefox", package="firefox-esr"), home)
    else:
        needed("Xvfb", package="xvfb")
        browser = webkit(needed("WebKitWebDriver", package="webkit2gtk-driver"), home)
    with browser as driver:
        yield Window(driver, driver.current_window_handle).fit()


@pytest.fixture
def desk(first_window):
    yield first_window
    for handle in set(first_window.driver.window_handles) - {first_window.handle}:
        Window(first_window.driver, handle).close()
    first_window.driver.get("about:blank")  # or it would join the next test's server


def open_both_windows(desk, server, game):
    desk.driver.get(f"{server.url}?game={server.folder.add(game, Stage(Step('welcome')))}")
    return desk.settled().projector().shows("h1", "Hello, everybody")


def bar_lengths(room):
    return [length for length in room.settled().evaluate(BAR_LENGTHS) if length]


def faults(window):
    """Those that last: a busy WebKit may still show an animation that it has called finished."""
    window.at_rest()
    with suppress(TimeoutException):
        window.wait(lambda _: not window.evaluate(LEGIBILITY), "It is not legible")
        return []
    return window.evaluate(LEGIBILITY)


def escape_from_the_dialog(desk):
    desk.type(Keys.ESCAPE).lacks("[role=dialog]").shows(".on-stage .stage").settled()


def standings(window):
    parts = (window.texts(f".podium .{part}") for part in ("rank", "names", "total"))
    return list(zip(*parts, strict=True))


def test_colorful(desk, server):
    room = open_both_windows(desk, server, new_room("colorful", 4, 2))
    desk.keys(NEXT, "liwvd", NEXT).keys("Lava", Keys.ENTER)
    room.shows("h1", "Lava").keys(NEXT).keys("Snow", Keys.ENTER).keys(NEXT, "rr")
    desk.shows(".place", "2 of 4 in").keys("ro").shows("main .tile", "Orange")
    assert faults(desk) == []
    assert "Orange" not in room.shows(".said", "4 of 4 in").texts(".stage")[0]

    room.keys(NEXT).shows("h1", "Lava is Red")
    red, orange = bar_lengths(room)
    assert red == pytest.approx(3 * orange, rel=0.02)
    assert faults(room) == []

    desk.click("Change…").shows("[role=dialog]", "Somebody joins")
    escape_from_the_dialog(desk)
    desk.at_rest().keys(NEXT, NEXT, "bksb").to_the_end()
    assert standings(room.shows("h1", "Ana wins"))[0] == ("1st", "Ana", "2 points")
    room.close()
    desk.shows(".one-window h1", "Ana wins")


def test_true_colors(desk, server):
    room = open_both_windows(desk, server, new_room("true-colors", ["Ana", "Bo", "Cy"], 1))
    room.keys(NEXT, NEXT, NEXT, "msn")
    desk.shows("main .tile", "none").click("Change…").shows("[role=dialog]", "Somebody joins")
    desk.evaluate("() => document.activeElement.blur()")  # Escape must not depend on the focus
    escape_from_the_dialog(desk)
    desk.keys(NEXT, "420")
    assert faults(desk) == []

    desk.keys(NEXT)
    room.shows(".said", "Ana got the most votes: 4 of 6.")
    ana, bo = bar_lengths(room)
    assert ana == pytest.approx(2 * bo, rel=0.02)
    assert faults(room) == []

    desk.to_the_end()
    room.shows("h1", "Ana and Cy share the win")
    assert standings(room) == [("1st", "Ana and Cy", "3 points"), ("2nd", "Bo", "1 point")]
    room.close()
    desk.shows(".one-window h1", "Ana and Cy share the win")
