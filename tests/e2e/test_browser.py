"""The browser client in real Chromium, on a plain-http address that is not localhost."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from browser import COUNT_PERSISTS, DESKTOP, PHONE, STALE_STORAGE, WEB, Tab, chromium
from support import PATIENCE, admin, quick_game, wait_for

# Left to itself each Pac-Man stops at the wall, and only turning back finds dots. The second sets
# off to the right.
ROWS = ("pacman-maze: 1\n\n"
        "################\n"
        "#_P_.........._#\n"
        "#_############_#\n"
        "#_.........._P_#\n"
        "#_############_#\n"
        "#_P_.........._#\n"
        "#_############_#\n"
        "#_############_#\n"
        "#__________GGGG#\n"
        "################\n")
CHAT_BUTTON = (334, 26)
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""
# Headless Chromium never hides a tab, so this does what a browser does to a hidden one.
HIDE = """() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# It runs in the same frame as the game, and after it.
COUNT_COLOURS = """() => new Promise((done) => requestAnimationFrame(() => {
    const { width, height } = gl.canvas, pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    done(new Set(new Uint32Array(pixels.buffer)).size);
}))"""
# Safari opens its keyboard only for a focus() that is called while it handles a tap.
NOTE_FOCUS = """const focus = HTMLInputElement.prototype.focus;
HTMLInputElement.prototype.focus = function (options) {
    window.focusedDuring = window.event?.type;
    focus.call(this, options);
};"""

# Chromium cannot be given a gamepad from outside. The test presses this one's buttons.
PLUG_PAD = """() => {
    window.pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0],
                   buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
}"""
PRESS_PAD = """async (button) => {
    for (const pressed of [true, false]) {
        pad.buttons[button].pressed = pressed;
        await new Promise(requestAnimationFrame);
    }
}"""
PAD_A, PAD_Y, PAD_RIGHT = 0, 3, 15


@pytest.fixture
def browser(programs, lan):
    with chromium(programs.folder, lan[1]) as started:
        yield started


@pytest.fixture
def game(programs, lan):
    """A server on the first machine whose matches last."""
    maze = programs.folder / "rows.maze"
    maze.write_text(ROWS)
    return lan.server("--maze", maze, "--lives", 99, "--http", "127.0.0.1:0")


def fetch(lan, url):
    script = "import sys, urllib.request as u; print(u.urlopen(sys.argv[1]).read().decode())"
    return subprocess.run([*lan[0], sys.executable, "-c", script, url], env={}, check=True,
                          capture_output=True, text=True, timeout=PATIENCE).stdout


def score_of(lan, server, name):
    rooms = json.loads(fetch(lan, f"{server.http}/status.json"))["room_list"]
    return sum(p["score"] for room in rooms for p in room["people"] if p["name"] == name)


def metric(lan, server, name):
    return float(re.search(rf"(?m)^pacman_{name} (\S+)$", fetch(lan, f"{server.http}/metrics"))[1])


def connected(programs):
    return {row["name"]: row for row in admin(programs, "players") if row["connected"]}


def play(context, server, name, **options):
    url = f"http://{server.address}/?name={name}&role=pacman&mute"
    return Tab(context, url, **options).wait_for("Your seat is")


def saved_scores(tab):
    """The names and points in each stored version of the records."""
    items = tab.page.evaluate("({ ...localStorage })")
    files = [tomllib.loads(item.split("\0")[1]) for key, item in items.items() if "records" in key]
    return [sorted((row["name"], row["score"]) for row in file["scores"]) for file in files]


def eat_the_row(lan, server, tab, name, key="ArrowRight"):
    wait_for(lambda: tab.press(key) or score_of(lan, server, name) == 100, "ten dots")


def test_a_phone_a_browser_and_a_window_steer_in_one_match(programs, lan, game, browser, window):
    phone = play(browser.new_context(**PHONE), game, "Phone")
    desk = play(browser.new_context(**DESKTOP), game, "Desk")
    native = window("Native", "--connect", game.address, "--role", "pacman", "--mute",
                    inside=lan[0]).focus()
    wait_for(lambda: len(connected(programs)) == 3, "all three")
    assert len(admin(programs, "rooms")) == 1
    assert not phone.page.evaluate("isSecureContext")
    for name, steer in (("Phone", lambda: phone.swipe("right")),
                        ("Desk", lambda: desk.press("ArrowLeft")),
                        ("Native", lambda: native.press("Right"))):
        wait_for(lambda: steer() or score_of(lan, game, name), f"{name} to turn and score")

    phone.swipe("down", 250)
    assert phone.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    for tab in (phone, desk):
        assert tab.errors == []
        assert all(url.startswith(f"http://{game.address}/") for url in tab.requests)


def test_two_key_sets_and_a_pad_are_three_players_in_one_tab(programs, lan, game, browser):
    tab = Tab(browser.new_context(**DESKTOP), f"http://{game.address}/?name=Ann").wait_for("LOBBY")
    tab.press("e")
    wait_for(lambda: len(connected(programs)) == 2, "a player on WASD")
    tab.page.evaluate(PLUG_PAD)
    tab.page.evaluate(PRESS_PAD, PAD_Y)
    wait_for(lambda: len(connected(programs)) == 3, "a player on the pad")
    names = list(connected(programs))
    tab.wait_for(f"LOBBY. {', '.join(names)}").press("Space", "e")
    tab.page.evaluate(PRESS_PAD, PAD_A)
    tab.wait_for(f"{names[2]}'s seat is")

    turns = (lambda: tab.press("ArrowRight"), lambda: tab.press("a"),
             lambda: tab.page.evaluate(PRESS_PAD, PAD_RIGHT))
    for turned, (name, turn) in enumerate(zip(names, turns)):
        assert [score_of(lan, game, other) for other in names[turned:]] == [0] * (3 - turned)
        wait_for(lambda: turn() or score_of(lan, game, name), f"{name} to turn and score")
    tab.page.reload()
    tab.wait_for(f"{names[2]}'s seat is")
    assert tab.errors == []


def test_a_link_opens_the_lobby_where_a_phone_chats_and_gets_ready(lan, game, browser):
    phone = Tab(browser.new_context(**PHONE), f"http://{game.address}/?name=Zo%C3%AB")
    phone.wait_for("LOBBY. Zoë")
    phone.page.locator("input:visible").tap()
    phone.page.keyboard.insert_text("<b>こんにちは</b>")
    phone.press("Enter")
    phone.wait_for("Zoë: <b>こんにちは</b>")
    phone.page.set_viewport_size({"width": 640, "height": 360})

    def is_playing():
        if "LOBBY" in phone.screen:
            phone.tap(530, 313)
        return "Your seat is" in phone.screen
    wait_for(is_playing, "Ready to be pressed, on its side")
    assert phone.errors == []


def test_one_tap_in_a_match_opens_the_keyboard_for_chat(game, browser):
    phone = play(browser.new_context(**PHONE), game, "Ann", before_load=NOTE_FOCUS)
    phone.tap(*CHAT_BUTTON)
    phone.page.locator("input:focus").wait_for()
    assert phone.page.evaluate("focusedDuring") == "touchend"


def test_a_reload_and_a_new_network_get_the_seat_back(programs, lan, game, browser):
    tab = play(browser.new_context(**DESKTOP), game, "Ann")
    eat_the_row(lan, game, tab, "Ann")
    before = connected(programs)["Ann"]
    tab.page.reload()
    tab.wait_for("Your seat is")
    wait_for(lambda: saved_scores(tab) == [[]], "the score saved on leaving to be taken up again")
    lan.ip(1, f"address del {lan.ADDRESSES[1]}/24 dev lan")
    lan.ip(1, "address add 192.168.7.3/24 dev lan")
    wait_for(lambda: connected(programs).get("Ann", before)["address"] == "192.168.7.3", "the move")
    [after] = admin(programs, "players")
    assert (after["id"], after["key"]) == (before["id"], before["key"])
    assert score_of(lan, game, "Ann") > 0


def test_two_tabs_are_two_players_a_hidden_one_stays_and_a_closed_one_goes(
        programs, lan, game, browser):
    context = browser.new_context(**DESKTOP)
    hidden = play(context, game, "Ann")
    hidden.page.evaluate(HIDE)
    shown = play(context, game, "Ann")
    players = connected(programs)
    assert list(players) == ["Ann", "Ann 2"] and players["Ann"]["key"] == players["Ann 2"]["key"]

    # Past the ten seconds after which a silent connection ends.
    until = metric(lan, game, "ticks_total") + 11 * 60
    wait_for(lambda: metric(lan, game, "ticks_total") > until, "eleven seconds of play")
    shown.page.close(run_before_unload=True)
    wait_for(lambda: list(connected(programs)) == ["Ann"], "the closed tab to leave")
    assert metric(lan, game, "timeouts_total") == 0


def test_two_tabs_that_close_together_in_a_match_both_keep_their_scores(lan, game, browser):
    context = browser.new_context(**DESKTOP)
    tabs = {name: play(context, game, name) for name in ("Ann", "Bea")}
    eat_the_row(lan, game, tabs["Ann"], "Ann")
    eat_the_row(lan, game, tabs["Bea"], "Bea", "ArrowLeft")
    for tab in tabs.values():
        tab.page.evaluate(STALE_STORAGE)
    for tab in tabs.values():
        tab.page.goto(f"http://{game.address}/server.json")
    wait_for(lambda: len(saved_scores(tabs["Ann"])) == 2, "a version from each tab")

    # Entering a room saves the records again.
    later = Tab(context, f"http://{game.address}/?name=Cy&room=other").wait_for("LOBBY")
    wait_for(lambda: len(saved_scores(later)) == 1, "the versions to be merged")
    assert [name for name, _ in saved_scores(later)[0]] == ["Ann", "Bea"]


def test_a_browser_is_asked_to_keep_the_data_after_a_match_and_not_before(programs, lan, browser):
    server = lan.server(*quick_game(programs))
    tab = Tab(browser.new_context(**DESKTOP), f"http://{server.address}/?name=Ann&mute",
              before_load=COUNT_PERSISTS).wait_for("LOBBY")
    assert tab.page.evaluate("persists") == 0
    tab.press("Space")
    tab.wait_for("Your seat is")
    wait_for(lambda: tab.press("ArrowLeft") or tab.page.evaluate("persists") == 1, "the request")


def test_an_owner_who_reloads_still_owns_the_room(game, browser):
    url = f"http://{game.address}/?name="
    owner = Tab(browser.new_context(**DESKTOP), f"{url}Ann").wait_for("LOBBY")
    Tab(browser.new_context(**DESKTOP), f"{url}Bea").wait_for("Ann, Bea").page.evaluate(HIDE)
    owner.page.reload()
    owner.wait_for("LOBBY. Ann, Bea").press("Escape")
    owner.wait_for("MENU")
    wait_for(lambda: "START NOW" in owner.screen or owner.press("Tab"), "the owner's button")


def test_the_picture_comes_back_after_webgl_is_lost(game, browser):
    tab = Tab(browser.new_context(**DESKTOP), f"http://{game.address}/?name=Ann").wait_for("LOBBY")
    tab.page.evaluate("""window.gl = document.querySelector("canvas").getContext("webgl");
        window.loser = gl.getExtension("WEBGL_lose_context");
        loser.loseContext();""")
    tab.wait_for("stopped the game's graphics")
    tab.page.evaluate("loser.restoreContext()")
    tab.wait_for("LOBBY")
    wait_for(lambda: tab.page.evaluate(COUNT_COLOURS) > 20, "the lobby to be drawn again")
    assert tab.errors == []


def test_it_plays_with_no_storage(lan, game, browser):
    tab = play(browser.new_context(**DESKTOP), game, "Ann", before_load=NO_STORAGE)
    wait_for(lambda: tab.press("ArrowRight") or score_of(lan, game, "Ann"), "a score")
    assert tab.errors == []


def test_a_replay_outlasts_the_tab_and_is_downloaded_and_opened(programs, lan, browser):
    server = lan.server(*quick_game(programs))
    context = browser.new_context(**DESKTOP)
    first = play(context, server, "Ann")
    wait_for(lambda: first.press("ArrowLeft") or "RESULTS" in first.screen, "the results")
    first.page.close(run_before_unload=True)
    server.stop()
    programs.start(*lan[0], sys.executable, "-u", "-m", "http.server", server.port, "--bind",
                   server.host, "--directory", WEB, stdout=subprocess.DEVNULL)
    wait_for(lambda: subprocess.run([*lan[0], "ss", "-Hltn"], capture_output=True).stdout)

    tab = Tab(context, f"http://{server.address}/").wait_for("PAC-MAN")
    tab.press("r")
    tab.wait_for("REPLAYS")
    with tab.page.expect_download() as download:
        wait_for(lambda: tab.press("ArrowUp", "ArrowRight") or "Options" in tab.screen, "its row")
        tab.press("Enter")
        tab.wait_for("WATCH").press("ArrowDown", "ArrowRight")
        tab.wait_for("EXPORT").press("Enter")
    file = programs.folder / download.value.suggested_filename
    download.value.save_as(file)
    info = programs.run("pacman-server", "replay", "info", file, "--json").json()
    assert [(player["name"], player["score"]) for player in info["players"]] == [("Ann", 20)]

    with tab.page.expect_file_chooser() as chooser:
        tab.press("Escape", "ArrowDown")
        tab.wait_for("OPEN A FILE").press("Enter")
    chooser.value.set_files(file)
    tab.wait_for("Replay of a")


def test_on_a_static_host_under_a_prefix_it_plays_alone(programs, lan, browser):
    shutil.copytree(WEB, programs.folder / "site" / "games" / "pacman")
    host = programs.start(*lan[0], sys.executable, "-u", "-m", "http.server", "--bind",
                          lan.ADDRESSES[0], "--directory", programs.folder / "site")
    wait_for(lambda: host.stdout, "the static host")
    url = f"http://{lan.ADDRESSES[0]}:8000/games/pacman/"
    tab = Tab(browser.new_context(**DESKTOP), url).wait_for("PAC-MAN. QUICK PLAY")
    tab.press("Enter")
    tab.wait_for("Your seat is")
    wait_for(lambda: tab.press("ArrowLeft") or "Playing" in tab.screen, "the game to start")
    assert all(request.startswith(url) for request in tab.requests)
    assert tab.errors == []


def test_a_browser_without_webgl_or_webassembly_gets_a_sentence(game, browser):
    for missing, script in (("WebAssembly", "delete globalThis.WebAssembly"),
                            ("WebGL", "HTMLCanvasElement.prototype.getContext = () => null")):
        tab = Tab(browser.new_context(**DESKTOP), f"http://{game.address}/", before_load=script)
        tab.page.locator("#message", has_text=f"needs {missing}").wait_for()
        assert tab.errors == []
