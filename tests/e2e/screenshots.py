"""Retakes the pictures in docs/images from the browser client: `scripts/test-browser screenshots`.

Arguments name the scenes to retake: lead, party, room and menus. The default is all. Matches differ
from run to run, so look at the result.
"""

import base64
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from browser import PHONE, SWIPES, Tab, chromium
from lan import Lan
from support import BIN, ROOT, Programs, tool, wait_for

IMAGES = ROOT / "docs" / "images"
LAPTOP = {"viewport": {"width": 960, "height": 540}}
# These two have twice the pixels that the lead picture gives them.
TELEVISION = {"viewport": {"width": 768, "height": 432}, "device_scale_factor": 2}
GUESTS_PHONE: dict[str, Any] = {**PHONE, "device_scale_factor": 1.5}
READY_BUTTON = (180, 570)
# Seconds into the lead picture's match, who swipes, and which way. It brings Ann into Bob's sight.
# Nearly every leg ends at a wall, so a late swipe does no harm.
ROUTE = [(0, "Bob", "left"), (3.4, "Ann", "down"), (4.1, "Ann", "left"), (4.4, "Bob", "down"),
         (5, "Ann", "down"), (5.7, "Ann", "right"), (6.1, "Ann", "up"), (6.4, "Bob", "right"),
         (7.1, "Bob", "down"), (7.4, "Ann", "up")]

# Drawing in software is too slow for several pages to keep time. So a page runs every frame but
# draws only the first one at or after the time given to `photograph`, and answers with its PNG.
CAMERA = """
let shot = null, isDrawing = false;
const draw = WebGLRenderingContext.prototype.drawArrays, frame = requestAnimationFrame;
WebGLRenderingContext.prototype.drawArrays = function (...args) {
    if (isDrawing) draw.apply(this, args);
};
window.requestAnimationFrame = (callback) => frame((time) => {
    isDrawing = shot !== null && Date.now() >= shot.at;
    callback(time);
    if (!isDrawing) return;
    shot.resolve(document.querySelector("canvas").toDataURL());
    shot = null;
});
window.photograph = (at) => {
    window.photo = new Promise((resolve) => { shot = {at, resolve}; });
};"""

LEAD_SIZE = {"width": 1440, "height": 620}
LEAD_STYLE = """
body { margin: 0; height: 620px; background: #1d2050; color: #ececff; display: flex;
       justify-content: space-evenly; font: 23px/30px "DejaVu Sans"; text-align: center; }
figure { margin: 0; position: relative; }
img { display: block; background: #000; box-shadow: 0 0 0 3px #8e94be; }
figcaption { position: absolute; top: 540px; left: -20px; right: -20px; }
b { display: block; font-size: 26px; }
.phone img { width: 270px; margin-top: 16px; padding: 14px 8px; border-radius: 22px; }
.television img { width: 768px; margin-top: 26px; padding: 8px; border-radius: 10px; }
.television::before { content: ""; position: absolute; top: 477px; left: 262px; width: 260px;
    height: 47px; background: #8e94be;
    clip-path: polygon(42% 0, 58% 0, 58% 78%, 100% 86%, 100% 100%, 0 100%, 0 86%, 42% 78%); }"""


def photograph(*tabs: Tab) -> list[bytes]:
    """A PNG from each tab, all of one moment."""
    moment = (time.time() + 0.5) * 1000
    for tab in tabs:
        tab.page.evaluate("photograph", moment)
    return [base64.b64decode(tab.page.evaluate("photo").partition(",")[2]) for tab in tabs]


def save(name: str, png: bytes) -> None:
    subprocess.run([tool("pngquant"), "--nofs", "--speed", "1", "--strip", "--force", "--output",
                    IMAGES / name, "-"], input=png, check=True)
    print(IMAGES / name)


@dataclass
class Studio:
    programs: Programs
    lan: Lan
    browser: Any

    def open(self, device: dict[str, Any], url: str) -> Tab:
        return Tab(self.browser.new_context(**device), url, CAMERA)

    def join_by_phone(self, link: str, name: str) -> Tab:
        tab = self.open(GUESTS_PHONE, link.replace("/#", f"/?name={name}#"))
        tab.wait_for("LOBBY")
        return tab

    def add_bots(self, link: str, watcher: Tab, skill: str, *names: str) -> None:
        for name in names:
            self.programs.start(*self.lan[1], BIN / "pacman-bot", "--connect", link, "--name", name,
                                "--skill", skill)
            watcher.wait_for(name)

    def frame(self, *figures: tuple[str, bytes, str]) -> bytes:
        """Sets pictures side by side. Each has its class in LEAD_STYLE, its PNG and its caption."""
        page = self.browser.new_page(viewport=LEAD_SIZE)
        page.set_content(f"<style>{LEAD_STYLE}</style>" + "".join(
            f'<figure class="{kind}"><img src="data:image/png;base64,'
            f'{base64.b64encode(png).decode()}"><figcaption>{caption}</figcaption></figure>'
            for kind, png, caption in figures))
        return bytes(page.screenshot())


def lead_picture(studio: Studio, pacman: bytes, television: bytes, ghost: bytes) -> bytes:
    return studio.frame(
        ("phone", pacman, '<b style="color: #ffe214">Ann is Pac-Man</b>and sees everything'),
        ("television", television, "<b>Scan the code, and your phone is in the game</b>"
                                   "The television shows only what the ghosts can see"),
        ("phone", ghost, '<b style="color: #ff6a60">Bob is a ghost</b>and hunts in the fog'))


def gather(studio: Studio) -> tuple[Tab, Tab, Tab]:
    """A party that waits for Ann. Returns her phone, the television and Bob's phone."""
    server = studio.lan.server("--mode", "versus", "--bot-skill", "easy", "--seed", 1)
    tv = studio.open(TELEVISION, f"http://{server.address}/?party").wait_for("Nobody has joined")
    tv.page.mouse.click(1, 1)  # Allows sound, which removes the hint about it.
    link = tv.screen.rpartition(" ")[2]
    ann, bob = (studio.join_by_phone(link, name) for name in ("Ann", "Bob"))
    studio.add_bots(link, tv, "easy", "Cat", "Dan")
    bob.tap(*READY_BUTTON)
    tv.wait_for("Waiting for Ann")
    return ann, tv, bob


def party(studio: Studio) -> None:
    save("party.png", *photograph(gather(studio)[1]))


def lead(studio: Studio) -> None:
    ann, tv, bob = gather(studio)
    ann.tap(*READY_BUTTON)
    ann.wait_for("Your seat is Pac-Man")
    began = time.monotonic()
    for seconds, who, way in ROUTE:
        time.sleep(max(began + seconds - time.monotonic(), 0))
        (ann if who == "Ann" else bob).swipe(way)
    save("television-and-phones.png", lead_picture(studio, *photograph(ann, tv, bob)))


def room(studio: Studio) -> None:
    server = studio.lan.server("--target", 1, "--lives", 5, "--seed", 1)
    link = f"http://{server.address}/"
    ann = studio.open(LAPTOP, link + "?name=Ann").wait_for("LOBBY")
    studio.add_bots(server.address, ann, "hard", "Bob", "Cat", "Dan")
    ann.press("t")
    ann.page.locator("input:focus").fill("Winner picks the next maze")
    ann.press("Enter")
    ann.wait_for("Ann: Winner")
    save("lobby.png", *photograph(ann))

    def has_ended() -> bool:
        ann.press("Arrow" + random.choice(list(SWIPES)).title())
        time.sleep(0.4)
        return "RESULTS" in ann.screen
    ann.press("Space")
    ann.wait_for("Classic match")
    wait_for(has_ended, "the match to end", timeout=300)
    save("results.png", *photograph(ann))


def menus(studio: Studio) -> None:
    tab = studio.open(LAPTOP, f"http://{studio.lan.server().address}/?name=Ann").wait_for("LOBBY")
    tab.press("Escape", "ArrowUp", "Enter")
    tab.wait_for("PAC-MAN")
    time.sleep(3)  # For the ghosts to leave their house.
    save("title.png", *photograph(tab))
    tab.press("m", "n", "ArrowDown", "ArrowDown", "Enter")
    tab.wait_for("Editing My arcade")
    save("editor.png", *photograph(tab))


SCENES = {scene.__name__: scene for scene in (lead, party, room, menus)}


def shoot(scene: Callable[[Studio], None]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        programs = Programs(Path(folder))
        try:
            lan = Lan(programs)
            with chromium(programs.folder, lan[1]) as browser:
                scene(Studio(programs, lan, browser))
        finally:
            programs.close()


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(SCENES):
        sys.exit(f"the scenes are: {', '.join(SCENES)}")
    for wanted in sys.argv[1:] or SCENES:
        shoot(SCENES[wanted])
