"""Starting and stopping the server."""

import os
import re
import signal
import subprocess

from support import scores, wait_for, wait_for_a_score, wait_for_phase


def test_a_stop_tells_the_players_and_keeps_the_key_and_unfinished_scores(programs):
    server = programs.server("--http", "127.0.0.1:0")
    bot = programs.bot(server, "--role", "pacman", "--name", "Ann")
    wait_for_a_score(server)
    assert server.stop() == 0
    assert bot.wait() != 0 and re.search("shut|stop", bot.stderr)
    assert [entry["name"] for entry in scores(programs)] == ["Ann"]
    assert programs.server().fingerprint == server.fingerprint
    for path in [programs.data_dir, *programs.data_dir.glob("server.*")]:
        assert path.stat().st_mode & 0o077 == 0, path


def test_the_log_says_whether_a_password_is_set(programs):
    assert "no password is set" in programs.server().stderr
    assert ": a password is set" in programs.server("--password", "sesame").stderr


def test_a_hang_up_is_a_stop_except_under_nohup(programs):
    def start(handler):
        return programs.server(preexec_fn=lambda: signal.signal(signal.SIGHUP, handler))

    assert start(signal.SIG_DFL).stop(signal.SIGHUP) == 0
    detached = start(signal.SIG_IGN)
    detached.popen.send_signal(signal.SIGHUP)
    assert programs.status(detached)["players"] == 0
    assert "stopping" not in detached.stderr


def test_a_second_hang_up_does_not_end_a_drain(programs):
    server = programs.server("--drain", 600, "--lives", 99,
                             preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
    programs.bot(server, "--role", "pacman")
    wait_for_phase(programs, "playing")
    server.popen.send_signal(signal.SIGHUP)
    server.wait_for_log("draining")
    server.popen.send_signal(signal.SIGHUP)
    late = programs.bot(server)
    assert late.wait() != 0 and "about to stop" in late.stderr
    assert server.stop() == 0


def test_a_log_that_nobody_reads_holds_up_neither_the_game_nor_a_stop(programs):
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    os.write(writer, bytes(1 << 20))
    os.set_blocking(writer, True)
    server = programs.start("pacman-server", "--bind", "127.0.0.1", "--port", 0,
                            stdout=subprocess.DEVNULL, stderr=writer)
    wait_for(lambda: programs.run("pacman-server", "admin", "rooms").returncode == 0, "the loop")
    assert server.stop() == 0
    os.close(reader)
    os.close(writer)


def test_status_with_no_address_finds_the_data_folders_server_wherever_it_is_bound(programs):
    def status(**variables):
        return programs.run("pacman-server", "status", "--json", env=variables)
    first = programs.server("--bind", "127.0.0.2", "--name", "First")
    assert status().json()["name"] == "First"
    second = programs.server("--name", "Second")
    assert status(PACMAN_PORT=str(second.port)).json()["name"] == "Second"
    assert status(PACMAN_DATA_DIR=str(programs.folder / "other"), PACMAN_BIND=first.host,
                  PACMAN_PORT=str(first.port)).json()["name"] == "First"
    second.stop()
    first.popen.send_signal(signal.SIGSTOP)
    assert status().returncode == 1
