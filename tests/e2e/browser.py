"""Real Chromium for the end-to-end tests, as a touch phone or a desktop, on a machine of a Lan."""

import shlex
import sys
from contextlib import contextmanager

import pytest

from support import BIN, PATIENCE, tool, wait_for

WEB = BIN.parent / "web"
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "is_mobile": True,
         "has_touch": True}
DESKTOP = {"viewport": {"width": 640, "height": 480}}
SWIPES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# A browser tells a tab of another's writes late. From here on it does not tell this one at all.
STALE_STORAGE = """() => {
    const real = localStorage, seen = { ...real };
    Object.defineProperty(window, "localStorage", { value: Object.setPrototypeOf(seen, {
        getItem: (key) => seen[key] ?? null,
        setItem: (key, text) => real.setItem(key, seen[key] = text),
        removeItem: (key) => { delete seen[key]; real.removeItem(key); },
    }) });
}"""
# Only a secure page has navigator.storage.
COUNT_PERSISTS = """window.persists = 0;
    Object.defineProperty(navigator, "storage", { value: { persist: async () => ++persists } });
"""


def static_host(programs, lan):
    """Serves the page, with no game's server, from the first machine. Returns its URL."""
    host = programs.start(*lan[0], sys.executable, "-u", "-m", "http.server", "--bind",
                          lan.ADDRESSES[0], "--directory", WEB)
    wait_for(lambda: host.stdout, "the static host")
    return f"http://{lan.ADDRESSES[0]}:8000/"


@contextmanager
def chromium(folder, inside):
    """`inside` is the command that runs a program in a network namespace."""
    api = pytest.importorskip("playwright.sync_api", reason="scripts/test-browser has Playwright")
    if not (WEB / "index.html").exists():
        pytest.skip("the browser client is not built: ./run web --build-only")
    launcher = folder / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*inside, tool("chromium")])} "$@"\n')
    launcher.chmod(0o700)
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=launcher, args=["--enable-unsafe-swiftshader", "--no-proxy-server"])
        yield browser
        browser.close()


class Tab:
    """One page. It notes every error and every request."""

    def __init__(self, context, url, before_load=None):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.devtools = context.new_cdp_session(self.page)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        if before_load:
            self.page.add_init_script(before_load)
        self.page.goto(url)

    @property
    def screen(self):
        """What the game tells a screen reader."""
        return self.page.locator("[aria-live]").text_content()

    def wait_for(self, text):
        try:
            wait_for(lambda: text in self.screen)
        except AssertionError:
            pytest.fail(f"no {text!r} in {self.screen!r}; errors: {self.errors}")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def touch(self, phase, *points):
        self.devtools.send("Input.dispatchTouchEvent", {
            "type": phase, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)

    def swipe(self, direction, length=60):
        """From the middle of the screen."""
        size, (right, down) = self.page.viewport_size, SWIPES[direction]
        x, y = size["width"] / 2, size["height"] / 2
        self.touch("touchStart", (x, y))
        for moved in (length / 2, length):
            self.touch("touchMove", (x + right * moved, y + down * moved))
        self.touch("touchEnd")
