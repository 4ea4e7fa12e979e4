"""The real server and real bots, over UDP on loopback."""

import contextlib
import re
import shutil
import signal
import socket
import time

import pytest

from support import PATIENCE, ROOT, Programs, admin, wait_for


def only_line(process):
    assert process.wait() not in (0, -signal.SIGABRT, -signal.SIGSEGV)
    [line] = process.stderr.splitlines()
    return line


def test_a_pacman_and_a_ghost_play_to_game_over_and_start_again(programs):
    maze = programs.folder / "ring.maze"
    maze.write_text("###########\n#P........#\n#.#######.#\n#.....GGGG#\n###########\n")
    server = programs.server("--maze", maze, "--lives", 1, "--target", 1, "--http", "127.0.0.1:0")
    players = [programs.bot(server, "--room", "den", "--role", role, "--name", role)
               for role in ("pacman", "ghost")]
    wait_for(lambda: re.search(r"matches_total [3-9]", server.get("/metrics")), "a third match")

    for player in players:
        assert player.stop() == 0, player.stderr
    pacman, ghost = (player.players()[0] for player in players)
    assert (pacman["roles_played"], ghost["roles_played"]) == (["pacman"], ["ghost"])
    assert (pacman["room"], ghost["name"]) == ("den", "ghost")
    assert pacman["score"] > 0 and pacman["tiles_visited"] > 1 and ghost["tiles_visited"] > 1
    assert pacman["snapshots"] > 0 and ghost["connected"]


def test_a_bot_is_not_its_user_unless_it_is_given_their_key(programs, server):
    def key_of_a_bot():
        bot = programs.bot(server)
        [player] = wait_for(lambda: admin(programs, "players"), "the bot")
        bot.stop()
        wait_for(lambda: not admin(programs, "players"), "the bot to leave")
        return player["key"]
    users = programs.data_dir / "player.key"
    shutil.copy(ROOT / "tests/released/1.0.0/client/player.key", users)
    own = key_of_a_bot()
    assert own not in users.read_text() and key_of_a_bot() == own
    shutil.copy(users, programs.data_dir / "bot.key")
    assert key_of_a_bot() in users.read_text()


def test_a_simulated_link_delays_the_real_bot(programs):
    server = programs.server()
    player = programs.bot(server, "--simulate-link", "200,0,0")
    wait_for(lambda: programs.status(server)["rooms"] == 1, "the bot to join")
    player.stop()
    assert player.players()[0]["rtt_ms"] >= 195


def test_one_bot_fills_rooms_with_a_socket_for_each_player(programs):
    server = programs.server()
    programs.bot(server, "--rooms", 3, "--players", 5)
    expected = {"players": 15, "rooms": 3}
    wait_for(lambda: expected.items() <= programs.status(server).items(), "three full rooms")
    assert len({line.split()[-1] for line in server.stderr.splitlines()
                if "connected from" in line}) == 15


def test_local_players_share_a_connection(programs: Programs) -> None:
    server = programs.server()
    pairs = {transport: programs.bot(server, "--local-players", 2, "--name", "Duo", "--watch",
                                     "--transport", transport, "--room", transport)
             for transport in ("udp", "websocket")}
    # The first picture may come before they have taken over their seats.
    wait_for(lambda: all(pair.stderr.count("Duo-2") > 1 for pair in pairs.values()),
             "a second picture of each match")
    for transport, pair in pairs.items():
        assert pair.stop() == 0, pair.stderr
        players = pair.players()
        assert [(p["connection"], p["transport"], p["connected"]) for p in players] == [
            (1, transport, True)] * 2
        assert "Duo-1" in players[0]["name"] and "Duo-2" in players[1]["name"]
        assert all(p["roles_played"] for p in players)
    assert server.stderr.count("connected from") == 2


def test_local_players_need_a_seat_each(programs: Programs) -> None:
    crowd = programs.bot(programs.server("--mode", "pong"), "--local-players", 3)
    assert "seats for only 2 of the 3" in only_line(crowd)


def test_watching_in_a_pipe_prints_plain_frames(programs):
    server = programs.server()
    watcher = programs.start("pacman-bot", "--connect", server.address, "--watch")
    wait_for(lambda: "#" * 56 in watcher.stdout, "the maze's top wall")
    assert watcher.stop() == 0
    assert "\x1b" not in watcher.stdout
    assert "Round trip" in watcher.stdout and "bytes/s down" in watcher.stdout


def test_a_full_room_says_so(programs):
    server = programs.server()
    programs.bot(server, "--room", "den", "--role", "ghost", "--players", 4)
    wait_for(lambda: server.stderr.count("joined room") == 4, "four ghosts")
    assert "is full" in only_line(programs.bot(server, "--room", "den", "--role", "ghost"))


def test_a_silent_server_is_named_with_its_port(programs):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        port = silent.getsockname()[1]
        player = programs.start("pacman-bot", "--connect", f"127.0.0.1:{port}", "--json")
        line = only_line(player)
    assert f"127.0.0.1, UDP port {port}" in line and "firewall" in line
    assert player.json()["players"][0]["connected"] is False


def test_a_path_that_drops_large_datagrams_is_named(programs):
    server = programs.server()
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as relay:
        relay.bind(("127.0.0.1", 0))
        relay.settimeout(0.05)
        bot = programs.start("pacman-bot", "--connect", f"127.0.0.1:{relay.getsockname()[1]}")
        upstream, client = (server.host, server.port), None
        deadline = time.monotonic() + PATIENCE
        while bot.popen.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(TimeoutError):
                datagram, sender = relay.recvfrom(2048)
                if sender != upstream:
                    client = sender
                if len(datagram) <= 972:
                    relay.sendto(datagram, client if sender == upstream else upstream)
    assert "large UDP datagrams" in only_line(bot)


def test_a_changed_key_is_refused_until_it_is_accepted(programs):
    first = programs.server("--data-dir", programs.folder / "first")
    player = programs.bot(first)
    first.wait_for_log("joined room")
    first.stop()
    assert "shutting down" in only_line(player)

    second = programs.server("--data-dir", programs.folder / "second", "--port", first.port)
    assert "has changed" in only_line(programs.bot(second))
    assert "connected from" not in second.stderr
    programs.bot(second, "--accept-new-key")
    second.wait_for_log("joined room")


@pytest.mark.parametrize("flags, cause", [
    ([], "--connect"),
    (["--connect", "127.0.0.1:99999"], "99999"),
    (["--connect", "127.0.0.1", "--role", "fruit"], "fruit"),
    (["--connect", "127.0.0.1", "--players", "33"], "33 is not in 1..32"),
    (["--connect", "127.0.0.1", "--local-players", "5"], "5 is not in 1..4"),
    (["--connect", "127.0.0.1", "--local-players", "4", "--players", "9"], "a room holds 32"),
    (["--connect", "127.0.0.1", "--transport", "tcp"], "websocket"),
    (["--connect", "127.0.0.1", "--simulate-link", "fast"], "RTT_MS,JITTER_MS,LOSS_PERCENT"),
])
def test_a_wrong_flag_gives_one_line(programs, flags, cause):
    bot = programs.start("pacman-bot", *flags)
    assert cause in only_line(bot) and bot.wait() == 2
