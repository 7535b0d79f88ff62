"""nbval runs each cell. This then compares its outputs, pictures included, with those stored."""

import nbval.kernel
import pytest

from tools.stored_outputs import UNSTORED, first_difference

collect_ignore = ["src"]
collect_ignore_glob = ["lab/*/starter.ipynb"]  # its blanks are for the student
# nbval would pretty-print every message, pictures included, for a log that is switched off.
nbval.kernel.pformat = lambda message: ""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    yield
    if UNSTORED in item.cell.metadata.get("tags", []):
        return
    if difference := first_difference(item.cell.outputs, item.test_outputs):
        item.raise_cell_error(f"{difference}\nIf that is intended, run: python -m tools.build")
