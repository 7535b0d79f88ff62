"""Time the 90-minute lecture as a teacher meets it: exported, and then live."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page

from tools.browser import free_port, new_page, wait_for_port

COMMAND = [sys.executable, "-m", "zhou_ch10", "--lang=en"]
ALL_SHOWN = "[...document.querySelectorAll('.live')].every(live => live.querySelector('img'))"
AT_THE_END = "current === screens.length - 1"
# From the handling of a key press to the paint that follows.
TIME_KEYS = """() => {
  window.times = [];
  const timed = move;
  move = (by) => {
    const start = performance.now();
    timed(by);
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
  };
}"""


def open_and_click(page: Page, address: str, start: float) -> str:
    page.goto(address)
    page.wait_for_function(ALL_SHOWN)
    ready = perf_counter() - start
    page.evaluate(TIME_KEYS)
    while not page.evaluate(AT_THE_END):
        page.keyboard.press("PageDown")
        page.wait_for_timeout(150)
    times = page.evaluate("times")
    return f"{ready:.1f} | {median(times):.0f} | {max(times):.0f} |"


def main() -> None:
    with TemporaryDirectory() as folder, new_page() as page:
        start = perf_counter()
        subprocess.run([*COMMAND, "export", folder], check=True, capture_output=True)
        sizes = [
            f"{path.name} {path.stat().st_size / 1e6:.0f} MB" for path in Path(folder).iterdir()
        ]
        print(f"Export: {perf_counter() - start:.0f} s; {', '.join(sizes)}\n")
        print("| Lecture | Ready (s) | Median click (ms) | Slowest click (ms) |\n|---|---|---|---|")
        address = Path(folder, "lecture.html").as_uri()
        print("| Exported |", open_and_click(page, address, perf_counter()))

        port, start = free_port(), perf_counter()
        options = ["--no-browser", f"--port={port}", "--IdentityProvider.token=bench"]
        server = subprocess.Popen([*COMMAND, "present", *options], stderr=subprocess.DEVNULL)
        try:
            wait_for_port(port, server)
            print("| Live |", open_and_click(page, f"http://127.0.0.1:{port}/?token=bench", start))
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
