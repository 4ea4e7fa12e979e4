"""Keeping and deleting replays in real Chromium's storage."""

from pathlib import Path
from typing import Any

from browser import DESKTOP, Tab, chromium, static_host
from support import wait_for

SAMPLE = Path(__file__).parents[1] / "released/1.0.0/replays/sample.pacreplay"
# Stores a replay under each of the names, and returns the names of all that are stored.
STORE = """([names, bytes]) => new Promise((done) => {
    const request = indexedDB.open("pacman:/replays");
    request.onupgradeneeded = () =>
        request.result.createObjectStore("parts", { keyPath: ["name", "index"] });
    request.onsuccess = () => {
        const store = request.result.transaction("parts", "readwrite").objectStore("parts");
        for (const name of names) store.put({ name, index: 0, bytes: new Uint8Array(bytes) });
        const keys = store.getAllKeys();
        store.transaction.oncomplete = () => done([...new Set(keys.result.map(([name]) => name))]);
    };
})"""


def stored(tab: Tab, *added: str) -> list[str]:
    return list(tab.page.evaluate(STORE, [added, list(SAMPLE.read_bytes()) if added else []]))


def open_newest_options(tab: Tab) -> None:
    tab.press("r")
    tab.wait_for("REPLAYS. Replay 1").press("ArrowRight", "Enter")
    tab.wait_for("WATCH")


def test_a_kept_replay_is_never_pruned_and_a_deleted_one_is_gone(programs: Any, lan: Any) -> None:
    url = static_host(programs, lan)
    kept, *newer = [f"2026-03-01_19-30-{second:02}Z_0.pacreplay" for second in range(53)]
    with chromium(programs.folder, lan[1]) as browser:
        context = browser.new_context(**DESKTOP)
        first = Tab(context, url).wait_for("PAC-MAN")
        stored(first, kept)
        open_newest_options(first)
        first.press("ArrowDown", "Enter")
        first.wait_for("DON'T KEEP")
        stored(first, *newer)
        first.page.close()

        second = Tab(context, url).wait_for("PAC-MAN")
        open_newest_options(second)
        second.press("ArrowDown", "ArrowDown", "Enter")
        second.wait_for("CANCEL").press("ArrowRight", "Enter")
        wait_for(lambda: stored(second) == [kept, *newer[2:-1]], "the oldest and the newest to go")
        assert second.errors == []
