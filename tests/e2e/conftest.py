import pytest

from browser import chromium
from lan import Lan
from support import Programs
from windows import Window
from wine import Wine


@pytest.fixture
def programs(tmp_path):
    """Starts the real programs with a private home, and stops them when the test ends."""
    started = Programs(tmp_path)
    yield started
    started.close()


@pytest.fixture
def server(programs):
    """A server with the default settings, on a free loopback port."""
    return programs.server()


@pytest.fixture
def lan(programs):
    return Lan(programs)


@pytest.fixture
def browser(programs, lan):
    """Chromium, on the second machine."""
    with chromium(programs.folder, lan[1]) as started:
        yield started


@pytest.fixture
def window(programs):
    opened = []

    def open_window(*args, **options):
        opened.append(Window(programs, *args, **options))
        return opened[-1]
    yield open_window
    for each in opened:
        # Asked nicely, Xvfb removes its socket.
        each.client.stop()
        each.xvfb.stop()


@pytest.fixture(scope="session")
def booted_wine(tmp_path_factory):
    started = Programs(tmp_path_factory.mktemp("wine"))
    try:
        booted = Wine(started)
        yield booted
        booted.close()
    finally:
        started.close()


@pytest.fixture
def wine(booted_wine):
    """A Windows computer with nothing of the game's in AppData."""
    booted_wine.forget()
    return booted_wine
