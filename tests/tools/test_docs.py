"""The READMEs and the docs lead somewhere, and the README's example runs."""

import re
from pathlib import Path

import pytest

from zhou_ch10.study.sources import lessons

PROJECT = Path(__file__).parents[2]
READMES = sorted(PROJECT.glob("README*.md"))


@pytest.mark.parametrize(
    "page", [*READMES, *sorted(PROJECT.glob("docs/*/*.md"))], ids=lambda p: p.name
)
def test_each_link_leads_to_a_file_and_to_its_heading(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", prose):
        target = page.parent / (name or page.name)
        assert target.exists()
        if anchor and target.suffix == ".md":
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text(encoding="utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", words).replace(" ", "-") for words in headings]


@pytest.mark.parametrize("page", READMES, ids=lambda p: p.name)
def test_the_readme_lists_each_lesson_and_its_example_draws(page):
    text, names = page.read_text(encoding="utf-8"), {}
    assert re.findall(r"\| \[(\w+)\]\(notebooks", text) == lessons()
    exec(re.search(r"(?s)```python\n(.*?)```", text)[1], names)
    assert names["digits"].picture(axis=1) != names["digits"].picture(axis=2)
