"""What Sphinx must learn: Jupyter's links to headings, our formulas, and our search."""

from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.search import IndexBuilder
from sphinx.transforms import SphinxTransform
from sphinx.util.logging import getLogger

from tools.editions import anchor
from tools.site.formulas import formula_html
from tools.site.places import mark_first_look, name_blocks, sharpen_links
from tools.site.search import index_script
from zhou_ch10.language import tr

log = getLogger(__name__)
WORDY = 36  # bytes, so 12 Chinese characters: a table cell this long needs a wide column
FITTING_COLUMNS = 3  # a table of no more, such as a derivation's symbols, wraps to fit a phone


class JupyterAnchors(SphinxTransform):
    """Name each section as the notebooks' links do."""

    default_priority = 500

    def apply(self, **_: Any) -> None:
        for section in self.document.findall(nodes.section):
            section["ids"] = [anchor(section[0].astext())]


class RulesAnywhere(SphinxTransform):
    """Jupyter draws `---` in a cell's output too, where docutils would refuse it."""

    default_priority = 500

    def apply(self, **_: Any) -> None:
        for rule in list(self.document.findall(nodes.transition)):
            rule.replace_self(nodes.raw("", "<hr>", format="html"))


def fold(section: nodes.section) -> None:
    """Leave an optional section's heading and first line in view."""
    start = f'<details class="optional"><summary>{tr("Open this section", "展开本节")}</summary>'
    section.insert(2, nodes.raw("", start, format="html"))
    section.append(nodes.raw("", "</details>", format="html"))


class ReadingBuilder(StandaloneHTMLBuilder):
    search = False  # see search.py

    def prepare_writing(self, docnames: Any) -> None:
        super().prepare_writing(docnames)
        documents = {page: self.env.get_doctree(page) for page in sorted(self.env.found_docs)}
        self.anchors = {
            page: {section["ids"][0] for section in document.findall(nodes.section)}
            for page, document in documents.items()
        }
        stemmer = IndexBuilder(self.env, "en", {}, "").get_js_stemmer_code()
        (self.outdir / "stemmer.js").write_text(stemmer, encoding="utf-8")

    def finish(self) -> None:
        super().finish()
        self.finish_tasks.join()
        paths = [self.outdir / f"{page}.html" for page in self.anchors]
        pages = {path.name: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in paths}
        for page in pages.values():
            name_blocks(page)
            mark_first_look(page)
        sharpen_links(pages)
        written = {name: str(page) for name, page in pages.items()}
        for name, text in (written | {"sections.js": index_script(pages)}).items():
            (self.outdir / name).write_text(text, encoding="utf-8")

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        for link in list(doctree.findall(nodes.reference)):
            if not link.get("internal"):
                self.resolve(link, docname)
        for formula in list(doctree.findall(nodes.math_block)):
            formula.replace_self(nodes.raw("", formula_html(formula.astext()), format="html"))
        for cell in doctree.findall(nodes.entry):
            if len(cell.astext().encode()) > WORDY and len(cell.parent) > FITTING_COLUMNS:
                cell["classes"].append("wordy")
        for text in doctree.findall(nodes.Text):
            is_code = isinstance(text.parent, nodes.literal | nodes.FixedTextElement | nodes.raw)
            if "$" in text and not is_code:  # as when a | splits a formula in a table
                log.warning("not read as a formula: %s", text, location=docname)
        for section in doctree.findall(nodes.section):
            if len(section) > 2 and section[1].astext().startswith(("Optional.", "选读。")):
                fold(section)
        super().write_doc(docname, doctree)

    def resolve(self, link: nodes.reference, page: str) -> None:
        """Point lesson.ipynb#Heading at lesson.html#Heading, and report a link that is dead."""
        target = urlsplit(link["refuri"])
        if target.scheme:
            return
        lesson, heading = target.path.removesuffix(".ipynb") or page, unquote(target.fragment)
        if lesson in self.anchors and (not heading or heading in self.anchors[lesson]):
            link["refuri"] = target._replace(path=f"{lesson}.html").geturl()
        elif lesson not in self.anchors and self.config.some_lessons_only:
            link.replace_self(nodes.inline("", "", *link.children))  # left out of this build
        else:
            log.warning("dead link: %s", unquote(link["refuri"]), location=page)


def setup(app: Sphinx) -> None:
    app.add_transform(JupyterAnchors)
    app.add_transform(RulesAnywhere)
    app.add_builder(ReadingBuilder, override=True)
    app.add_config_value("some_lessons_only", False, "html")
