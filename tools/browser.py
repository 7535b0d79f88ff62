"""A real JupyterLab in a real Chromium, for the tests, the benchmark and screenshots."""

import json
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import Page, Request, expect, sync_playwright

from zhou_ch10.course import KERNELSPEC

# The shell is the same engine without a browser's window round it, which makes it quicker.
PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "chrome"
CHROMIUM = next(filter(None, map(shutil.which, PROGRAMS)), None)
PATIENCE_MS = 120_000
SKIP_PREDICTIONS = "document.querySelectorAll('[data-veil]').forEach(part => part.click())"
SESSION = "jupyterapp.shell.currentWidget?.sessionContext"
KERNEL = f"{SESSION}?.session?.kernel"
SWITCH = """async path => {
  for (const tab of [...jupyterapp.shell.widgets("main")]) tab.dispose();
  await (await jupyterapp.commands.execute("docmanager:open", {path})).revealed;
}"""
# The kernel answers in order, but a widget holds a message back until its last one is answered.
CATCH_UP = f"""async () => {{
  for (let round = 0; round < 2; round++) {{
    await new Promise(requestAnimationFrame);
    await {KERNEL}.requestExecute({{code: "", silent: true}}).done;
  }}
}}"""
OPEN_LAB = """
import sys
from zhou_ch10 import language
from zhou_ch10_app import cli
language.set_language(sys.argv[1])
cli.open_lab(sys.argv[2], sys.argv[3:])
"""


def write_notebook(path: Path, *parts: str | nbformat.NotebookNode) -> None:
    """Each part is a cell, or the code for one."""
    cells = [nbformat.v4.new_code_cell(part) if isinstance(part, str) else part for part in parts]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC}), path)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(port: int, server: subprocess.Popen[Any]) -> None:
    for _ in range(1200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if server.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start: {server.args!r}")


@contextmanager
def new_page(width: int = 1366, height: int = 768, **options: Any) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        yield page


def another_page(page: Page) -> Page:
    """In the same browser, but sharing nothing with `page`."""
    assert page.context.browser
    other = page.context.browser.new_page(viewport=page.viewport_size)
    other.set_default_timeout(PATIENCE_MS)
    return other


def watch_requests(page: Page) -> list[str]:
    """A list that fills with whatever the page asks of another machine."""
    outside: list[str] = []

    def note(request: Request) -> None:
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost"):
            outside.append(request.url)

    page.on("request", note)
    return outside


def _wait_for_notebook(page: Page) -> None:
    page.wait_for_selector(".jp-Notebook .jp-Cell")
    page.wait_for_function(f"{KERNEL}?.status === 'idle'")


def catch_up(page: Page) -> None:
    """Wait until the kernel has answered all that the page has sent it."""
    page.evaluate(CATCH_UP)


class Lab:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port, self.token = folder, free_port(), secrets.token_hex(16)
        self.address = f"http://127.0.0.1:{self.port}/lab/"

    def load(self, page: Page, notebook: str) -> None:
        """Load JupyterLab afresh, which takes seconds, with this notebook alone."""
        workspace = f"workspaces/w{secrets.token_hex(4)}"  # so that earlier tabs do not reopen
        page.goto(f"{self.address}{workspace}/tree/{notebook}?token={self.token}")
        _wait_for_notebook(page)

    def open(self, page: Page, notebook: str) -> None:
        """In place of the page's notebooks. They are closed unsaved, and their kernels run on."""
        if page.url.startswith(self.address):
            page.evaluate(SWITCH, notebook)
            _wait_for_notebook(page)
        else:
            self.load(page, notebook)

    def run_all(self, page: Page) -> None:
        """What the Run lesson button does, to its end."""
        page.evaluate("async () => { await jupyterapp.commands.execute('zhou-ch10:run-lesson') }")

    def stop_kernel(self, page: Page) -> None:
        page.evaluate(f"async () => {{ await {SESSION}.shutdown() }}")


@contextmanager
def jupyter_lab(folder: Path, default_settings: bool = True, language: str = "en") -> Iterator[Lab]:
    """Serve `folder` on loopback as zhou-ch10 does, apart from the user's own settings.

    Without `default_settings`, JupyterLab also renders the cells that are off the screen.
    """
    lab = Lab(folder)
    with TemporaryDirectory() as scratch:
        if not default_settings:
            settings = Path(scratch, "@jupyterlab/notebook-extension/tracker.jupyterlab-settings")
            settings.parent.mkdir(parents=True)
            settings.write_text(json.dumps({"windowingMode": "none"}), encoding="utf-8")
        options = {
            "ip": "127.0.0.1",
            "port": lab.port,
            "IdentityProvider.token": lab.token,
            "LabApp.user_settings_dir": scratch,
            "LabApp.workspaces_dir": Path(scratch, "workspaces"),
            "LabApp.expose_app_in_browser": True,
        }
        command = [sys.executable, "-c", OPEN_LAB, language, str(folder), "--no-browser"]
        command += [f"--{name}={value}" for name, value in options.items()]
        server = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        try:
            wait_for_port(lab.port, server)
            yield lab
        finally:
            server.terminate()
            server.wait()
