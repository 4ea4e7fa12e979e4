"""pacman-client.exe under Wine: its resources, errors, frame, text and sound."""

import signal
import subprocess

from support import BIN, Server, tool, wait_for
from test_display import wait_for_size
from test_editor import export_import_and_edit
from test_sound import Pulse
from windows import YELLOW, Window
from wine import EXES, WineWindow, needs_windows_build

pytestmark = needs_windows_build

CLIENT = EXES / "pacman-client.exe"
TITLE_BAR_BLUE, MENU_WHITE = (50, 150, 250), (255, 255, 255)


class Desktop(Window):
    """Wine's display, for programs that one of Wine's own starts."""

    def __init__(self, wine):
        self.folder, self.display = wine.folder, wine.display

    def wait_for_frames(self):
        """Pac-Man chews and moves on the title screen."""
        for _ in range(3):
            before = self.columns(YELLOW)
            wait_for(lambda: self.columns(YELLOW) != before, "another frame")


def test_it_has_no_console_but_an_icon_and_knows_of_scaled_displays():
    headers = subprocess.run([tool("x86_64-w64-mingw32-objdump"), "-p", CLIENT],
                             capture_output=True, text=True, check=True).stdout
    assert "(Windows GUI)" in headers
    assert "GAME" in headers.partition("Resource Directory")[2]
    assert b">PerMonitorV2<" in CLIENT.read_bytes()


def test_help_and_errors_go_to_whoever_reads_them(programs, wine):
    assert "--connect" in wine.run(programs, "pacman-client", "--help").stdout
    mistaken = wine.run(programs, "pacman-client", "--wrong")
    assert "--wrong" in mistaken.stderr and mistaken.returncode == 2


def test_an_error_after_a_double_click_is_in_a_message_box(programs, wine):
    desktop = Desktop(wine)
    shell = wine.start(programs, "start", "/wait", CLIENT, "--wrong")
    box = desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^Pac-Man$").strip()
    desktop.xdotool("windowfocus", "--sync", box, "key", "Return")
    assert shell.wait() == 2


def test_f11_fills_the_screen_and_goes_back(programs, wine):
    player = WineWindow(programs, wine, "--mute").focus()
    player.xdotool("windowsize", "--sync", player.id, "400", "300")
    wait_for(lambda: 0 < max(player.columns(YELLOW), default=0) < 400, "a smaller picture")
    for size in ("640x480", "400x300"):
        player.press("F11")
        wait_for_size(player, size)


def test_a_maze_is_exported_imported_and_edited(programs, wine):
    downloads = wine.empty_downloads()
    export_import_and_edit(WineWindow(programs, wine, "--mute").focus(), downloads)


def test_frames_go_on_while_the_title_bar_is_held(programs, wine):
    desktop = Desktop(wine)
    # Wine draws a frame, and drags it as Windows does, only on a desktop of its own. On one of this
    # size the title bar is at y = 83, with the icon at its left end.
    wine.start(programs, "explorer", "/desktop=frames,700x620", CLIENT, "--mute")
    title_bar_box = (0, 75, 640, 92)

    def icon_left():
        return min(desktop.columns(YELLOW, title_bar_box), default=None)

    def shows_menu():
        """Over half of a 100 by 100 box under the pointer is white."""
        return len(desktop.columns(MENU_WHITE, (305, 100, 405, 200))) > 5000

    def hold(x, button):
        desktop.xdotool("mousemove", str(x), "83", "mousedown", button)
        desktop.wait_for_frames()
    desktop.wait_for_frames()
    start = wait_for(icon_left, "the icon")
    hold(300, "1")
    wait_for(lambda: desktop.xdotool("mousemove_relative", "--", "-5", "0") or icon_left() != start,
             "the window to move")
    desktop.wait_for_frames()
    desktop.xdotool("mousemove", "200", "83")
    wait_for(lambda: icon_left() is None, "the icon to leave the screen")
    desktop.wait_for_frames()
    desktop.xdotool("mouseup", "1")
    hold(300, "3")
    desktop.xdotool("mouseup", "3")
    wait_for(shows_menu, "the window's menu")
    desktop.wait_for_frames()
    desktop.press("Escape")
    wait_for(lambda: not shows_menu(), "the menu to close")
    desktop.wait_for_frames()
    # On a busy machine Wine may count a movement twice, so the drag ends at no fixed place.
    title_bar = wait_for(lambda: desktop.columns(TITLE_BAR_BLUE, title_bar_box), "the title bar")
    close_button = max(title_bar) - 10
    hold(close_button, "1")
    desktop.xdotool("mouseup", "1")
    wait_for(lambda: not desktop.columns(YELLOW), "the close button to end the game")


def test_names_in_chinese_letters_are_told_apart(programs, wine):
    # Wine falls back on a font that Windows comes with, and this stands in for it.
    assert wine.start(programs, "reg", "add", r"HKCU\Software\Wine\Fonts\Replacements", "/f",
                      "/v", "SimSun", "/d", "WenQuanYi Micro Hei").wait() == 0
    server = programs.start(*wine.home.router, BIN / "pacman-server", "--bind", wine.home.gateway,
                            kind=Server).wait_until_listening()

    def ink_of(name):
        player = WineWindow(programs, wine, "--connect", server.address, "--name", name, "--mute")
        wait_for(player.focus().shows_lobby, "the lobby")
        ink = wait_for(lambda: player.columns(YELLOW, (54, 64, 120, 90)), "the name")
        player.press("alt+F4")
        assert player.client.wait() == 0
        wait_for(lambda: not player.columns(YELLOW), "the window to go")
        return ink
    assert ink_of("山川") != ink_of("花鳥")


def test_sound_comes_back_after_its_device_has_gone(programs, wine):
    pulse = Pulse(programs)
    pulse.start()
    player = WineWindow(programs, wine, env={"PULSE_SERVER": pulse.env["PULSE_SERVER"]}).focus()
    pulse.hears("speakers", lambda: player.press("Down"))
    pulse.daemon.stop(signal.SIGKILL)
    pulse.start()
    pulse.hears("speakers", lambda: player.press("Down"))
