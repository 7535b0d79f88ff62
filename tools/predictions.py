"""A source's `predict` cell, with its options, as a cell that predict.js can ask."""

from zlib import crc32

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from zhou_ch10_app.cell_text import OPTION


def prediction_cell(text: str) -> NotebookNode:
    """The options go in the metadata, so that an editor without predict.js gives nothing away.

    The browser keeps the reader's answer under the name, for as long as the wording stays.
    """
    found = OPTION.findall(text)
    marks, options = [mark.lower() for mark, _ in found], [words for _, words in found]
    if marks.count("x") != 1 or len(marks) < 2 or "$" in "".join(options):
        raise ValueError(f"A prediction needs options in plain text, one marked '- [x]': {text}")
    name = f"{crc32(text.encode()):08x}"
    metadata = {"prediction": {"name": name, "key": marks.index("x"), "options": options}}
    return new_markdown_cell(
        OPTION.sub("", text).strip(), metadata={"tags": ["predict"]} | metadata
    )
