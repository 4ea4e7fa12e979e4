"""A Windows computer for the end-to-end tests: Wine, with a display, in a home behind a router."""

import os
import shutil
from pathlib import Path

import pytest

from homes import two_homes
from support import PATIENCE, Process, Programs, Server, tool, wait_for
from windows import HEIGHT, NO_SOUND_DEVICE, WIDTH, Window

TREE = Path(os.environ.get("PACMAN_WINDOWS_TREE", "/nonexistent")).resolve()
EXES = TREE / "bin"
needs_windows_build = pytest.mark.skipif(not EXES.exists(),
                                         reason="scripts/test-windows runs these")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """Wine's server opens every socket, so one of them lives in the namespace for all the tests."""

    def __init__(self, programs: Programs) -> None:
        tool("wine")
        self.home, self.other_home = two_homes(programs)
        # Linux programs run on the router, under another address: a host shuts its router out.
        self.home.router.ip("address add 192.168.1.3/24 dev lan",
                            f"route add {self.home.address} dev lan src 192.168.1.3",
                            "route replace broadcast 192.168.1.255 dev lan src 192.168.1.3")
        self.folder = programs.folder
        xvfb = self._xvfb = programs.start(
            tool("Xvfb"), "-displayfd", 1, "-nolisten", "tcp", "-noreset",
            "-screen", 0, f"{WIDTH}x{HEIGHT}x24", "-fbdir", self.folder)
        self.display = ":" + wait_for(lambda: xvfb.stdout.strip(), "Xvfb")
        # It is kept with the build, since making it takes a while. Each worker has its own.
        prefixes = Path(os.environ.get("PACMAN_WINE_PREFIX", TREE / "wine"))
        self._prefix = prefixes / os.environ.get("PYTEST_XDIST_WORKER", "gw0")
        self._prefix.mkdir(parents=True, exist_ok=True)
        self._env = {"WINEPREFIX": str(self._prefix), "WINEDEBUG": "-all", "DISPLAY": self.display,
                     "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
                     "LC_ALL": "C.UTF-8", "LP_NUM_THREADS": "1", **NO_SOUND_DEVICE}
        self._programs = programs
        self._server = programs.start(*self.home.computer, tool("wineserver"), "--foreground",
                                      "--persistent", env=self._env)
        # A program that came first would start a server of its own.
        wait_for(lambda: programs.run(tool("wineserver"), "-k0", env=self._env).returncode == 0,
                 "Wine's server")
        boot = self.start(programs, "wineboot")
        assert boot.wait(5 * PATIENCE) == 0, boot.stderr

    def close(self) -> None:
        """Ends whatever runs in this prefix, which is the tests' own."""
        self._programs.run(tool("wineserver"), "--kill", env=self._env)
        self._xvfb.stop()

    def app_data(self, kind: str) -> Path:
        """The game's folder in AppData, where `kind` is Local or Roaming."""
        [folder] = self._prefix.glob(f"drive_c/users/*/AppData/{kind}")
        return folder / "pacman"

    def empty_downloads(self) -> Path:
        """Wine makes this folder a link to the home that it was first started with."""
        folder = self.app_data("Local").parents[2] / "Downloads"
        if folder.is_symlink():
            folder.unlink()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        return folder

    def forget(self) -> None:
        for kind in ("Local", "Roaming"):
            shutil.rmtree(self.app_data(kind), ignore_errors=True)

    def start(self, programs: Programs, program: object, *args: object, env=None, **options):
        """A Path is given to the program as Windows writes it."""
        words = [windows_path(each) if isinstance(each, Path) else each for each in args]
        return programs.start(*self.home.computer, tool("wine"), program, *words,
                              env={**self._env, **(env or {})}, **options)

    def run(self, programs: Programs, name: str, *args: object, **options) -> Process:
        process = self.start(programs, EXES / f"{name}.exe", *args, **options)
        process.wait()
        return process

    def server(self, programs: Programs, *args: object, folder: Path = EXES, **options) -> Server:
        server = self.start(programs, folder / "pacman-server.exe", *args, kind=Server, **options)
        return server.wait_until_listening()


class WineWindow(Window):
    """pacman-client.exe, on Wine's display."""

    def __init__(self, programs: Programs, wine: Wine, *args: object, env=None) -> None:
        self.folder, self.display, self.data = wine.folder, wine.display, wine.app_data("Local")
        self.client = wine.start(programs, EXES / "pacman-client.exe", *args, env=env)

    def close(self) -> int:
        """Returns its exit status."""
        self.press("alt+F4")
        return self.client.wait()
