"""Windows under Xvfb for the end-to-end tests: real key presses in, pixels out."""

import struct
import subprocess

from support import BIN, PATIENCE, tool, wait_for

WIDTH, HEIGHT = 640, 480
YELLOW, RED, WHITE = (255, 226, 20), (255, 42, 34), (236, 236, 255)
GREEN = (92, 240, 90)
NO_SOUND_DEVICE = {"PULSE_SERVER": "unix:/dev/null", "ALSA_CONFIG_PATH": "/dev/null"}


def start_display(programs, folder, *flags):
    """Returns an Xvfb that keeps its screen in `folder`, and the name of its display."""
    xvfb = programs.start(tool("Xvfb"), "-displayfd", 1, "-nolisten", "tcp", "-noreset",
                          "-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, *flags)
    return xvfb, ":" + wait_for(lambda: xvfb.stdout.strip(), "Xvfb")


class Window:
    """A pacman-client with a display and a home of its own, so that it always has the focus."""

    def __init__(self, programs, name, *args, inside=(), env=None, xvfb=(), prepare=None):
        """`xvfb` is more flags for the display. `prepare` gets this before the client starts."""
        self.folder = programs.folder / name
        self.folder.mkdir()
        self.data = self.folder / "pacman"
        self.xvfb, self.display = start_display(programs, self.folder, *xvfb)
        if prepare:
            prepare(self)
        # The GL driver leaks, and is not ours.
        env = {"DISPLAY": self.display, "XDG_DATA_HOME": str(self.folder), "LP_NUM_THREADS": "1",
               **NO_SOUND_DEVICE, "LSAN_OPTIONS": "detect_leaks=0", **(env or {})}
        self.client = programs.start(*inside, BIN / "pacman-client", "--name", name, *args, env=env)

    def xdotool(self, *args):
        return subprocess.run([tool("xdotool"), *args], env={"DISPLAY": self.display}, text=True,
                              capture_output=True, timeout=PATIENCE, check=False).stdout

    def focus(self):
        """Once it has drawn something."""
        wait_for(lambda: self.columns(YELLOW) or self.client.returncode is not None, "a picture")
        assert self.client.returncode is None, self.client.stderr
        self.id = self.xdotool("search", "--onlyvisible", "--name", "^Pac-Man$").split()[0]
        self.xdotool("windowmove", self.id, "0", "0", "windowfocus", "--sync", self.id)
        return self

    def press(self, *keys):
        self.xdotool("key", *keys)

    def pixels(self):
        """Row by row, four bytes each: blue, green, red and one unused."""
        screen = (self.folder / "Xvfb_screen0").read_bytes()
        header, colours = struct.unpack_from(">I72xI", screen)
        return screen[header + 12 * colours:][:4 * WIDTH * HEIGHT]

    def columns(self, colour, box=(0, 0, WIDTH, HEIGHT)):
        """The x of each pixel of exactly that colour within left, top, right and bottom."""
        screen, wanted, found = self.pixels(), bytes(reversed(colour)), []
        for y in range(box[1], box[3]):
            row = 4 * WIDTH * y
            at = row + 4 * box[0] - 1
            while (at := screen.find(wanted, at + 1, row + 4 * box[2])) >= 0:
                found.append((at - row) // 4)
        return found

    def shows_lobby(self):
        """Only the lobby has white arcade letters at the top right and yellow at the top left."""
        return self.columns(WHITE, (540, 22, 630, 38)) and self.columns(YELLOW, (60, 18, 110, 42))

    def matches_seen(self):
        return len(list(self.data.glob("my-replays/*")))

    def records(self):
        file = self.data / "records.toml"
        return file.read_text(encoding="utf-8") if file.exists() else ""
