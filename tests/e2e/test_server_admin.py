"""`pacman-server admin`, and draining."""

import signal
from datetime import datetime, timedelta

from support import admin, quick_game, quick_scores, scores, wait_for, wait_for_phase


def join(programs, server, name):
    bot = programs.bot(server, "--name", name, "--role", "pacman")
    server.wait_for_log(f'"{name}" joined')
    return bot


def join_with_own_key(programs, server, name, room="main"):
    before = {player["id"] for player in admin(programs, "players")}
    home = programs.folder / f"home-{len(before)}-{room}"
    bot = programs.bot(server, "--name", name, "--room", room,
                       env={"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)})
    wait_for(lambda: [p for p in admin(programs, "players") if p["id"] not in before and p["room"]])
    return bot


def refusal(programs, *words):
    answer = programs.run("pacman-server", "admin", *words)
    assert answer.returncode == 1
    return answer.stderr


def names(programs, listing="players"):
    return [row["name"] for row in admin(programs, listing)]


def length_of(ban):
    start, end = (datetime.fromisoformat(ban[key][:-1]) for key in ("banned_at", "expires_at"))
    return end - start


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


def test_a_name_is_taken_literally_and_as_the_list_shows_it(programs, server):
    for name in ("AFK", "[AFK]", "Ann", "Ann"):
        join_with_own_key(programs, server, name)
    assert names(programs) == ["AFK", "[AFK]", "Ann", "Ann 2"]
    assert admin(programs, "kick", "[AFK]") == {"message": 'Kicked "[AFK]" (id 2).'}
    assert admin(programs, "kick", "Ann 2") == {"message": 'Kicked "Ann 2" (id 4).'}
    assert names(programs) == ["AFK", "Ann"]


def test_a_word_that_could_mean_two_is_refused_with_both(programs, server):
    for name, room in (("Ann", "a"), ("1", "a"), ("Ann", "b"), ("192.0.2.1", "b")):
        join_with_own_key(programs, server, name, room)
    for command in ("kick", "ban", "mute"):
        assert all(f"--id {n}" in refusal(programs, command, "1") for n in (1, 2))
        assert all(f"--id {n}" in refusal(programs, command, "ann") for n in (1, 3))
    assert "--address 192.0.2.1" in refusal(programs, "ban", "192.0.2.1")
    assert len(names(programs)) == 4 and admin(programs, "bans") == []

    assert admin(programs, "ban", "--address", "192.0.2.1") == {"message": "Banned 192.0.2.1."}
    answer = admin(programs, "ban", "--id", 2, "rude")["message"]
    assert 'Banned "1"' in answer and "stays open" in answer
    assert names(programs) == ["Ann", "Ann", "192.0.2.1"]
    assert "127.0.0.1" not in [ban["target"] for ban in admin(programs, "bans")]


def test_someone_who_has_left_is_banned_for_a_time_and_unbanned_by_name(programs, server):
    join(programs, server, "Ann").stop()
    wait_for(lambda: names(programs, "recent") == ["Ann"])
    assert "no player" in refusal(programs, "kick", "Ann")
    assert "such as 12h" in refusal(programs, "ban", "Ann", "--for", "7")
    assert "a private one" in admin(programs, "ban", "Ann", "--for", "7d", "rude")["message"]
    [ban] = admin(programs, "bans")
    assert (ban["name"], length_of(ban)) == ("Ann", timedelta(days=7))
    join_with_own_key(programs, server, "Bob")

    admin(programs, "unban", "Ann")
    assert admin(programs, "bans") == []
    assert "is not banned" in refusal(programs, "unban", "Ann")


def test_a_mute_outlasts_a_restart_until_it_is_lifted(programs, server):
    join(programs, server, "Ann")
    assert 'Muted "Ann"' in admin(programs, "mute", "Ann")["message"]
    server.stop()
    programs.server()
    assert names(programs, "mutes") == ["Ann"]
    admin(programs, "unmute", "Ann")
    assert admin(programs, "mutes") == []


def test_a_bans_file_is_enforced_when_it_changes(programs):
    bans = programs.folder / "bans.txt"
    bans.write_text("# Nobody yet.\n")
    server = programs.server("--bans-file", bans)
    bot = join(programs, server, "Ann")
    bans.write_text("127.0.0.1 noisy\n")
    assert bot.wait() != 0 and "noisy" in bot.stderr
    assert [ban["target"] for ban in admin(programs, "bans")] == ["127.0.0.1"]
    assert "bans file" in refusal(programs, "unban", "127.0.0.1")


def test_custom_scores_are_listed_apart_and_scores_can_be_removed(programs):
    server = programs.server("--lives", 99, *quick_game(programs))
    bot = join(programs, server, "Rude")
    wait_for_phase(programs, "results")
    bot.stop()
    assert scores(programs) == []
    [row] = scores(programs, "--custom")
    assert (row["name"], row["score"]) == ("Rude", 20)
    assert row["rules"].startswith("99 lives, host's maze ")
    assert '"Rude"' in admin(programs, "remove-scores", "rude")["message"]
    assert scores(programs, "--custom") == admin(programs, "scores") == []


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
    wait_for_phase(programs, "playing")
    assert server.stop() == 0
    assert quick_scores(programs) == [("Ann", 20)]


def test_a_drain_lets_nobody_in_and_ends_at_its_limit_or_a_second_signal(programs):
    for end in (lambda: admin(programs, "drain", 1), lambda: server.stop()):
        server = programs.server("--drain", 600, "--lives", 99)
        join(programs, server, "Ann")
        wait_for_phase(programs, "playing")
        server.popen.send_signal(signal.SIGTERM)
        server.wait_for_log("draining")
        late = programs.bot(server)
        assert late.wait() != 0 and "about to stop" in late.stderr
        end()
        assert server.wait() == 0
