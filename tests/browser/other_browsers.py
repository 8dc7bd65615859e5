"""Firefox and WebKit as Debian ships them. Selenium drives them, since Playwright wants its own builds."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.command import Command
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import free_port

PATIENCE = 60  # seconds
SIZE = [1280, 720]
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
IN_MARIONETTE = {
    Command.NEW_SESSION: "WebDriver:NewSession",
    Command.GET: "WebDriver:Navigate",
    Command.FIND_ELEMENTS: "WebDriver:FindElements",
    Command.CLICK_ELEMENT: "WebDriver:ElementClick",
    Command.W3C_ACTIONS: "WebDriver:PerformActions",
    Command.W3C_EXECUTE_SCRIPT: "WebDriver:ExecuteScript",
    Command.W3C_GET_CURRENT_WINDOW_HANDLE: "WebDriver:GetWindowHandle",
    Command.W3C_GET_WINDOW_HANDLES: "WebDriver:GetWindowHandles",
    Command.SWITCH_TO_WINDOW: "WebDriver:SwitchToWindow",
    Command.SET_WINDOW_RECT: "WebDriver:SetWindowRect",
    Command.CLOSE: "WebDriver:CloseWindow",
    Command.SCREENSHOT: "WebDriver:TakeScreenshot",
}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Marionette:
    """Takes Selenium's commands to Firefox's own socket, since Debian has no geckodriver to do that."""

    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()  # its greeting

    def receive(self):
        """A message is its length, a colon and JSON."""
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        assert length, "Firefox has gone"
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        message = json.dumps([0, 1, IN_MARIONETTE[command], parameters or {}])
        self.stream.write(f"{len(message)}:{message}".encode())
        self.stream.flush()
        error, result = self.receive()[2:]
        if error:
            return {"status": error["error"], "value": error}
        is_wrapped = isinstance(result, dict) and "value" in result
        return result if is_wrapped else {"value": result}


@contextmanager
def firefox(program, home):
    port = free_port()
    settings = {**QUIET_FIREFOX, "marionette.port": port}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (home / "user.js").write_text("".join(lines), encoding="utf-8")
    flags = ["--headless", "--marionette", "--no-remote", "--profile", home]
    # Without the last, Firefox ignores `services.settings.server`.
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with running(program, *flags, env=environment):
        waiting = WebDriverWait(("127.0.0.1", port), PATIENCE, 0.05, [ConnectionRefusedError])
        with waiting.until(socket.create_connection, "Firefox did not start") as connection:
            connection.settimeout(PATIENCE)
            yield webdriver.Remote(Marionette(connection), options=webdriver.FirefoxOptions())


@contextmanager
def webkit(program, home):
    """It has no headless mode, so it gets a display that nobody sees."""
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with running(*xvfb, stdout=subprocess.PIPE, text=True) as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{display.stdout.readline().strip()}",
        }
        # Given the program's path, Selenium does not go looking for one to download.
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program, env=environment)) as driver:
            yield driver


class Window:
    """One window of a browser. Elements are named by CSS selectors."""

    def __init__(self, driver, handle):
        self._driver, self.handle = driver, handle

    @property
    def driver(self):
        if self._driver.current_window_handle != self.handle:
            self._driver.switch_to.window(self.handle)
        return self._driver

    def wait(self, condition, failure):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.05, [StaleElementReferenceException])
        return waiting.until(condition, failure)

    def evaluate(self, function):
        return self.driver.execute_script(f"return (\n{function}\n)()")

    def texts(self, selector):
        return self.driver.execute_script(
            """return [...document.querySelectorAll(arguments[0])]
                .filter((each) => each.checkVisibility({ visibilityProperty: true }))
                .map((each) => each.textContent)""",
            selector,
        )

    def shows(self, selector, text=""):
        self.wait(lambda _: any(text in each for each in self.texts(selector)), f"No “{text}” in {selector}")
        return self

    def lacks(self, selector):
        self.wait(lambda driver: not driver.find_elements(By.CSS_SELECTOR, selector), f"{selector} stays")
        return self

    def settled(self):
        """Every key has been answered, and every chart drawn."""
        return self.shows('.stage[aria-busy="false"]').lacks(".stage .th-chart:not(.posed)")

    def at_rest(self):
        """The build-up is over, and nothing moves any more."""
        self.settled().lacks(".playing")
        is_moving = "() => document.getAnimations().some((each) => each.playState === 'running')"
        self.wait(lambda _: not self.evaluate(is_moving), "Something keeps moving")
        return self

    def type(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()
        return self

    def keys(self, *keys):
        return self.type(*keys).settled()

    def to_the_end(self):
        while "The end" not in self.settled().texts(".end"):
            self.type(Keys.PAGE_DOWN)
        return self

    def click(self, name):
        button = f'//button[normalize-space() = "{name}"]'
        found = self.wait(lambda driver: driver.find_elements(By.XPATH, button), f"No button “{name}”")[0]
        for closed_menu in self.driver.find_elements(
            By.XPATH, f"{button}/ancestor::details[not(@open)]/summary"
        ):
            closed_menu.click()
        found.click()
        return self

    def fit(self):
        """Give the page itself the size of a projector."""
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(SIZE[0] + frame[0], SIZE[1] + frame[1])
        self.wait(lambda _: self.evaluate("() => [innerWidth, innerHeight]") == SIZE, "It keeps its size")
        return self

    def projector(self):
        """Open the projector's window, which makes this one the desk."""
        before = set(self.driver.window_handles)
        self.click("Projector window")
        (handle,) = self.wait(lambda driver: set(driver.window_handles) - before, "No window opens")
        self.shows(".desk").settled()
        return Window(self.driver, handle).settled().fit()

    def close(self):
        driver = self.driver
        other = next(handle for handle in driver.window_handles if handle != self.handle)
        driver.close()
        driver.switch_to.window(other)
