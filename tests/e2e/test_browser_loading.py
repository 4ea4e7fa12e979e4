"""What the page says when one of its downloads fails, as on a phone that changes network."""

import pytest

from browser import PHONE, Tab


@pytest.mark.parametrize("lost, advice", [("main.*.js", "If the bar stays empty"),
                                          ("pacman.*.wasm", "The game did not load"),
                                          ("server.json", "The game did not load")])
def test_a_lost_download_asks_for_a_reload_which_joins_the_game(lan, browser, lost, advice):
    context = browser.new_context(**PHONE)
    context.route(f"**/{lost}", lambda route: route.abort())
    tab = Tab(context, f"http://{lan.server().address}/?name=Ann")
    tab.page.locator("#cover").get_by_text(advice).wait_for(state="visible")
    context.unroute(f"**/{lost}")
    tab.page.reload()
    tab.wait_for("LOBBY")
