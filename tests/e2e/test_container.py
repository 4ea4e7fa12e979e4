"""The image of deploy/Dockerfile, run as deploy/compose.yaml runs it."""

import json
import os
import re
import shlex
import subprocess
import uuid

import pytest

from stranger.connection import Connection
from support import PATIENCE, ROOT, wait_for
from web_support import Visitor

IMAGE = os.environ.get("PACMAN_IMAGE")
IS_PODMAN = os.environ.get("PACMAN_ENGINE") == "podman"
ENGINE = ["podman", "--runtime", "runc"] if IS_PODMAN else ["docker"]
# Not the default, to show that the health check follows a flag.
PORT = 7301

pytestmark = pytest.mark.skipif(not IMAGE, reason="scripts/check-container builds the image")


def engine(*args, check=True, stdin=b""):
    done = subprocess.run([*ENGINE, *args], input=stdin, capture_output=True, timeout=PATIENCE)
    done.stderr = done.stderr.decode(errors="replace")
    assert not check or done.returncode == 0, done.stderr
    return done


def confined(volume):
    """The flags of `run` that match compose.yaml."""
    return ["--pull=never", "--ulimit", "nofile=4096:4096", "--ulimit", "nproc=4096:4096",
            *(["--read-only-tmpfs=false"] if IS_PODMAN else []),
            "--read-only", "--cap-drop", "ALL", "--security-opt", "no-new-privileges",
            "--volume", f"{volume}:/data"]


def restore(volume, backup):
    """As `docker compose run --rm -T server restore -`."""
    return engine("run", "--rm", "--interactive", "--network", "none", *confined(volume), IMAGE,
                  "restore", "-", stdin=backup, check=False)


def inspect(name):
    return json.loads(engine("inspect", name).stdout)[0]


def is_healthy(name):
    # Without systemd, nothing runs podman's health checks by itself.
    if IS_PODMAN:
        return engine("healthcheck", "run", name, check=False).returncode == 0
    return inspect(name)["State"]["Health"]["Status"] == "healthy"


class Container:
    """A new container, on a volume that may have been used before."""

    def __init__(self, name):
        self.name = name
        engine("run", "--detach", "--name", name, *confined(name),
               "--publish", f"127.0.0.1:{PORT}:{PORT}/udp",
               "--publish", f"127.0.0.1:{PORT}:{PORT}/tcp", IMAGE, "--port", str(PORT))
        self.address = f"127.0.0.1:{PORT}"
        wait_for(lambda: "listening on" in self.log(), "the server to listen")

    def log(self):
        return engine("logs", self.name).stderr

    def key(self):
        return re.search(r"key fingerprint (.+)", self.log())[1]

    def scores(self):
        return json.loads(engine("exec", self.name, "pacman-server", "scores", "--json").stdout)

    def earn_a_score(self, programs):
        programs.bot(self, "--name", "Ann", "--role", "pacman", "--seconds", 8).wait()
        scores = wait_for(self.scores, "the score to be stored")
        assert scores[0]["name"] == "Ann" and scores[0]["score"] > 0
        return scores

    def stop_within(self, seconds):
        """Its exit status, which is that of a kill if it took longer."""
        engine("stop", "-t", str(seconds), self.name)
        return inspect(self.name)["State"]["ExitCode"]


@pytest.fixture
def name():
    unique = f"pacman-test-{uuid.uuid4().hex}"
    yield unique
    print(engine("logs", unique, check=False).stderr)
    engine("rm", "--force", unique, check=False)
    engine("volume", "rm", unique, check=False)


def test_the_image_is_small_and_has_a_numeric_user_and_one_volume():
    image = inspect(IMAGE)
    print(f"The image is {image['Size'] / 1e6:.1f} MB.")
    assert image["Size"] <= 30e6
    assert re.fullmatch(r"[1-9]\d*:[1-9]\d*", image["Config"]["User"])
    assert list(image["Config"]["Volumes"]) == ["/data"]


def test_the_image_has_the_licences_of_its_libraries_headers_and_shell(name):
    read = "while read -r line; do echo \"$line\"; done </usr/share/doc/pacman-server/copyright"
    text = engine("run", "--rm", "--network", "none", *confined(name), "--entrypoint", "/bin/sh",
                  IMAGE, "-c", read).stdout.decode()
    assert set(re.findall(r"^=+\n(\S+)", text, re.MULTILINE)) >= {
        "asio", "dash", "gcc-12", "glibc", "libsodium", "/usr/share/common-licenses/LGPL-2.1"}


def test_it_serves_the_browser_client_and_its_websocket(name: str) -> None:
    Container(name)
    visitor = Visitor(PORT)
    page = visitor.get("/").body.decode()
    answers = {suffix: visitor.get(f"/{stem}.{suffix}")
               for stem, suffix in re.findall(r"(\w+\.[0-9a-f]{8,})\.(\w+)", page)}
    assert {answer.status for answer in answers.values()} == {200}
    assert answers["js"].body and answers["wasm"].body.startswith(b"\0asm")
    Connection(visitor.websocket()).close()


def test_the_health_check_follows_bind(name):
    engine("run", "--detach", "--name", name, "--network", "none", *confined(name), IMAGE,
           "--bind", "127.0.0.2")
    wait_for(lambda: is_healthy(name), "a good health check")


def test_it_serves_a_match_and_its_successor_has_the_same_key_and_scores(programs, name):
    first = Container(name)
    wait_for(lambda: is_healthy(name), "a good health check")
    key, scores = first.key(), first.earn_a_score(programs)
    bot = programs.bot(first, "--name", "Bob")
    wait_for(lambda: '"Bob" joined room' in first.log(), "a player")

    assert first.stop_within(2) == 0
    bot.wait()
    assert "shutting down" in bot.stderr

    engine("rm", name)
    second = Container(name)
    assert second.key() == key
    assert all(score in second.scores() for score in scores)

    if IS_PODMAN:
        engine("kill", "--signal", "STOP", name)
        assert not is_healthy(name)
        engine("kill", "--signal", "CONT", name)


def test_a_backup_of_a_running_server_restores_it_on_an_empty_volume(programs, name):
    first = Container(name)
    key, scores = first.key(), first.earn_a_score(programs)
    backup = engine("exec", name, "pacman-server", "backup", "-").stdout
    assert "is running" in restore(name, backup).stderr

    assert first.stop_within(10) == 0
    engine("rm", name)
    engine("volume", "rm", name)
    assert restore(name, backup[:-1]).returncode == 1
    assert restore(name, backup).returncode == 0
    second = Container(name)
    assert (second.key(), second.scores()) == (key, scores)


def test_the_guides_commands_back_up_and_restore(programs, name):
    guide = (ROOT / "docs" / "hosting.md").read_text()
    commands = re.search(r"With Docker, in `deploy/`:\s+```sh\n(.*?)```", guide, re.DOTALL)[1]
    back_up, put_back = commands.replace("~/", f"{programs.folder}/").split("\n\n")
    run = shlex.join(["run", "--rm", "--interactive", "--network", "none", *confined(name), IMAGE])
    # Stands in for Compose, which this engine may lack.
    compose = f"""docker() {{
        case "$*" in
            'compose exec -T server '*) shift 4; set -- exec {name} "$@" ;;
            'compose run --rm -T server '*) shift 5; set -- {run} "$@" ;;
            'compose stop' | 'compose start') set -- "$2" {name} ;;
            *) return 1 ;;
        esac
        command {shlex.join(ENGINE)} "$@"
    }}
    """
    server = Container(name)
    scores = server.earn_a_score(programs)
    subprocess.run(["bash", "-ec", compose + back_up], check=True, timeout=PATIENCE)
    assert (programs.folder / "pacman.backup").stat().st_mode & 0o077 == 0
    engine("exec", name, "pacman-server", "admin", "remove-scores", "Ann")
    assert server.scores() == []

    subprocess.run(["bash", "-ec", compose + put_back], check=True, timeout=PATIENCE)
    wait_for(lambda: is_healthy(name), "a good health check")
    assert server.scores() == scores
