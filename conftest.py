"""Settings for the tests."""

import gc
import os

from tools.run_settings import RUN_SETTINGS

os.environ.update(RUN_SETTINGS)  # before NumPy is imported

import pytest
from hypothesis import settings
from jupyter_core.utils import ensure_event_loop

from tools.browser import CHROMIUM
from zhou_ch10.language import set_language

if os.name == "nt":  # before any kernel starts: ZeroMQ warns of Windows' default loop
    ensure_event_loop(prefer_selector_loop=True)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=20, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def speaking_english():
    """Tests read English messages unless they ask otherwise, whatever the machine's locale."""
    set_language("en")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What this imports stays to the end, so the garbage collector need never go through it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_runtest_setup(item):
    if item.get_closest_marker("browser") and not (CHROMIUM or os.environ.get("CI")):
        pytest.skip("Chromium is not on PATH")
