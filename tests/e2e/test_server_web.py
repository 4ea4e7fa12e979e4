"""The page and the WebSocket on the game's port, with a made-up browser client."""

import gzip
import os
import resource
import select
import shutil
import socket
import struct
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import websocket

from stranger import wire
from stranger.connection import PING, Connection
from stranger.player import GHOST, LEFT, PACMAN, Player
from support import BIN, ROOT, Programs, Server, admin, quick_game, scores, wait_for
from web_support import (PAGE, WASM, WASM_NAME, Datagrams, Visitor, make_web_folder, metric,
                         poll_until)

SHUTTING_DOWN = 5


@pytest.fixture(scope="module", autouse=True)
def generated_code(tmp_path_factory: pytest.TempPathFactory) -> None:
    wire.generate(ROOT / "protocol" / "schema", tmp_path_factory.mktemp("wire"))


@pytest.fixture
def web(tmp_path: Path) -> Path:
    return make_web_folder(tmp_path / "web")


@pytest.fixture
def flags(web: Path) -> list[str | Path]:
    return ["--web-dir", web, "--http", "127.0.0.1:0"]


def joined(link: Datagrams | tuple[str, int], name: str = "Ann", role: int = PACMAN) -> Player:
    player = Player(link, name, role)
    poll_until([player], lambda: player.seat is not None or player.refusal is not None, "an answer")
    return player


def is_closed(connection: socket.socket | Datagrams) -> bool:
    watch = select.poll()
    watch.register(connection, select.POLLRDHUP)
    return bool(watch.poll(0))


def test_an_installed_server_serves_the_client_beside_it_and_logs_the_link(
        programs: Programs, tmp_path: Path) -> None:
    make_web_folder(tmp_path / "share/pacman-net/web")
    (tmp_path / "bin").mkdir()
    program = shutil.copy(BIN / "pacman-server", tmp_path / "bin")
    server = programs.start(program, "--bind", "127.0.0.1", "--port", 0, kind=Server)
    server.wait_until_listening()
    assert f"play in a browser at http://{server.address}/#" in server.stderr
    visitor = Visitor(server.port)

    page = visitor.get("/?name=Ann")
    assert (page.status, page.body) == (200, PAGE)
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert visitor.get("/", {"If-None-Match": page.headers["ETag"]}).status == 304

    wasm = visitor.get(f"/{WASM_NAME}", {"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(wasm.body) == visitor.get(f"/{WASM_NAME}").body == WASM
    assert wasm.headers["Content-Type"] == "application/wasm"
    assert (wasm.headers["Content-Encoding"], wasm.headers["Vary"]) == ("gzip", "Accept-Encoding")
    assert "immutable" in wasm.headers["Cache-Control"]
    assert visitor.get(f"/{WASM_NAME}", method="HEAD").headers["Content-Length"] == str(len(WASM))

    about = visitor.get("/server.json")
    assert (about.body, about.headers["Cache-Control"]) == (b'{"game": true}', "no-store")


def test_nothing_else_can_be_fetched(programs: Programs, web: Path,
                                     flags: list[str | Path]) -> None:
    (web / "notes.txt").write_text("private")
    visitor = Visitor(programs.server(*flags).port)
    for path in ["/notes.txt", "/../web/index.html", "/%2e%2e/home/data/pacman/server.key", "//",
                 "/status.json", "/metrics", "/healthz"]:
        assert visitor.get(path).status == 404, path
    assert visitor.get("/", method="POST").status == 405
    assert visitor.get("/", {"Cookie": "x" * 8192}).status == 431
    assert visitor.get("/ws").status == 426


def test_a_websocket_and_udp_from_one_address_and_port_play_one_match(
        programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags)
    while True:
        link = Visitor(server.port).websocket()
        twin = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            twin.bind(link.websocket.sock.getsockname())
            break
        except OSError:
            continue
    twin.connect((server.host, server.port))
    ann, bob = Player(link, "Ann", PACMAN), Player(twin, "Bob", GHOST)
    poll_until([ann, bob], lambda: ann.delta_ticks & bob.delta_ticks, "the same snapshots")
    assert programs.status(server)["players"] == 2
    poll_until([ann, bob], lambda: metric(server, "websockets") == 1, "the metric")
    assert metric(server, "migrations_total") == 0

    assert server.stop() == 0
    with pytest.raises(websocket.WebSocketConnectionClosedException):
        poll_until([ann], lambda: False, "the socket to close")
    assert ann.connection.close_reason == SHUTTING_DOWN


def test_a_socket_that_closes_with_no_goodbye_leaves_the_seat_kept(
        programs: Programs, flags: list[str | Path]) -> None:
    link = Visitor(programs.server(*flags).port).websocket()
    ann = joined(link)
    poll_until([ann], lambda: ann.newest, "a match")
    link.close()
    wait_for(lambda: [(player["name"], player["connected"])
                      for player in admin(programs, "players")] == [("Ann", False)], "a kept seat")


def test_a_page_from_another_origin_is_refused(programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags, "--public-url", "https://example.org/pac")
    assert "play in a browser at https://example.org/pac/#" in server.stderr
    visitor = Visitor(server.port)
    visitor.websocket({"Origin": f"http://{visitor.host}"})
    visitor.websocket({"Origin": "https://example.org"}, "/pac/ws")
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        visitor.websocket({"Origin": "https://example.net"})
    server.wait_for_log('refused a page at "https://example.net"')
    wait_for(lambda: metric(server, "web_foreign_origins_total") == 1, "the metric")


def test_a_foreign_name_for_a_private_address_serves_programs_but_no_page(
        programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags, "--allowed-host", "Games.example.org")
    game, status = Visitor(server.port), Visitor(int(server.http.rpartition(":")[2]))
    foreign = {"Host": "example.net"}
    for browser in ({"Accept-Language": ""}, {"User-Agent": "Mozilla/5.0 (KHTML, like Gecko)"}):
        for visitor, path in ((game, "/"), (status, "/"), (status, "/status.json")):
            refused = visitor.get(path, foreign | browser)
            assert refused.status == 403 and b"--allowed-host" in refused.body
            assert visitor.get(path, {"Host": "games.example.org"} | browser).status == 200
            assert visitor.get(path, foreign | browser | {"Sec-Fetch-Mode": "cors"}).status == 200
        forged = {"X-Forwarded-For": "203.0.113.9", "Origin": "null"}
        assert status.get("/status.json", foreign | browser | forged).status == 403
        assert status.get("/healthz", foreign | browser).status == 200
    for path in ("/metrics", "/status.json"):
        assert status.get(path, foreign | {"User-Agent": "Prometheus/2.42"}).status == 200

    page = {"Origin": "http://example.net", "X-Forwarded-Host": "example.net"}
    for proxy in ({}, {"X-Forwarded-For": "192.168.1.9"}):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            game.websocket(page | proxy)
    server.wait_for_log('refused a page at "example.net"')
    assert joined(game.websocket(page | {"X-Forwarded-For": "203.0.113.9"})).refusal is None
    game.websocket(page | {"Origin": "https://example.net"})


def test_bans_and_limits_count_both_transports_by_the_real_address(
        programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags, "--max-per-address", 1, "--trusted-proxy", "127.0.0.2")
    direct, proxy = Visitor(server.port), Visitor(server.port, "127.0.0.2")
    admin(programs, "ban", "192.0.2.9")
    ann = joined((server.host, server.port))
    for visitor, claim in [(direct, "192.0.2.1"), (proxy, "192.0.2.1, 127.0.0.1")]:
        ann.poll()
        with pytest.raises(ConnectionRefusedError):
            Connection(visitor.websocket({"X-Forwarded-For": claim}))
    server.wait_for_log("ignored X-Forwarded-For from 127.0.0.1")

    assert joined(proxy.websocket({"X-Forwarded-For": "192.0.2.9"}), "Eve").refusal is not None
    assert joined(proxy.websocket({"X-Forwarded-For": "192.0.2.1"}), "Bob", GHOST).refusal is None
    assert [player["address"].split(":")[0] for player in admin(programs, "players")
            if player["name"] == "Bob"] == ["192.0.2.1"]


def test_a_ban_takes_a_players_address_only_if_it_is_public_and_theirs_alone(
        programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags, "--trusted-proxy", "127.0.0.1")

    def enter(name: str, address: str) -> Player:
        return joined(Visitor(server.port).websocket({"X-Forwarded-For": address}), name, GHOST)

    def ban(name: str) -> str:
        return str(admin(programs, "ban", name)["message"])
    enter("Ann", "10.0.2.100")
    assert "a private one" in ban("Ann")
    assert enter("Bob", "10.0.2.100").refusal is None

    enter("Spare", "2001:db8::1")
    admin(programs, "kick", "Spare")
    cat = enter("Cat", "2001:db8::1")
    enter("Dan", "2001:db8::2")
    assert cat.refusal is None and 'shared with "Cat"' in ban("Dan")
    assert "2001:db8::/64, is banned" in ban("Cat")
    assert enter("Eve", "2001:db8::3").refusal is not None
    [stored] = [row for row in admin(programs, "bans") if row["target"] == "2001:db8::/64"]
    start, end = (datetime.fromisoformat(stored[key]) for key in ("banned_at", "expires_at"))
    assert end - start == timedelta(days=1)
    admin(programs, "unban", "Cat")
    assert enter("Eve", "2001:db8::3").refusal is None


def test_only_binary_messages_of_a_datagrams_size_are_taken(
        programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags)
    longest, long, text = (Visitor(server.port).websocket() for _ in range(3))
    longest.send(b"")
    longest.send(bytes(1200))
    assert joined(longest).refusal is None
    long.send(bytes(1201))
    assert long.websocket.recv_frame().data[:2] == struct.pack("!H", 1009)
    text.websocket.send("hello")
    wait_for(lambda: is_closed(text), "the socket to close")
    assert metric(server, "web_timeouts_total") == 0


def test_idle_connections_are_closed_and_a_players_is_not(
        programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags)
    visitor = Visitor(server.port)
    link = visitor.websocket()
    ann = joined(link)
    silent, slow, unknown = visitor.connect(), visitor.connect(), visitor.websocket()
    slow.sendall(b"GET / HTTP/1.1\r\n")
    poll_until([ann], lambda: all(map(is_closed, [silent, slow, unknown])), "the time limits")
    poll_until([ann], lambda: metric(server, "web_timeouts_total") == 3, "the metric")
    assert not is_closed(link)


def test_idle_connections_keep_out_neither_a_player_nor_the_store(
        programs: Programs, flags: list[str | Path]) -> None:
    files = 256
    server = programs.server(*flags, *quick_game(programs), preexec_fn=lambda: resource.setrlimit(
        resource.RLIMIT_NOFILE, (files, files)))
    visitors = [Visitor(server.port, f"127.0.1.{n % 100 + 1}") for n in range(files)]
    idle = [opened for visitor in visitors for opened in (visitor.connect(), visitor.websocket())]
    assert len(os.listdir(f"/proc/{server.popen.pid}/fd")) < files / 2

    assert Visitor(server.port).get("/").body == PAGE
    ann = joined(Visitor(server.port).websocket())
    ann.direction = LEFT
    poll_until([ann], lambda: "result" in server.stderr, "the end of the match")
    assert wait_for(lambda: scores(programs, "--custom"), "a stored score")[0]["name"] == "Ann"
    assert metric(server, "web_over_limit_total") > len(idle) / 2


def test_a_slow_reader_loses_datagrams_and_holds_up_nobody(
        programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags, "--packet-rate", 0)
    bob = joined(Visitor(server.port).websocket(), "Bob")
    link = Visitor(server.port).websocket()
    link.websocket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    slow = joined(link, "Ann", GHOST).connection

    def has_lost_some() -> bool:
        for _ in range(100):
            slow.send(PING, bytes(12))
        return metric(server, "web_dropped_datagrams_total") > 0
    poll_until([bob], has_lost_some, "the queue to overflow")
    seen = len(bob.worlds)
    poll_until([bob], lambda: len(bob.worlds) != seen, "play to go on")


@pytest.mark.parametrize("fault, words", [("absent", "has no browser client"),
                                          ("old", "is of another version")])
def test_without_a_usable_client_the_log_the_lobby_and_the_page_say_so(
        programs: Programs, web: Path, flags: list[str | Path], fault: str, words: str) -> None:
    if fault == "absent":
        shutil.rmtree(web)
    else:
        (web / "protocol.txt").write_text("1\n")
    server = programs.server(*flags)
    assert words in server.stderr and str(web) in server.stderr
    assert "play in a browser" not in server.stderr
    page = Visitor(server.port).get("/")
    assert page.status == 503 and words in page.body.decode() and b"/" not in page.body

    owner = joined(Visitor(server.port).websocket())
    guest = joined((server.host, server.port), "Bob", GHOST)
    poll_until([owner, guest], lambda: owner.newest and guest.newest, "a match")
    assert [words in line for line in owner.chat if "Browsers" in line] == [True]
    assert not [line for line in guest.chat if "Browsers" in line]


def test_udp_play_goes_on_when_the_tcp_port_is_taken(programs: Programs,
                                                     flags: list[str | Path]) -> None:
    # A loopback address that no other test uses, so the port is free on UDP.
    with socket.create_server(("127.0.2.1", 0)) as rival:
        host, port = rival.getsockname()
        server = programs.server(*flags, "--bind", host, "--port", port)
    assert f"TCP port {port} is already in use" in server.stderr
    ann = joined((host, port))
    poll_until([ann], lambda: ann.newest, "a match")
    assert f"Browsers cannot join: TCP port {port} is already in use." in ann.chat


def test_a_status_page_at_the_games_port_number_keeps_it(programs: Programs) -> None:
    with socket.create_server(("127.0.2.3", 0)) as probe:
        host, port = probe.getsockname()
    server = programs.server("--bind", host, "--port", port, "--http", f"{host}:{port}")
    assert server.status_json()["name"] == "Pac-Man"
    assert f"TCP port {port} is already in use" in server.stderr


def test_requests_are_limited_by_address(programs: Programs, flags: list[str | Path]) -> None:
    server = programs.server(*flags, "--address-query-rate", 1)
    assert 429 in (Visitor(server.port).get("/").status for _ in range(100))
    assert 200 in (Visitor(server.port, f"127.0.0.{n}").get("/").status for n in (2, 3))


def test_with_web_off_there_is_no_tcp_port_and_no_complaint(programs: Programs) -> None:
    server = programs.server("--bind", "127.0.2.2", env={"PACMAN_WEB": "false"})
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((server.host, server.port))
    assert "browser" not in server.stderr
