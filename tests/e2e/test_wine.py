"""The Windows programs under Wine, with the Linux ones. scripts/test-windows runs these."""

import re
import shutil
import signal
import subprocess
import sys

import pytest

from support import BIN, ROOT, Server, quick_game, quick_scores, scores, tool, wait_for
from test_router import PORT, PROTOCOLS, PUBLIC, both
from test_window import steer
from web_support import make_web_folder
from windows import YELLOW
from wine import EXES, WineWindow, needs_windows_build, windows_path

pytestmark = needs_windows_build

RELEASED = ROOT / "tests/released/1.0.0"
# No one code page has all of these, and the last needs two of Windows' characters.
FOREIGN = "Zoë 山川 Ж 👻"
SYSTEM_DLLS = {"advapi32", "comctl32", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt",
               "mswsock", "ole32", "opengl32", "shell32", "user32", "usp10", "winmm", "ws2_32"}


def neighbour(programs, wine, program, *args, **options):
    """A Linux program in the same home."""
    return programs.start(*wine.home.router, BIN / program, *args, **options)


def only_its_owner(path):
    """Wine keeps a file's access list as its mode, where the owner's entry sets the group's too."""
    return path.stat().st_mode & 0o007 == 0


@pytest.mark.parametrize("name", ["pacman-client", "pacman-server", "pacman-bot"])
def test_a_program_needs_only_the_dlls_of_windows(name):
    headers = subprocess.run([tool("x86_64-w64-mingw32-objdump"), "-p", EXES / f"{name}.exe"],
                             capture_output=True, text=True, check=True).stdout
    dlls = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
    assert {"kernel32"} <= dlls <= SYSTEM_DLLS


def test_each_mode_steps_as_it_does_on_linux(programs, wine):
    fingerprints = wine.run(programs, "fingerprints")
    assert fingerprints.returncode == 0 and fingerprints.stdout.count("==") >= 6


def test_a_server_in_a_foreign_folder_hosts_linux_players_until_ctrl_c(programs, wine):
    folder = programs.folder / FOREIGN
    folder.mkdir()
    shutil.copy(EXES / "pacman-server.exe", folder)
    make_web_folder(folder / "web")
    _, maze, *rules = quick_game(programs)
    server = wine.server(programs, "--maze", maze.rename(folder / f"{FOREIGN}.maze"), *rules,
                         "--name", FOREIGN, "--password", "*", folder=folder,
                         env={"pacman_data_dir": windows_path(folder / "données")})
    data = folder / "données"
    assert f"data folder {windows_path(data)}\n" in server.stderr
    link = server.wait_for_log(rf"play in a browser at (http://{wine.home.address}:{PORT}/\S+)")[1]
    fetch = f"import http.client as h; c = h.HTTPConnection('{wine.home.address}', {PORT}); " \
        "c.request('GET', '/'); print(c.getresponse().headers)"
    assert "text/html" in programs.run(*wine.home.router, sys.executable, "-c", fetch).stdout
    for address in (wine.home.address, wine.home.address_6):
        status = neighbour(programs, wine, "pacman-server", "status", address, "--json").json()
        assert status["name"] == FOREIGN

    bots = [neighbour(programs, wine, "pacman-bot", "--connect", link, "--password", "*", "--name",
                      transport, "--room", transport, "--role", "pacman", "--transport", transport,
                      "--high-scores")
            for transport in ("udp", "websocket")]

    def admin(*words):
        return wine.run(programs, "pacman-server", "admin", "--data-dir", data, "--json", *words)
    wait_for(lambda: {row["name"] for row in admin("scores").json()} == {"udp", "websocket"},
             "a score over each transport")
    assert admin("ban", "198.51.100.7", FOREIGN).returncode == 0
    assert admin("ban", "--address", "7").returncode == 1
    assert [ban["reason"] for ban in admin("bans").json()] == [FOREIGN]
    assert all(only_its_owner(data / name) for name in ("", "server.key", "server.db-wal"))

    second = wine.run(programs, "pacman-server")
    assert f"UDP port {PORT} is already in use" in second.stderr and second.returncode == 1
    assert server.stop(signal.SIGINT) == 0
    assert all(bot.wait() == 1 and "shutting down" in bot.stderr for bot in bots)
    assert not list(data.glob("admin-*"))
    for replay in data.glob("replays/*.pacreplay"):
        assert programs.run("pacman-server", "replay", "info", replay).returncode == 0


def test_closing_the_console_stops_a_server_cleanly_without_draining(programs, wine):
    server = wine.server(programs, "--drain", 600)
    neighbour(programs, wine, "pacman-bot", "--connect", wine.home.address, "--role", "pacman")
    data = wine.app_data("Local")
    [replay] = wait_for(lambda: list(data.glob("replays/*.pacreplay")), "the match")
    assert only_its_owner(data) and only_its_owner(data / "server.key")
    assert wine.run(programs, "close-console", "pacman-server.exe").returncode == 0
    assert server.wait() == 0 and "stopping" in server.stderr and "draining" not in server.stderr
    assert "cut short" not in programs.run("pacman-server", "replay", "info", replay).stdout


def test_every_released_file_reads_as_it_does_on_linux(programs, wine):
    tests = wine.run(programs, "released-tests", cwd=ROOT)
    assert tests.returncode == 0 and "All tests passed" in tests.stdout, tests.stdout


def test_released_data_opens_whole_and_is_backed_up_byte_for_byte(programs, wine):
    data = wine.app_data("Local")
    shutil.copytree(RELEASED / "server", data)
    shutil.copytree(RELEASED / "server", programs.data_dir)
    server = wine.server(programs)
    assert server.fingerprint == "16b3-bdf4-53ce-6ca8-6ee9-f3fd-99b3-6d61"
    assert only_its_owner(data / "server.key")
    stored = wine.run(programs, "pacman-server", "scores", "--json").json()
    assert stored and stored == scores(programs)
    assert len(wine.run(programs, "pacman-server", "admin", "--json", "bans").json()) == 3
    for words in (("replay", "info", RELEASED / "replays/played/classic.pacreplay"),
                  ("maze", "check", RELEASED / "mazes/pocket.maze")):
        assert wine.run(programs, "pacman-server", *words, "--json").json() == \
            programs.run("pacman-server", *words, "--json").json()

    backup = programs.folder / "backup"
    with backup.open("wb") as file:
        assert wine.run(programs, "pacman-server", "backup", "-", stdout=file).returncode == 0
    assert "stop it first" in wine.run(programs, "pacman-server", "restore", backup).stderr
    assert server.stop(signal.SIGINT) == 0
    with backup.open("rb") as file:
        restored = wine.run(programs, "pacman-server", "restore", "-", stdin=file)
    assert restored.returncode == 0 and list(data.glob("replaced-*/server.db"))
    assert scores(programs, "--data-dir", data) == stored


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_server_maps_the_router(programs, wine, protocol):
    wine.home.start_miniupnpd(protocol, PUBLIC)
    server = wine.server(programs, "--port-mapping")
    server.wait_for_log(f"mapped to {PUBLIC}:{PORT}")
    assert wine.home.mappings() == both(PORT)
    assert programs.run(*wine.other_home.computer, BIN / "pacman-server", "status",
                        wine.home.outside).returncode == 0
    assert server.stop(signal.SIGINT) == 0
    assert wine.home.mappings() == set()


@pytest.mark.parametrize("program, flags", [("pacman-client.exe", ["--host", "--mute"]),
                                            ("pacman-server.exe", ["--drain", 600])],
                         ids=["client", "server"])
def test_a_logoff_stops_a_host_cleanly(programs, wine, program, flags):
    wine.home.start_miniupnpd("nat-pmp", PUBLIC)
    host = wine.start(programs, EXES / program, "--port-mapping", *flags)
    host.wait_for_log("listening on")
    wait_for(lambda: wine.home.mappings(), "a mapping")
    assert wine.run(programs, "close-console", program, "--log-off").returncode == 0
    host.wait()
    assert wine.home.mappings() == set()


def test_bots_play_on_a_linux_server_over_each_transport(programs, wine):
    server = neighbour(programs, wine, "pacman-server", "--bind", wine.home.gateway,
                       *quick_game(programs), kind=Server).wait_until_listening()
    bots = {transport: wine.start(programs, EXES / "pacman-bot.exe", "--connect", server.address,
                                  "--name", f"山川 {transport}", "--room", transport, "--role",
                                  "pacman", "--transport", transport, "--json", "--high-scores")
            for transport in ("udp", "websocket")}
    wait_for(lambda: dict(quick_scores(programs)).keys() == {"山川 udp", "山川 websocket"},
             "a score over each transport")
    for transport, bot in bots.items():
        assert bot.stop(signal.SIGINT) == 0
        [player] = bot.json()["players"]
        assert (player["name"], player["transport"]) == (f"山川 {transport}", transport)
    assert only_its_owner(wine.app_data("Local") / "bot.key")


def test_the_window_finds_a_linux_server_plays_and_is_heard(programs, wine):
    server = neighbour(programs, wine, "pacman-server", kind=Server).wait_until_listening()
    sound, alsa = programs.folder / "sound.raw", programs.folder / "alsa.conf"
    alsa.write_text(f'pcm.default {{ type file; slave.pcm {{ type null }}; file "{sound}" }}\n')
    player = WineWindow(programs, wine, "--name", "Zoë 山川",
                        env={"ALSA_CONFIG_PATH": str(alsa)}).focus()
    player.press("j", "Return")
    server.wait_for_log('"Zoë 山川" joined')
    wait_for(player.shows_lobby, "the lobby")
    player.press("space")
    wait_for(player.matches_seen, "the match")
    steer(player, YELLOW, "Right")
    steer(player, YELLOW, "Left")
    # Silence is all zeros, in whichever format Wine has chosen.
    wait_for(lambda: sound.exists() and len(set(sound.read_bytes())) > 2, "a sound")
    assert player.close() == 0
    server.wait_for_log('"Zoë 山川" left')
    assert only_its_owner(player.data / "player.key")


def test_a_window_with_released_files_hosts_and_is_found(programs, wine, window):
    data, config = wine.app_data("Local"), wine.app_data("Roaming")
    shutil.copytree(RELEASED / "client", data)
    config.mkdir()
    settings = (data / "settings.toml").rename(config / "settings.toml")
    # As Notepad might save it.
    settings.write_bytes(b"\xef\xbb\xbf" + settings.read_bytes().replace(b"\n", b"\r\n"))
    host = WineWindow(programs, wine, "--host", "--mute").focus()
    host.client.wait_for_log("listening on")
    status = neighbour(programs, wine, "pacman-server", "status", wine.home.address, "--json")
    assert status.json()["name"] == "Zoë's game"
    guest = window("Bob", "--mute", inside=wine.home.router).focus()
    guest.press("j", "Return")
    wait_for(guest.shows_lobby, "the guest to find the host")
    host.press("alt+F4")  # It asks first, since it has a guest.
    assert host.close() == 0
    assert (data / "player.key").read_bytes() == (RELEASED / "client/player.key").read_bytes()
    assert only_its_owner(data / "player.key") and "12340" in host.records()
