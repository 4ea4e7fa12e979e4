"""Runs the real programs for the end-to-end tests. The fixtures are in conftest.py."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
import urllib.request
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
BIN = Path(os.environ.get("PACMAN_BIN", ROOT / "build" / "bin")).resolve()

# Only a failing test waits this long, so it can afford to suit a loaded machine.
PATIENCE = 60


def wait_for(condition, what="the condition", timeout=PATIENCE):
    """Returns the first true value that `condition` gives."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def admin(programs, *words):
    """The answer to an admin command."""
    return programs.run("pacman-server", "admin", "--json", *words).json()


def scores(programs, *flags):
    return programs.run("pacman-server", "scores", "--json", *flags).json()


def quick_scores(programs, *flags):
    """The name and score of each row that a quick_game() has left."""
    return [(row["name"], row["score"]) for row in scores(programs, "--custom", *flags)]


def wait_for_phase(programs, phase):
    wait_for(lambda: [room for room in admin(programs, "rooms") if room["phase"] == phase],
             f"a room's phase to be {phase}")


def wait_for_a_score(server):
    wait_for(lambda: [room for room in server.status_json()["room_list"]
                      if room["people"][0]["score"]], "a score")


def quick_game(programs):
    """Server flags for a match that Pac-Man wins at once, with 20 points for its two dots."""
    maze = programs.folder / "quick.maze"
    maze.write_text("pacman-maze: 1\n\n"
                    "################\n"
                    "#..P___________#\n"
                    "#_############_#\n"
                    "#_############_#\n"
                    "#__________GGGG#\n"
                    "################\n")
    return ["--maze", maze, "--target", 1]


class Process:
    """A running program. Its output goes to files, so that it never waits for a reader."""

    def __init__(self, command, env, stem, **popen):
        self._out, self._err = Path(f"{stem}.out"), Path(f"{stem}.err")
        with self._out.open("wb") as out, self._err.open("wb") as err:
            streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": err}
            self.popen = subprocess.Popen(command, env=env, **{**streams, **popen})

    @property
    def stdout(self):
        return self._out.read_text(encoding="utf-8", errors="replace")

    @property
    def stdout_bytes(self):
        return self._out.read_bytes()

    @property
    def stderr(self):
        return self._err.read_text(encoding="utf-8", errors="replace")

    @property
    def returncode(self):
        """None while it runs."""
        return self.popen.poll()

    def json(self):
        """What it printed, once it has ended."""
        self.wait()
        assert self.stdout, self.stderr
        return json.loads(self.stdout)

    def wait(self, timeout=PATIENCE):
        return self.popen.wait(timeout)

    def wait_for_log(self, pattern):
        """Returns the match of a regular expression in its standard error."""
        def found():
            ended = self.returncode is not None
            match = re.search(pattern, self.stderr)
            assert match or not ended, f"it ended without logging {pattern!r}:\n{self.stderr}"
            return match
        return wait_for(found, f"{pattern!r} in the log")

    def stop(self, how=signal.SIGTERM):
        """Returns its exit status."""
        self.popen.send_signal(how)
        return self.wait()


class Server(Process):
    """A pacman-server that is listening at `address`, which is `host`:`port`."""

    def wait_until_listening(self):
        match = self.wait_for_log(r"listening on (\S+):(\d+)\D")
        self.host, self.port = match[1], int(match[2])
        self.address = f"{self.host}:{self.port}"
        return self

    @property
    def fingerprint(self):
        return self.wait_for_log(r"key fingerprint ([-0-9a-f]+)")[1]

    @property
    def http(self):
        """The URL of its page, without the last slash."""
        return self.wait_for_log(r"status page at (http://\S+)/")[1]

    def get(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.http + path, timeout=PATIENCE) as answer:
            return answer.read().decode()

    def status_json(self):
        return json.loads(self.get("/status.json"))


class Bot(Process):
    def players(self):
        """The list in its --json report, once it has ended."""
        return self.json()["players"]


class Programs:
    """Starts programs under a home of their own, and ends whichever are left."""

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.home.mkdir()
        self.data_dir = self.home / "data" / "pacman"
        inherited = {name: value for name, value in os.environ.items()
                     if not name.startswith(("PACMAN_", "AGONES_", "XDG_", "DBUS_"))}
        self.env = {**inherited, "HOME": str(self.home),
                    "XDG_DATA_HOME": str(self.home / "data"),
                    "XDG_CONFIG_HOME": str(self.home / "config")}
        self._started = []

    def start(self, program, *args, env=None, kind=Process, **popen):
        stem = self.folder / f"{Path(program).name}-{len(self._started)}"
        command = [str(BIN / program), *map(str, args)]
        process = kind(command, {**self.env, **(env or {})}, stem, **popen)
        self._started.append(process)
        return process

    def run(self, program, *args, **options):
        """Runs a program to its end."""
        process = self.start(program, *args, **options)
        process.wait()
        return process

    def server(self, *args, **options):
        """A server on a free loopback port, unless `args` give another --bind or --port."""
        return self.start("pacman-server", "--bind", "127.0.0.1", "--port", 0, *args,
                          kind=Server, **options).wait_until_listening()

    def bot(self, server, *args, **options):
        """Starts a bot that scores as a person. With --seconds, `.players()` gives its report."""
        return self.start("pacman-bot", "--connect", server.address, "--json", "--high-scores",
                          *args, kind=Bot, **options)

    def status(self, server):
        return self.run("pacman-server", "status", server.address, "--json").json()

    def close(self):
        for process in self._started:
            process.popen.kill()
            process.popen.wait()
        for process in self._started:
            # Pytest shows this only for a test that failed.
            print(f"$ {' '.join(process.popen.args)}\n{process.stderr[-4000:]}")
        for process in self._started:
            assert not re.search(r"(ERROR|WARNING): \w+Sanitizer|: runtime error: ", process.stderr)
