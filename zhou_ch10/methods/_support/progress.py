"""A progress bar that appears only when there is a wait."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm

QUIET_SECONDS = 1.5


def progress_bar(
    description: str, steps: Iterable[Any] | None = None, *, total: int | None = None
) -> tqdm:
    """A bar to loop over, given `steps`, or to open with `with` and move with `.update()`.

    It is plain text on stdout: a widget would leave state in a saved notebook, and Jupyter paints
    stderr red. It is wiped at the end, since a search may converge well before `total`.
    """
    return tqdm(steps, description, total, leave=False, file=sys.stdout, delay=QUIET_SECONDS)
