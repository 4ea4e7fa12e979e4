import pytest

from support import Programs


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
