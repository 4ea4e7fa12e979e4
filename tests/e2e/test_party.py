"""A party screen in a window and in a browser, and the phones that scan it."""

from collections.abc import Callable
from typing import Any

import pytest

from browser import PHONE, Tab
from lan import Lan
from qr import scan_tab, scan_window
from support import Programs, quick_game, wait_for
from windows import Window

TELEVISION = {"viewport": {"width": 640, "height": 360}}
# Its pixels are drawn in software, so it has few.
GUESTS_PHONE = {**PHONE, "device_scale_factor": 1}
READY_BUTTON = (180, 570)
NOTE_SOUND = """const createGain = AudioContext.prototype.createGain;
AudioContext.prototype.createGain = function () { return window.output = createGain.call(this); };
const start = AudioBufferSourceNode.prototype.start;
window.soundsHeard = 0;
AudioBufferSourceNode.prototype.start = function () {
    if (output.gain.value > 0 && this.context.state === "running") soundsHeard++;
    start.call(this);
};"""


def join_by_phone(browser: Any, link: str, name: str) -> Tab:
    phone = Tab(browser.new_context(**GUESTS_PHONE), link, NOTE_SOUND).wait_for("YOUR NAME")
    phone.page.locator("input:visible").tap()
    phone.page.keyboard.insert_text(name)
    phone.press("Enter")
    return phone


def test_two_phones_scan_a_browsers_party_screen_and_play_versus(
        programs: Programs, lan: Lan, browser: Any) -> None:
    server = lan.server("--mode", "versus")
    tv = Tab(browser.new_context(**TELEVISION), f"http://{server.address}/?party", NOTE_SOUND)
    tv.wait_for("PARTY SCREEN. Nobody has joined yet. Click or press a key for sound")
    link = wait_for(lambda: scan_tab(programs, tv), "the QR code")
    ann = join_by_phone(browser, link, "Ann").wait_for("LOBBY. Ann")
    bob = join_by_phone(browser, link, "Bob").wait_for("LOBBY. Ann, Bob")
    tv.page.reload()
    tv.wait_for("PARTY SCREEN. Versus. Ann, Bob").page.mouse.click(320, 180)

    for phone in (ann, bob):
        phone.tap(*READY_BUTTON)
    tv.wait_for("PARTY SCREEN. Versus match. Ann, Bob")
    ann.wait_for("Your seat is Pac-Man")
    bob.wait_for("Your seat is Blinky")
    wait_for(lambda: tv.page.evaluate("soundsHeard"), "the television's sound")
    assert [phone.page.evaluate("output.gain.value") for phone in (ann, bob)] == [0, 0]
    assert wait_for(lambda: scan_tab(programs, tv), "the code for latecomers") == link
    assert tv.errors == ann.errors == bob.errors == []


def test_a_phone_scans_a_windows_party_screen_and_starts_its_match(
        programs: Programs, lan: Lan, browser: Any, window: Callable[..., Window]) -> None:
    tv = window("Ann", "--party", "--mute", *quick_game(programs), inside=lan[0]).focus()
    link = wait_for(lambda: scan_window(tv), "the QR code")
    assert link.startswith(f"http://{lan.ADDRESSES[0]}:7256/#")
    assert f"invitation: {link}" in tv.client.stderr
    phone = join_by_phone(browser, link, "Ann").wait_for("LOBBY. Ann.")
    phone.tap(*READY_BUTTON)
    wait_for(lambda: phone.swipe("left") or "RESULTS" in phone.screen, "a swipe to win the match")
    wait_for(tv.matches_seen, "the television to have shown it")
    assert phone.errors == []


@pytest.mark.parametrize("flags", [("--role", "ghost"), ("--local-players", 2), ("--replay", "x")])
def test_a_party_screen_refuses_the_flags_of_a_player(
        programs: Programs, flags: tuple[object, ...]) -> None:
    client = programs.run("pacman-client", "--party", *flags)
    assert client.returncode == 2
    assert "a party screen has no players" in client.stderr
