"""Keyboard layouts and gamepads in real Chromium."""

import pytest

from browser import DESKTOP, Tab, chromium, static_host
from support import wait_for

# Chromium cannot be given a gamepad, so the page is.
FAKE_PAD = """(mapping) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { index: 0, id: `Pad ${mapping}`, connected: true, mapping, buttons, axes: [] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event("gamepadconnected"));
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
PRESS = f"""async (number) => {{
    for (const pressed of [true, false]) {{
        pad.buttons[number].pressed = pressed;
        await {TWO_FRAMES};
    }}
}}"""
STANDARD_A, STANDARD_B, STANDARD_DOWN = 0, 1, 13


@pytest.fixture
def tab(programs, lan):
    """The title screen, from a static host."""
    with chromium(programs.folder, lan[1]) as browser:
        opened = Tab(browser.new_context(**DESKTOP), f"{static_host(programs, lan)}?mute")
        yield opened.wait_for("PAC-MAN. QUICK PLAY")
        assert opened.errors == []


def press(tab, code, character):
    for phase in ("keyDown", "keyUp"):
        tab.devtools.send("Input.dispatchKeyEvent", {"type": phase, "code": code, "key": character})


def press_buttons(tab, *numbers):
    for number in numbers:
        tab.page.evaluate(PRESS, number)


def choose(tab, label):
    """Goes backwards through the screen's items, since those wanted are near the end."""
    def step():
        tab.press("Shift+Tab")
        tab.page.evaluate(f"() => {TWO_FRAMES}")
        return label in tab.screen
    wait_for(step, label)
    tab.press("Enter")


def test_a_browser_follows_the_layout_and_sets_up_an_unknown_gamepad(tab):
    press(tab, "KeyW", "ц")
    tab.wait_for("PAC-MAN. SETTINGS").press("Enter")
    tab.wait_for("SETTINGS. Name")
    choose(tab, "CHANGE CONTROLS")
    tab.wait_for("CONTROLS. Up")
    press(tab, "KeyD", "в")
    tab.wait_for("CONTROLS. Ц")
    press(tab, "KeyS", "s")
    press(tab, "KeyW", "z")
    tab.wait_for("CONTROLS. Z")

    tab.page.evaluate(FAKE_PAD, "standard")
    press_buttons(tab, STANDARD_B)
    tab.wait_for("SETTINGS. CHANGE CONTROLS")
    press_buttons(tab, STANDARD_A)
    tab.wait_for("CONTROLS. Up")
    press_buttons(tab, STANDARD_DOWN)
    tab.wait_for("CONTROLS. Down")

    tab.page.evaluate(FAKE_PAD, "")
    choose(tab, "SET UP A GAMEPAD")
    tab.wait_for("Press the bottom one")
    press_buttons(tab, *range(16, 6, -1))
    tab.wait_for("This model of gamepad is set up")
    press_buttons(tab, 15)
    tab.wait_for("SETTINGS. CHANGE CONTROLS")
