"""The maze editor in a real window, and in real Chromium on a phone."""

import signal
import subprocess

import pytest

from browser import PHONE, Tab, chromium, static_host
from support import BIN, ROOT, wait_for

STORED = "Object.entries(localStorage).filter(([key]) => key.includes('my-mazes/')).sort()"


@pytest.mark.skipif(not (BIN / "pacman-client").exists(), reason="pacman-client is not built")
def test_a_maze_drawn_with_the_mouse_outlives_a_crash_and_passes_maze_check(window):
    player = window("Ann", "--mute").focus()
    file = player.data / "my-mazes/my-maze.maze"
    player.press("m", "n", "Return")
    blank = wait_for(lambda: file.exists() and file.read_text(), "the blank maze")
    player.xdotool("mousemove", "240", "120", "mousedown", "1", "mousemove", "240", "200",
                   "mouseup", "1")
    wait_for(lambda: file.read_text().count("#") > blank.count("#") + 10, "two walls")
    player.press("f")
    wait_for(lambda: "..." in file.read_text(), "dots")
    player.client.stop(signal.SIGKILL)
    check = subprocess.run([BIN / "pacman-server", "maze", "check", file], capture_output=True)
    assert check.returncode == 0, check.stderr


def export_import_and_edit(player, downloads):
    """With a maze that 1.0.0 wrote. The Windows client's tests do this too."""
    released = (ROOT / "tests/released/1.0.0/mazes/pocket.maze").read_bytes()
    mine = player.data / "my-mazes"
    mine.mkdir(parents=True)
    (mine / "pocket.maze").write_bytes(released)

    def wait_until_saved(file, text):
        wait_for(lambda: file.exists() and file.read_bytes() == text, file.name)
    player.press("m", "Down", "Right", "Return", "Down", "Down", "Return")
    wait_until_saved(downloads / "pocket.maze", released)
    player.press("Left", "Up", "Right", "Return", "Return")
    copy = released.replace(b"Pocket", b"Pocket 2")
    wait_until_saved(mine / "pocket-2.maze", copy)
    player.press("Delete")
    wait_for(lambda: (mine / "pocket-2.maze").read_bytes() != copy, "a tile to be erased")
    assert (mine / "pocket.maze").read_bytes() == released


@pytest.mark.skipif(not (BIN / "pacman-client").exists(), reason="pacman-client is not built")
def test_a_maze_is_exported_imported_and_edited(programs, window):
    export_import_and_edit(window("Ann", "--mute").focus(), programs.home / "Downloads")


def test_a_phone_draws_a_maze_and_a_second_browser_tab_does_not_overwrite_it(programs, lan):
    url = static_host(programs, lan)
    with chromium(programs.folder, lan[1]) as browser:
        context = browser.new_context(**PHONE)
        first = Tab(context, url).wait_for("PAC-MAN")
        first.press("m", "n", "Enter")
        first.wait_for("Editing My maze")
        [(_, blank)] = first.page.evaluate(STORED)

        second = Tab(context, url).wait_for("PAC-MAN")
        second.press("m", "ArrowDown", "Enter")
        second.wait_for("Editing My maze").swipe("up")
        drawn = wait_for(lambda: [text for _, text in first.page.evaluate(STORED) if text != blank])

        first.page.bring_to_front()
        first.press("f")
        first.wait_for("yours is now My maze 2").press("Control+z")
        wait_for(lambda: [text for _, text in first.page.evaluate(STORED)] ==
                 [blank.replace("My maze", "My maze 2"), *drawn], "the dots to be undone")
        assert first.errors + second.errors == []
