"""`pacman-server admin`, and draining."""

import signal

from support import admin, quick_game, wait_for


def join(programs, server, name):
    bot = programs.bot(server, "--name", name, "--role", "pacman")
    server.wait_for_log(f'"{name}" joined')
    return bot


def wait_for_play(programs):
    wait_for(lambda: admin(programs, "rooms")[0]["phase"] == "playing", "a match")


def test_a_kicked_player_is_told_why_and_may_come_back(programs, server):
    bot = join(programs, server, "Ann")
    [player] = admin(programs, "players")
    assert (player["name"], player["room"], player["address"]) == ("Ann", "main", "127.0.0.1")
    assert "Ann" in programs.run("pacman-server", "admin", "players").stdout
    assert admin(programs, "say", "mind", "the", "ghosts") == {"message": "Said: mind the ghosts"}
    assert admin(programs, "say", "use", "--", "--port", 5) == {"message": "Said: use --port 5"}
    assert admin(programs, "--", "say", "--json") == {"message": "Said: --json"}
    admin(programs, "kick", player["id"], "too", "good")
    assert bot.wait() != 0 and "too good" in bot.stderr
    assert admin(programs, "players") == []
    join(programs, server, "Bob")


def test_bans_by_key_and_address_outlast_a_kill_until_they_are_lifted(programs, server):
    bot = join(programs, server, "Ann")
    key = admin(programs, "players")[0]["key"]
    admin(programs, "ban", "ann", "rude")
    assert bot.wait() != 0 and "rude" in bot.stderr
    admin(programs, "ban", "127.0.0.1", "noisy")
    server.stop(signal.SIGKILL)
    assert "no pacman-server is running" in programs.run("pacman-server", "admin", "bans").stderr

    server = programs.server()
    [socket] = programs.data_dir.glob("*.sock")
    assert socket.stat().st_mode & 0o777 == 0o600
    assert {ban["target"] for ban in admin(programs, "bans")} == {key, "127.0.0.1"}
    admin(programs, "unban", key)
    refused = programs.bot(server)
    assert refused.wait() != 0 and "noisy" in refused.stderr
    admin(programs, "unban", "127.0.0.1")
    join(programs, server, "Bob")


def test_of_two_servers_the_port_chooses_one_and_a_ban_reaches_both(programs, server):
    other = programs.server()
    bot = join(programs, other, "Ann")
    unsure = programs.run("pacman-server", "admin", "players")
    assert unsure.returncode == 1 and str(other.port) in unsure.stderr
    assert admin(programs, "--port", server.port, "players") == []
    before = programs.run("pacman-server", "--port", other.port, "admin", "--json", "rooms")
    assert [room["players"] for room in before.json()] == [1]
    admin(programs, "--port", server.port, "ban", "127.0.0.1")
    assert bot.wait() != 0 and "banned" in bot.stderr


def test_a_data_folder_may_be_deeper_than_a_socket_address_is_long(programs):
    deep = programs.folder / ("d" * 200)
    server = programs.server("--data-dir", deep)
    admin(programs, "--data-dir", deep, "drain")
    assert server.wait() == 0
    assert not list(deep.glob("*.sock"))


def test_a_drain_lets_the_match_finish(programs):
    server = programs.server("--drain", 600, *quick_game(programs))
    join(programs, server, "Ann")
    wait_for_play(programs)
    assert server.stop() == 0
    assert programs.run("pacman-server", "scores", "--json").json()[0]["score"] == 20


def test_a_drain_lets_nobody_in_and_ends_at_its_limit_or_a_second_signal(programs):
    for end in (lambda: admin(programs, "drain", 1), lambda: server.stop()):
        server = programs.server("--drain", 600, "--lives", 99)
        join(programs, server, "Ann")
        wait_for_play(programs)
        server.popen.send_signal(signal.SIGTERM)
        server.wait_for_log("draining")
        late = programs.bot(server)
        assert late.wait() != 0 and "about to stop" in late.stderr
        end()
        assert server.wait() == 0
