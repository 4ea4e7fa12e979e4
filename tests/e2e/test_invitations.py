"""QR codes read from the screen by zbarimg, and joined by what it read."""

import re
from collections.abc import Callable
from typing import Any

from browser import DESKTOP, PHONE, Tab
from lan import Lan
from qr import scan_tab, scan_window
from support import Programs, admin, wait_for
from windows import Window


def people_by_room(programs: Programs) -> list[list[str]]:
    players = [row for row in admin(programs, "players") if row["connected"] and row["room"]]
    return sorted(sorted(row["name"] for row in players if row["room"] == room)
                  for room in {row["room"] for row in players})


def test_a_hosts_qr_code_brings_a_friend_on_another_machine(
        lan: Lan, window: Callable[..., Window]) -> None:
    host = window("Ann", "--host", "--mute", inside=lan[0]).focus()
    link = wait_for(lambda: scan_window(host) or host.press("i"), "a QR code")
    assert link.startswith(f"http://{lan.ADDRESSES[0]}:7256/#")

    friend = window("Bob", "--mute", inside=lan[1]).focus()
    friend.xdotool("type", f"j<{link}>.")
    friend.press("Return")
    wait_for(friend.records, "the friend to be let in")
    assert wait_for(lambda: scan_window(friend) or friend.press("i"), "the friend's code") == link


def test_a_phone_opens_a_private_rooms_link_and_passes_it_on(
        programs: Programs, lan: Lan, browser: Any, window: Callable[..., Window]) -> None:
    server = lan.server()
    host = window("Ann", "--connect", server.address, "--private", "--mute", inside=lan[0]).focus()
    link = wait_for(lambda: scan_window(host) or host.press("i"), "a QR code")

    phone = Tab(browser.new_context(**PHONE), link).wait_for("YOUR NAME")
    phone.page.locator("input:visible").tap()
    phone.page.keyboard.insert_text("Bob")
    phone.press("Enter")
    phone.wait_for("LOBBY. Ann, Bob")
    phone.page.reload()
    phone.wait_for("LOBBY. Ann, Bob.")

    phone.press("i")
    phone.wait_for("INVITE. This room is private")
    for width, height in ((360, 640), (640, 360)):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert wait_for(lambda: scan_tab(programs, phone), "the phone's QR code") == link

    window("Cat", "--connect", link, "--mute", inside=lan[1])
    wait_for(lambda: people_by_room(programs) == [["Ann", "Bob", "Cat"]], "all three in one room")
    assert phone.errors == []


def test_a_browser_hosts_copies_its_link_and_replaces_it(
        programs: Programs, lan: Lan, browser: Any) -> None:
    page = f"http://{lan.server().address}/"
    host = Tab(browser.new_context(**DESKTOP), f"{page}?name=Ann").wait_for("LOBBY")
    host.press("i")
    host.wait_for("The room is public").press("ArrowDown", "Enter")
    host.wait_for("This room is private")
    wait_for(lambda: host.press("Enter") or "COPIED" in host.screen, "the link to be copied")
    link = wait_for(lambda: scan_tab(programs, host), "a QR code")
    assert host.page.url == link.replace("#", "?name=Ann#")
    code = re.findall(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}\b", host.screen)[0]

    guest = Tab(browser.new_context(**DESKTOP), f"{page}?name=Bob").wait_for("LOBBY. Bob")
    guest.page.locator("input:visible").click()
    guest.press("Control+v")
    wait_for(lambda: guest.page.locator("input:visible").input_value() == link, "the pasted link")
    guest.page.goto(f"{page}?name=Bob#{code}")
    guest.wait_for("LOBBY. Ann, Bob")

    host.press("ArrowDown", "Enter")
    host.wait_for("NEW INVITATION?").press("ArrowRight", "Enter")
    wait_for(lambda: scan_tab(programs, host) not in ("", link), "another QR code")
    late = Tab(browser.new_context(**DESKTOP), link.replace("#", "?name=Cat#"))
    late.wait_for("ROOM CLOSED").press("ArrowRight", "Enter")
    late.wait_for("LOBBY. Cat")
    assert host.errors == guest.errors == late.errors == []
