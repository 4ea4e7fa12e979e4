"""pacman-client's window: full screen, staying awake and being closed."""

import re
import signal

import pytest

from support import BIN, tool, wait_for
from windows import start_display

pytestmark = pytest.mark.skipif(not (BIN / "pacman-client").exists(),
                                reason="pacman-client is not built")

NO_RANDR = ("-extension", "RANDR")


def size_of(player):
    return re.search(r"\d+x\d+", player.xdotool("getwindowgeometry", player.id))[0]


def start_manager(programs, player):
    player.manager = programs.start(tool("openbox"), "--sm-disable", "--startup", "echo ready",
                                    env={"DISPLAY": player.display})
    wait_for(lambda: "ready" in player.manager.stdout, "the window manager")


def wait_for_size(player, size):
    wait_for(lambda: size_of(player) == size, f"a window of {size}")


def test_f11_needs_neither_randr_nor_a_window_manager(window):
    player = window("Ann", "--mute", xvfb=NO_RANDR).focus()
    player.xdotool("windowsize", "--sync", player.id, "400", "300")
    player.press("F11")
    wait_for_size(player, "640x480")
    player.press("F11")
    wait_for_size(player, "400x300")
    assert player.client.stop() == 0


@pytest.mark.parametrize("managed", [False, True])
def test_it_starts_in_full_screen_without_randr(programs, window, managed):
    def prepare(player):
        settings = programs.home / "config" / "pacman" / "settings.toml"
        settings.parent.mkdir(parents=True)
        settings.write_text("full_screen = true\n")
        if managed:
            start_manager(programs, player)
    player = window("Ann", "--mute", xvfb=(*NO_RANDR, "-screen", 0, "640x600x24"),
                    prepare=prepare).focus()
    for size in ("640x600", None, "640x600"):
        wait_for(lambda: (size_of(player) == "640x600") == bool(size), "F11 to be obeyed")
        player.press("F11")
    assert player.client.stop() == 0


def test_the_window_manager_s_close_button_is_heard(programs, window):
    player = window("Ann", "--mute", "--role", "pacman",
                    prepare=lambda player: start_manager(programs, player)).focus()
    player.press("alt+F4")
    assert player.client.wait() == 0


def test_the_desktop_is_asked_to_stay_awake_during_a_match(programs, window):
    address = f"unix:path={programs.folder}/bus"
    bus = programs.start(tool("dbus-daemon"), "--session", "--address", address, "--print-address")
    wait_for(lambda: bus.stdout, "the bus")
    monitor = programs.start(tool("dbus-monitor"), "--address", address)
    wait_for(lambda: "NameLost" in monitor.stdout, "the monitor")
    player = window("Ann", "--mute", "--role", "pacman",
                    env={"DBUS_SESSION_BUS_ADDRESS": address}).focus()
    player.press("Left")
    wait_for(lambda: "interface=org.freedesktop.ScreenSaver; member=Inhibit" in monitor.stdout,
             "the request")
    assert player.client.stop() == 0


def test_a_window_destroyed_before_it_is_shown_ends_the_program(programs, window):
    def stall_manager(player):
        start_manager(programs, player)
        player.manager.popen.send_signal(signal.SIGSTOP)
    player = window("Ann", "--mute", prepare=stall_manager)
    player.xdotool("search", "--sync", "--name", "^Pac-Man$", "windowclose")
    assert player.client.wait() == 0


def test_a_window_destroyed_within_a_frame_ends_the_program(programs):
    if not (BIN / "sfml-tests").exists():
        pytest.skip("sfml-tests is not built")
    tool("xdotool")
    xvfb, display = start_display(programs, programs.folder)
    cases = programs.run("sfml-tests", "[display]",
                         env={"DISPLAY": display, "LSAN_OPTIONS": "detect_leaks=0"})
    xvfb.stop()
    assert cases.returncode == 0 and "All tests passed" in cases.stdout, cases.stdout
