"""A source's `predict` cell, with its options, as a cell that predict.js can ask."""

import re
from string import ascii_uppercase
from zlib import crc32

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

OPTION = re.compile(r"^- \[([ x])\] (.+)$", re.MULTILINE)


def prediction_cell(text: str) -> NotebookNode:
    """The options become one plain paragraph, which also suits the lecture and GitHub.

    The right one is named in the metadata alone, beside a name under which the browser keeps the
    reader's answer for as long as the wording stays.
    """
    options = OPTION.findall(text)
    marks = [mark for mark, _ in options]
    if marks.count("x") != 1 or len(marks) < 2:
        raise ValueError(f"A prediction needs options, '- [ ] ...', with one '- [x] ...': {text}")
    lettered = (f"**{ascii_uppercase[n]}.** {words}" for n, (_, words) in enumerate(options))
    source = f"{OPTION.sub('', text).strip()}\n\n{' &emsp; '.join(lettered)}"
    prediction = {"name": f"{crc32(source.encode()):08x}", "key": marks.index("x")}
    return new_markdown_cell(source, metadata={"tags": ["predict"], "prediction": prediction})
