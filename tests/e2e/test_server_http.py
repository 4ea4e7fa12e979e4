"""The status page, health and metrics."""

import base64
import os
import re
import signal
import socket
import time
import urllib.error
from contextlib import ExitStack

from support import PATIENCE, quick_game, scores, tool, wait_for

MARKUP = "<img src=x>&amp;"
ESCAPED = "&lt;img src=x&gt;&amp;amp;"


def connect(server):
    return socket.create_connection(("127.0.0.1", int(server.http.rsplit(":")[-1])), PATIENCE)


def metrics(server):
    return {name: float(value)
            for name, value in re.findall(r"^(pacman\S+) (\S+)$", server.get("/metrics"), re.M)}


def test_metrics_and_status_follow_the_game_and_give_away_no_address(programs):
    server = programs.server("--http", "127.0.0.1:0")
    assert server.get("/healthz") == "ok\n"
    assert metrics(server)["pacman_ticks_total"] == 0
    programs.bot(server, "--rooms", 6, "--players", 5)

    def has_played_two_seconds():
        # Enough datagrams for the loop to read in batches.
        with socket.socket(type=socket.SOCK_DGRAM) as sender:
            for _ in range(150):
                sender.sendto(b"junk", ("127.0.0.1", server.port))
        return metrics(server)["pacman_tick_seconds_count"] > 120
    wait_for(has_played_two_seconds, "ticks")
    wait_for(lambda: metrics(server)["pacman_players"] == 30, "the players")
    figures = metrics(server)
    assert figures["pacman_rooms"] == server.status_json()["rooms"] == 6
    assert figures["pacman_ticks_late_total"] <= figures["pacman_ticks_total"]
    shown = server.get("/status.json") + server.get("/")
    assert "127.0.0.1" not in shown.replace(f"http://{server.address}/", "")


def is_responsive(server):
    try:
        return server.get("/healthz") == "ok\n"
    except urllib.error.HTTPError as error:
        assert error.code == 503
        return False


def test_health_fails_after_a_stall_has_kept_a_room_waiting_and_then_recovers(programs):
    def is_unhealthy_after_a_stall():
        server.popen.send_signal(signal.SIGSTOP)
        time.sleep(1.2)  # The stall itself: over the second that a room may wait.
        server.popen.send_signal(signal.SIGCONT)
        # The verdict lasts one second, which a loaded machine can miss; then it stalls again.
        until = time.monotonic() + 1
        while time.monotonic() < until:
            if not is_responsive(server):
                return True
        return False

    server = programs.server("--http", "127.0.0.1:0")
    programs.bot(server)
    server.wait_for_log("joined room")
    wait_for(is_unhealthy_after_a_stall, "a failed health check")
    wait_for(lambda: is_responsive(server), "its recovery")


def test_slow_and_huge_requests_hold_up_nobody(programs):
    server = programs.server("--http", "127.0.0.1:0")
    with ExitStack() as stack:
        slow = [stack.enter_context(connect(server)) for _ in range(80)]
        slow[-1].sendall(b"GET / HTTP/1.1\r\n")
        assert server.get("/healthz") == "ok\n"
        with connect(server) as huge:
            huge.sendall(b"GET /" + b"a" * 20_000)
            assert huge.recv(12) == b"HTTP/1.1 431"
        assert slow[0].recv(1) == slow[-1].recv(1) == b""


def exchange(server, request):
    with connect(server) as connection, connection.makefile("rb") as response:
        connection.sendall(request.encode())
        return response.read().decode()


def test_requests_are_read_as_rfc_9112_says(programs):
    server = programs.server("--http", "127.0.0.1:0")
    filler = "a" * 5000
    for head, status in {
        "GET /healthz HTTP/1.0": 200,
        "GET HTTP://example.org:80/healthz?x=/ HTTP/1.1\r\nHost: example.org": 200,
        "GET http://example.org HTTP/1.1\r\nHost: example.org": 200,
        "GET healthz HTTP/1.0": 400,
        "GET / HTTP/1.1": 400,
        "GET / HTTP/1.1\r\nHost: a\r\nHost: b": 400,
        "GET / HTTP/1.1\r\nHost : a": 400,
        "GET / HTTP/1.1\r\nHost: a\r\nContent-Length: 1\r\nContent-Length: 2": 400,
        "hello": 400,
        "GET /../server.key HTTP/1.0": 404,
        f"POST / HTTP/1.0\r\nContent-Length: 5000\r\n\r\n{filler}": 405,
        f"GET /?{filler} HTTP/1.0": 200,
        f"GET /?{filler} HTTP/1.0\r\nCookie: {filler}": 431,
    }.items():
        assert exchange(server, f"{head}\r\n\r\n").startswith(f"HTTP/1.1 {status} "), head[:80]
    head = exchange(server, "HEAD /healthz HTTP/1.0\r\n\r\n")
    assert "Content-Length: 3\r\n" in head and head.endswith("\r\n\r\n")


def test_with_a_password_names_go_only_to_those_who_give_it(programs):
    def get_with(password):
        credentials = base64.b64encode(f":{password}".encode()).decode()
        return exchange(server,
                        f"GET /status.json HTTP/1.0\r\nAuthorization: Basic {credentials}\r\n\r\n")

    server = programs.server("--http", "127.0.0.1:0", "--password", "wäka wäka")
    programs.bot(server, "--name", "Annabel", "--password", "wäka wäka")
    wait_for(lambda: "Annabel" in get_with("wäka wäka"), "the player to be listed")
    assert server.status_json()["players"] == metrics(server)["pacman_players"] == 1
    assert "Annabel" not in server.get("/") + server.get("/status.json")
    assert get_with("waka").startswith("HTTP/1.1 401")
    wait_for(lambda: get_with("waka").startswith("HTTP/1.1 429"), "guesses to be slowed")
    assert server.get("/healthz") == "ok\n"


def test_a_port_in_use_is_refused_and_http_is_off_unless_asked_for(programs, server):
    assert "status page" not in server.stderr
    taken = programs.server("--http", "127.0.0.1:0").http.removeprefix("http://")
    refusal = programs.run("pacman-server", "--bind", "127.0.0.1", "--port", 0, "--http", taken)
    assert refusal.returncode == 1 and "already in use" in refusal.stderr


def browse(programs, lan, url):
    """The page in Chromium, after its script has refreshed it once."""
    browser = programs.run(
        *lan[0], tool("chromium"), "--headless", "--disable-gpu", "--no-first-run",
        "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--enable-logging=stderr",
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
        f"--user-data-dir={programs.folder / 'browser'}", "--virtual-time-budget=3000",
        "--dump-dom", url)
    assert "CONSOLE" not in browser.stderr
    assert '<p id="lost" hidden' in browser.stdout
    return browser.stdout


def test_a_browser_shows_names_that_look_like_html_as_text(programs, lan):
    server = lan.server("--http", "127.0.0.1:0", "--name", MARKUP, *quick_game(programs))
    lan.bot(server, "--name", MARKUP, "--room", MARKUP, "--role", "pacman")
    wait_for(lambda: scores(programs, "--custom"), "a score")

    def shows_every_name():
        page = browse(programs, lan, server.http)
        assert "<img" not in page
        # The title, the heading, the room, its player and the high score.
        return page.count(ESCAPED) == 5
    wait_for(shows_every_name, "every name")


def test_a_browser_shows_names_once_it_has_signed_in(programs, lan):
    server = lan.server("--http", "127.0.0.1:0", "--password", "waka")
    lan.bot(server, "--name", "Annabel", "--password", "waka")
    login = server.http.replace("//", "//host:waka@") + "/login"
    wait_for(lambda: "Annabel" in browse(programs, lan, login), "the name")
    assert "Annabel" not in browse(programs, lan, server.http)
