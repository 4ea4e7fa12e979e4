"""Invitations and private rooms, between the real server, client and bot."""

import contextlib
import os
import pty
import select
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

from lan import Lan
from stranger import wire
from stranger.player import PACMAN, Player
from support import BIN, ROOT, Bot, Process, Programs, Server, admin, tool, wait_for
from web_support import Visitor, make_web_folder, poll_until
from windows import Window


def invitation(program: Process) -> str:
    return str(program.wait_for_log(r"invitation: (\S+)\n")[1])


def bot(programs: Programs, text: str, *flags: object, inside: tuple[str, ...] = ()) -> Process:
    return programs.start(*inside, BIN / "pacman-bot", "--connect", text, *flags, kind=Bot)


def refusal(program: Process) -> str:
    assert program.wait() == 1
    return program.stderr


def people(programs: Programs) -> list[int]:
    return [room["players"] for room in admin(programs, "rooms")]


def test_friends_join_a_private_room_that_nobody_else_can_see(programs: Programs) -> None:
    server = programs.server("--http", "127.0.0.1:0")
    owner = programs.bot(server, "--private", "--room", "hideout", "--name", "Ann", "--players", 2)
    link, code = invitation(owner), owner.wait_for_log(r"code: (\S+)\n")[1]
    assert link.startswith(f"http://{server.address}/#")
    assert link.endswith(server.fingerprint.replace("-", ""))
    bot(programs, f" \u200e({link}).\n", "--name", "Bob", "--transport", "websocket")
    bot(programs, f"{server.address} {code.lower()}", "--name", "Cat")
    wait_for(lambda: people(programs) == [4], "four people in one room")
    assert admin(programs, "rooms")[0]["private"]

    wait_for(lambda: "\npacman_players 4\n" in server.get("/metrics"), "a new report")
    for status in (programs.status(server), server.status_json()):
        assert (status["players"], status["rooms"]) == (0, 0)
    shown = server.get("/") + server.get("/status.json")
    assert "hideout" not in shown and "Ann" not in shown
    secret = link.split("#")[1].split("-")[0]
    assert secret not in shown + server.stderr and code not in shown + server.stderr
    programs.bot(server, "--room", "hideout", "--name", "Eve")
    wait_for(lambda: people(programs) == [4, 1], "a public room of the same name")


def test_a_link_outlasts_its_sender_but_not_its_server(programs: Programs, tmp_path: Path) -> None:
    server = programs.server()
    owner = programs.bot(server, "--private")
    link = invitation(owner)
    owner.stop()
    wait_for(lambda: people(programs) == [0], "an empty room")
    bot(programs, link)
    wait_for(lambda: people(programs) == [1], "the friend")

    restarted = programs.server()
    assert "has closed" in refusal(bot(programs, link.replace(server.address, restarted.address)))
    impostor = programs.server("--data-dir", tmp_path / "other")
    forged = link.replace(server.address, impostor.address)
    assert "posing" in refusal(bot(programs, forged, "--accept-new-key"))
    assert "connected" not in impostor.stderr
    assert f"{impostor.address} " not in (programs.data_dir / "known_servers").read_text()


@pytest.mark.parametrize("program", ["pacman-bot", "pacman-client"])
@pytest.mark.parametrize("flags, complaint", [
    (["--connect", "http://127.0.0.1:1/#0123456789abcdef-6668"], "cut short"),
    (["--connect", "127.0.0.1:1 ACEF-HJKM", "--private"], "names a room already"),
    (["--private"], "--connect"),
])
def test_wrong_flags_are_explained(programs: Programs, program: str, flags: list[str],
                                   complaint: str) -> None:
    refused = programs.run(program, *flags)
    assert refused.returncode == 2 and complaint in refused.stderr
    assert "0123456789abcdef" not in refused.stderr


def test_links_start_with_the_public_url_and_its_path_reaches_the_websocket(
        programs: Programs) -> None:
    server = programs.server("--public-url", "https://example.org/pac", "--http", "127.0.0.1:0")
    link = server.wait_for_log(r"(?:browser at|join with) (https://example.org/pac/#\w+)\n")[1]
    assert link in server.get("/") and server.status_json()["link"] == link
    websocket = ("--transport", "websocket")
    owner = bot(programs, f"http://{server.address}/pac/", "--private", *websocket)
    assert invitation(owner).startswith("https://example.org/pac/#")
    assert "404" in refusal(bot(programs, f"http://{server.address}/other/", *websocket))


def test_an_https_link_is_tried_on_the_usual_port_or_else_left_to_a_browser(
        programs: Programs, lan: Lan) -> None:
    server = lan.server("--public-url", f"https://{lan.ADDRESSES[0]}/pac")
    link = invitation(lan.bot(server, "--private"))
    bot(programs, link, "--name", "Bob", inside=lan[1])
    wait_for(lambda: people(programs) == [2], "the friend")
    unreachable = link.replace(*lan.ADDRESSES)
    assert "Open the link in a browser" in refusal(bot(programs, unreachable, inside=lan[1]))


def test_a_server_on_a_terminal_shows_its_link_as_a_qr_code(
        programs: Programs, tmp_path: Path) -> None:
    reader = tool("zbarimg")
    ours, theirs = pty.openpty()
    shown = bytearray()

    def has_printed() -> bool:
        if select.select([ours], [], [], 0)[0]:
            shown.extend(os.read(ours, 65536))
        return b"Scan it" in shown
    with contextlib.ExitStack() as stack:
        stack.callback(os.close, ours)
        stack.callback(os.close, theirs)
        server = programs.server("--web-dir", make_web_folder(tmp_path / "web"), stdout=theirs)
        wait_for(has_printed, "the code")

    rows = [line.split("m", 1)[1].split("\x1b")[0] for line in shown.decode().splitlines()
            if line.startswith("\x1b")]
    pixels = [" ".join(str(int(cell in dark)) for cell in row for _ in range(4))
              for row in rows for dark in ("▀█", "▄█") for _ in range(4)]
    picture = tmp_path / "code.pbm"
    picture.write_text(f"P1 {4 * len(rows[0])} {len(pixels)}\n" + "\n".join(pixels) + "\n")
    scanned = subprocess.check_output([reader, "--quiet", "--raw", "--nodbus", picture], text=True)
    assert f"play in a browser at {scanned}" in server.stderr and "#" in scanned


def test_a_home_computer_answers_beyond_its_networks_only_to_the_invited(
        programs: Programs, lan: Lan, window: Callable[..., Window]) -> None:
    # The second machine stands for the internet: the host reaches its addresses by a route.
    lan.ip(0, "address add 2001:db8:1::1/64 dev lan nodad")
    lan.ip(0, "route add 2001:db8:2::/64 dev lan")
    lan.ip(0, "route add 203.0.113.0/24 dev lan")
    lan.ip(1, "address add 2001:db8:2::2/64 dev lan nodad")
    lan.ip(1, "route add 2001:db8:1::/64 dev lan")
    host = window("Ann", "--host", "--mute", inside=lan[0]).client
    link = invitation(host)
    assert link.startswith(f"http://{lan.ADDRESSES[0]}:7256/#")

    def status(address: str) -> Process:
        return programs.start(*lan[1], BIN / "pacman-server", "status", address)
    assert status(lan.ADDRESSES[0]).wait() == 0
    lan.ip(1, "address add 203.0.113.2/24 dev lan")
    lan.ip(1, f"route add {lan.ADDRESSES[0]} dev lan src 203.0.113.2")
    addresses = (lan.ADDRESSES[0], "[2001:db8:1::1]")
    queries = [status(address) for address in addresses]
    for address in addresses:
        for transport in ("udp", "websocket"):
            stranger = bot(programs, address, "--transport", transport, inside=lan[1])
            assert "invited friends" in refusal(stranger)
    assert all("Ann" not in refusal(query) + query.stdout for query in queries)

    for number, address in enumerate(addresses):
        bot(programs, link.replace(lan.ADDRESSES[0], address), "--name", number, inside=lan[1])

    def players() -> bool:
        asked = programs.run(*lan[0], BIN / "pacman-server", "status", "127.0.0.1", "--json")
        return bool(asked.json()["players"] == 3)
    wait_for(players, "both friends")


def test_a_home_computer_takes_a_tunnel_for_the_outside(
        programs: Programs, window: Callable[..., Window], tmp_path: Path) -> None:
    wire.generate(ROOT / "protocol" / "schema", tmp_path / "wire")
    host = window("Ann", "--host", "--private", "--bind", "127.0.0.1", "--port", 0, "--mute").client
    visitor = Visitor(int(host.wait_for_log(r"listening on \S+:(\d+)\n")[1]))
    assert invitation(host).startswith(f"http://127.0.0.1:{visitor.port}/#")
    strangers = [Player(visitor.websocket(headers), "Eve", PACMAN)
                 for headers in ({"X-Forwarded-For": "192.168.1.9"}, {})]
    poll_until(strangers, lambda: all(stranger.refusal for stranger in strangers), "answers")
    assert [stranger.id for stranger in strangers] == [None, None]
    friend = bot(programs, invitation(host), "--transport", "websocket", "--seconds", 2, "--json")
    assert friend.json()["players"][0]["room"] == "Ann's room"


def test_the_client_joins_by_a_pasted_link(programs: Programs, server: Server,
                                           window: Callable[..., Window]) -> None:
    link = invitation(programs.bot(server, "--private"))
    window("Bob", "--connect", f"<{link}>\u200e", "--mute")
    wait_for(lambda: people(programs) == [2], "the client")
