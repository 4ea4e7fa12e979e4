"""What the server keeps on the disk, when the disk and other programs misbehave; backups."""

import json
import resource
import shutil
import signal
import sqlite3
import subprocess
import urllib.error
from contextlib import closing

import pytest

from support import (BIN, ROOT, Server, admin, quick_game, quick_scores, scores, wait_for,
                     wait_for_a_score, wait_for_phase)

ANN = [("Ann", 20)]
RELEASED = ROOT / "tests" / "released" / "1.0.0" / "server"


def database_of(programs):
    return closing(sqlite3.connect(programs.data_dir / "server.db", isolation_level=None))


def records(server, message):
    lines = map(json.loads, server.stderr.splitlines())
    return [line["record"] for line in lines if line["message"] == message]


def is_healthy(server):
    try:
        return bool(server.get("/healthz"))
    except urllib.error.HTTPError as error:
        assert error.code == 503
        return False


def play_one_match(programs, server):
    bot = programs.bot(server, "--role", "pacman", "--name", "Ann")
    wait_for_phase(programs, "results")
    bot.stop()


def try_to_start(programs, *flags):
    return programs.run("pacman-server", "--bind", "127.0.0.1", "--port", 0, *flags)


def test_a_stop_saves_the_running_match_while_another_program_reads(programs):
    server = programs.server("--http", "127.0.0.1:0")
    programs.bot(server, "--role", "pacman", "--name", "Ann")
    wait_for_a_score(server)
    with database_of(programs) as database:
        database.execute("BEGIN")
        database.execute("SELECT * FROM matches").fetchall()
        assert server.stop() == 0
    assert [entry["name"] for entry in scores(programs)] == ["Ann"]


@pytest.mark.parametrize("is_released", [True, False])
def test_a_stop_waits_for_another_writer_or_else_logs_the_result_and_fails(programs, is_released):
    server = programs.server("--http", "127.0.0.1:0", "--log-format", "json")
    programs.bot(server, "--role", "pacman", "--name", "Ann")
    wait_for_a_score(server)
    with database_of(programs) as database:
        database.execute("BEGIN IMMEDIATE")
        # Further signals do not cut the wait short.
        wait_for(lambda: server.popen.terminate() or "not being saved" in server.stderr)
        if is_released:
            database.execute("ROLLBACK")
        assert server.wait() == (0 if is_released else 1)
    [result] = records(server, "result")
    assert result["placings"][0]["name"] == "Ann" and result["placings"][0]["score"] > 0
    assert records(server, "unsaved result") == ([] if is_released else [result])
    assert len(scores(programs)) == is_released


def test_scores_give_the_date_level_and_maze_and_leave_out_a_bot(programs):
    server = programs.server("--http", "127.0.0.1:0")
    programs.start("pacman-bot", "--connect", server.address, "--role", "pacman", "--room", "a")
    programs.bot(server, "--role", "pacman", "--name", "Ann", "--room", "b")
    wait_for(lambda: [bool(room["people"][0]["score"])
                      for room in server.status_json()["room_list"]] == [True, True], "two scores")
    assert server.stop() == 0
    [row] = scores(programs)
    with database_of(programs) as database:
        [(date,)] = database.execute("SELECT strftime('%Y-%m-%dT%H:%M:%SZ', ended_at, 'unixepoch') "
                                     "FROM matches").fetchall()
    assert (row["name"], row["date"], row["level"], row["maze"]) == ("Ann", date, 1, "Arcade")
    assert programs.run("pacman-server", "scores").stdout.splitlines()[1].split() == [
        "1", str(row["score"]), "classic", "Ann", date[:10], "1", "Arcade"]
    assert programs.server("--http", "127.0.0.1:0").status_json()["high_scores"] == [row]


def test_a_kill_loses_no_result_that_was_shown(programs):
    server = programs.server(*quick_game(programs))
    play_one_match(programs, server)
    server.stop(signal.SIGKILL)
    assert quick_scores(programs) == ANN
    with database_of(programs) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_failing_disk_shows_in_health_and_is_retried_by_itself(programs):
    server = programs.server("--http", "127.0.0.1:0", *quick_game(programs))
    # Leaves space for the log, but not for a page of the database.
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (4000, resource.RLIM_INFINITY))
    play_one_match(programs, server)
    wait_for(lambda: not is_healthy(server), "the server to be unhealthy")
    assert quick_scores(programs) == []
    resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    wait_for(lambda: is_healthy(server), "the server to be healthy")
    assert quick_scores(programs) == ANN
    assert server.stop() == 0


def test_on_a_full_disk_replays_give_way_to_a_result(programs):
    unshare = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c"]
    disk = programs.folder / "disk"
    disk.mkdir()
    mount = 'mount -t tmpfs -o size=40m none "$0"'
    if subprocess.run([*unshare, mount, disk], capture_output=True, check=False).returncode != 0:
        pytest.skip("this machine cannot mount a small disk in a namespace")
    server = programs.start(shutil.which("unshare"), *unshare[1:], mount + ' && exec "$@"', disk,
                            BIN / "pacman-server", "--bind", "127.0.0.1", "--port", 0,
                            "--data-dir", disk, "--http", "127.0.0.1:0", *quick_game(programs),
                            kind=Server).wait_until_listening()
    inside = programs.folder.joinpath(f"/proc/{server.popen.pid}/root", disk.relative_to("/"))
    (inside / "replays").mkdir(exist_ok=True)
    with pytest.raises(OSError, match="No space"):
        for second in range(60):
            old = inside / "replays" / f"2020-01-01_00-00-{second:02}Z_main_{second:012}.pacreplay"
            old.write_bytes(bytes(1 << 20))
    programs.bot(server, "--role", "pacman", "--name", "Ann")
    wait_for(lambda: server.status_json()["custom_scores"], "the result to be stored")
    assert server.stop() == 0


def test_a_server_that_cannot_store_a_key_does_not_start(programs):
    (programs.folder / "file").touch()
    refused = try_to_start(programs, "--data-dir", programs.folder / "file" / "data")
    assert refused.returncode == 1 and "key cannot be stored" in refused.stderr
    assert str(programs.folder / "file") in refused.stderr


def test_a_server_that_has_its_key_plays_on_a_disk_that_takes_nothing(programs, server):
    server.stop()
    for database in programs.data_dir.glob("server.db*"):
        database.unlink()
    again = programs.server(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE,
                                                                  (4000, 4000)))
    assert again.fingerprint == server.fingerprint and "not being saved" in again.stderr
    programs.bot(again, "--role", "spectator")
    again.wait_for_log("joined room")
    assert again.stop() == 0


def test_a_locked_database_is_refused_and_one_that_is_being_read_gives_its_bans(programs):
    shutil.copytree(RELEASED, programs.data_dir)
    with database_of(programs) as database:
        database.execute("BEGIN EXCLUSIVE")
        refused = try_to_start(programs)
        assert refused.returncode == 1 and "locked" in refused.stderr
        database.execute("ROLLBACK")
        database.execute("BEGIN")
        database.execute("SELECT * FROM bans").fetchall()
        server = programs.server()
        assert len(admin(programs, "bans")) == 3
    server.wait_for_log("being saved again")


def test_an_empty_or_newer_database_is_refused_untouched(programs):
    programs.data_dir.mkdir(parents=True)
    path = programs.data_dir / "server.db"
    for version, cause in ((None, "is empty"), (99, "newer version")):
        with database_of(programs) as database:
            if version:
                database.execute(f"PRAGMA user_version = {version}")
        before = path.read_bytes()
        for refused in (try_to_start(programs), programs.run("pacman-server", "scores")):
            assert refused.returncode == 1 and cause in refused.stderr
        assert path.read_bytes() == before


def test_a_folder_that_vanishes_is_written_back_and_admin_works_again(programs):
    server = programs.server(*quick_game(programs))
    play_one_match(programs, server)
    admin(programs, "ban", "192.0.2.1")
    programs.data_dir.rename(programs.folder / "gone")
    wait_for(lambda: (programs.data_dir / "server.key").exists(), "the key")
    wait_for(lambda: programs.run("pacman-server", "admin", "bans").returncode == 0, "the socket")
    assert server.stop() == 0
    assert programs.server().fingerprint == server.fingerprint
    assert quick_scores(programs) == ANN and len(admin(programs, "bans")) == 1


def test_servers_that_start_together_on_a_new_folder_share_its_key(programs):
    servers = [programs.start("pacman-server", "--bind", "127.0.0.1", "--port", 0, kind=Server)
               for _ in range(4)]
    assert len({server.wait_until_listening().fingerprint for server in servers}) == 1
    assert not [s for s in servers if "warning" in s.stderr or "error" in s.stderr]


def test_a_running_server_is_backed_up_and_restored_after_a_crash(programs):
    def run(*args, **options):
        return programs.run("pacman-server", *args, **options)

    server = programs.server(*quick_game(programs))
    play_one_match(programs, server)
    backup = programs.folder / "my.backup"
    assert run("backup", backup).returncode == run("backup", backup).returncode == 0
    assert backup.stat().st_mode & 0o077 == 0
    assert "not a backup" in run("backup", programs.data_dir / "server.db").stderr
    assert "stop it first" in run("restore", backup).stderr
    admin(programs, "remove-scores", "Ann")
    server.stop(signal.SIGKILL)

    with backup.open("rb") as piped:
        restored = run("restore", "-", stdin=piped)
    [kept] = programs.data_dir.glob("replaced-*")
    assert str(kept) in restored.stdout
    assert quick_scores(programs) == ANN and quick_scores(programs, "--data-dir", kept) == []
    assert programs.server().fingerprint == server.fingerprint
