"""A maze's way into and out of the editor, in real Chromium over plain HTTP."""

from browser import COUNT_PERSISTS, DESKTOP, PHONE, STALE_STORAGE, Tab, chromium, static_host
from support import wait_for

FOREIGN = """let level = [
  [1,1,1,1,1,1,1,1,1],
  [1,5,2,2,2,2,2,2,1],
  [1,2,2,2,2,2,2,2,1],
  [1,2,2,2,2,2,2,2,1],
  [1,2,2,2,2,2,2,2,1],
  [1,2,2,2,2,2,2,2,1],
  [1,1,1,1,1,1,1,1,1]];"""
MAZES = """Object.entries(localStorage).filter(([key]) => key.includes("my-mazes/"))
    .map(([, text]) => text)"""
SAVED = f"{MAZES}[0]"
IMPORT, PASTE, FIRST_MAZE = (180, 80), (296, 80), (150, 145)
BACK, MENU, EXPORT, LAST_BUTTON = (30, 30), (150, 30), (95, 230), (300, 577)


def tap(tab, point, then):
    tab.tap(*point)
    tab.wait_for(then)


def test_a_phone_pastes_draws_keeps_exports_imports_and_plays_a_maze(programs, lan):
    url = static_host(programs, lan)
    with chromium(programs.folder, lan[1]) as browser:
        tab = Tab(browser.new_context(**PHONE), f"{url}?mute")
        tab.wait_for("PAC-MAN").press("m")
        tab.wait_for("YOUR MAZES")
        tap(tab, PASTE, then="PASTE")
        tab.page.get_by_label("Paste the maze here").fill(FOREIGN)
        tab.wait_for("9 by 7, with 34 dots")
        tap(tab, LAST_BUTTON, then="Editing Pasted maze")

        pasted = tab.page.evaluate(SAVED)
        tab.touch("touchStart", (180, 255))
        tab.touch("touchMove", (180, 215))
        tab.touch("touchEnd")
        wait_for(lambda: tab.page.evaluate(SAVED).count("#") > pasted.count("#"), "a new wall")
        tab.page.reload()
        drawn = tab.wait_for("PAC-MAN").page.evaluate(SAVED)
        tab.press("m")
        tab.wait_for("YOUR MAZES")
        tap(tab, FIRST_MAZE, then="Editing Pasted maze")

        tap(tab, MENU, then="MAZE")
        with tab.page.expect_download() as download:
            tap(tab, EXPORT, then="Saved as pasted-maze.maze")
        assert download.value.path().read_text() == drawn != pasted
        tap(tab, BACK, then="YOUR MAZES")
        with tab.page.expect_file_chooser() as chooser:
            tab.tap(*IMPORT)
        chooser.value.set_files(download.value.path())
        tab.wait_for("Editing Pasted maze 2")
        tap(tab, LAST_BUTTON, then="Playing")
        assert tab.errors == []


def test_two_tabs_that_save_one_maze_at_once_both_keep_their_work(programs, lan):
    url = static_host(programs, lan)
    with chromium(programs.folder, lan[1]) as browser:
        context = browser.new_context(**DESKTOP)
        filling = Tab(context, url, before_load=COUNT_PERSISTS).wait_for("PAC-MAN")
        assert filling.page.evaluate("persists") == 0
        filling.press("m", "n", "Enter")
        [blank] = filling.wait_for("Editing My maze").page.evaluate(MAZES)
        assert filling.page.evaluate("persists") == 1

        drawing = Tab(context, url).wait_for("PAC-MAN")
        drawing.press("m", "ArrowDown", "Enter")
        for tab in (filling, drawing):
            tab.wait_for("Editing My maze").page.evaluate(STALE_STORAGE)
        filling.press("f")
        drawing.page.mouse.click(240, 120)
        saved = {wait_for(lambda: set(tab.page.evaluate(MAZES)) - {blank}, "a save").pop()
                 for tab in (filling, drawing)}

        later = Tab(context, url).wait_for("PAC-MAN")
        assert len(saved) == 2 and set(later.page.evaluate(MAZES)) == saved
        later.press("m", "ArrowDown", "ArrowDown")
        later.wait_for("YOUR MAZES. Maze 2")
