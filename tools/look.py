"""Run a built lesson in JupyterLab and photograph it from top to bottom, to judge it by eye."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.browser import SKIP_PREDICTIONS, jupyter_lab, new_page

SCROLL = """() => {
  const pane = document.querySelector('.jp-Notebook .jp-WindowedPanel-outer');
  const before = pane.scrollTop;
  pane.scrollTop += pane.clientHeight - 40;
  return pane.scrollTop > before;
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebook", type=Path)
    parser.add_argument("folder", type=Path, help="where to save 00.png, 01.png, ...")
    parser.add_argument("--stored", action="store_true", help="as it opens, without running it")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        shutil.copy(args.notebook, scratch)
        with jupyter_lab(Path(scratch)) as lab, new_page(height=2000) as page:
            lab.open(page, args.notebook.name)
            if not args.stored:
                lab.run_all(page)
            page.wait_for_timeout(3000)
            pane = page.locator(".jp-Notebook .jp-WindowedPanel-outer")
            pane.evaluate("pane => { pane.scrollTop = 0 }")
            for number in range(100):
                page.wait_for_timeout(300)
                page.evaluate(SKIP_PREDICTIONS)
                pane.screenshot(path=args.folder / f"{number:02}.png")
                if not page.evaluate(SCROLL):
                    break
    print(f"{number + 1} pictures in {args.folder}")


if __name__ == "__main__":
    main()
