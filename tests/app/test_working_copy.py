"""The learner's folder: it follows each release, and never loses what they typed."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Barrier

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.releases.history import python_of, unpack
from tests.support import needs_chromium
from tools.browser import KERNEL, jupyter_lab, new_page
from zhou_ch10 import course
from zhou_ch10_app.cli import main
from zhou_ch10_app.working_copy import FIRST_RELEASE, RECORD, cells_line, copy_lessons

BRING_FORWARD = """async (path) => {
  const opened = await jupyterapp.commands.execute("docmanager:open", { path });
  while (jupyterapp.shell.currentWidget !== opened) await new Promise(requestAnimationFrame);
}"""


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Release an edition of small lessons. It starts with a and b."""
    monkeypatch.setattr(course, "NOTEBOOKS", tmp_path / "release")
    (folder := tmp_path / "release" / "en").mkdir(parents=True)

    def publish(version, names="ab"):
        for name in names:
            cells = [new_markdown_cell(f"{version} {name}"), new_code_cell("answer = ...")]
            nbformat.write(new_notebook(cells=cells), folder / f"{name}.ipynb")

    publish("first")
    return publish


@pytest.fixture
def mine(publish, tmp_path):
    return copy_lessons(tmp_path, "en").folder


@contextmanager
def editing(path):
    notebook = nbformat.read(path, 4)
    yield notebook.cells
    nbformat.write(notebook, path)


def titles(folder):
    return {path.stem: nbformat.read(path, 4).cells[0].source for path in folder.glob("*.ipynb")}


EDITS = {
    "an answer": lambda cells: cells[1].update(source="answer = 42"),
    "a space": lambda cells: cells[1].update(source="answer = ... "),
    "a note": lambda cells: cells.append(new_markdown_cell("my note")),
    "a picture": lambda cells: cells[0].update(attachments={"a.png": {"image/png": "AAAA"}}),
    "a tag": lambda cells: cells[0].metadata.update(tags=["hard"]),
    "a deletion": lambda cells: cells.pop(),
    "a new order": lambda cells: cells.reverse(),
}


@pytest.mark.parametrize("edit", EDITS)
def test_what_was_typed_stays_and_the_newer_lesson_goes_beside_it_once(mine, publish, edit):
    with editing(mine / "a.ipynb") as cells:
        EDITS[edit](cells)
    work = (mine / "a.ipynb").read_bytes()
    assert copy_lessons(mine.parent, "en") == (mine, [], {}, {})

    publish("second", "abc")
    copied = copy_lessons(mine.parent, "en")
    assert copied == (mine, ["b.ipynb", "c.ipynb"], {"a.ipynb": "a_new.ipynb"}, {})
    assert titles(mine)["a_new"] == "second a"
    (mine / "a_new.ipynb").unlink()
    assert copy_lessons(mine.parent, "en") == (mine, [], {}, {})
    assert (mine / "a.ipynb").read_bytes() == work


def test_a_lesson_that_was_only_run_keeps_its_outputs_until_a_new_release(mine, publish):
    with editing(mine / "a.ipynb") as cells:
        cells[1].update(execution_count=1, outputs=[new_output("stream", text="42")])
        cells.append(new_code_cell(""))
    assert copy_lessons(mine.parent, "en").written == []
    publish("second")
    copy_lessons(mine.parent, "en")
    assert titles(mine) == {"a": "second a", "b": "second b"}


def test_the_copy_beside_is_itself_updated_or_kept(mine, publish):
    for version, typed_in in [("second", "a"), ("third", "a"), ("fourth", "a_new")]:
        with editing(mine / f"{typed_in}.ipynb") as cells:
            cells[1].source = "answer = 42"
        publish(version, "a")
        copy_lessons(mine.parent, "en")
    assert titles(mine) == {
        "a": "first a",
        "a_new": "third a",
        "a_new2": "fourth a",
        "b": "first b",
    }


@pytest.mark.parametrize("work", [b"", b"\xff half a file", b"[]", b'{"cells": [1]}'])
@pytest.mark.parametrize("record", [None, b"\xff\x00 nonsense"])
def test_a_damaged_record_or_notebook_costs_no_work(mine, record, work):
    (mine / "a.ipynb").write_bytes(work)
    (mine / RECORD).unlink() if record is None else (mine / RECORD).write_bytes(record)
    copy_lessons(mine.parent, "en")
    assert (mine / "a.ipynb").read_bytes() == work


@pytest.mark.skipif(os.name == "nt", reason="Windows refuses to replace a file that is being read")
def test_starts_at_the_same_moment_leave_every_lesson_right(tmp_path):
    wanted = {path.name: path.read_bytes() for path in course.lesson_paths("en")}
    together = Barrier(3)

    def start(parent):
        together.wait()
        return copy_lessons(parent, "en")

    for attempt in range(5):
        with ThreadPoolExecutor(3) as pool:
            (folder,) = {c.folder for c in pool.map(start, [tmp_path / str(attempt)] * 3)}
        assert {p.name: p.read_bytes() for p in folder.iterdir() if p.name != RECORD} == wanted


@pytest.mark.skipif(os.name == "nt", reason="a folder's mode means nothing on Windows")
def test_a_read_only_folder_opens_if_it_is_complete(publish, monkeypatch, capsys):
    with TemporaryDirectory() as scratch:  # not tmp_path, which only its owner may enter
        shared = Path(scratch)
        shared.chmod(0o755)
        monkeypatch.setattr(course, "NOTEBOOKS", course.NOTEBOOKS.rename(shared / "release"))
        record = shared / FIRST_RELEASE.name
        record.touch()
        monkeypatch.setattr("zhou_ch10_app.working_copy.FIRST_RELEASE", record)
        copy_lessons(shared, "en").folder.chmod(0o555)

        def start():
            owner = os.geteuid()
            os.seteuid(owner or 65534)  # root may write anywhere
            try:
                return main(["copy", scratch, "--lang", "en"]), "".join(capsys.readouterr())
            finally:
                os.seteuid(owner)

        assert start() == (0, f"The lessons are in {shared.resolve()}/en (0 added or updated).\n")
        (shared / "release/en/a.ipynb").write_text("newer")
        status, said = start()
        assert status == 0 and "Could not update a.ipynb (Permission denied)" in said
        (shared / "release/en/c.ipynb").write_text("newer")
        status, said = start()
        assert status == 1 and "Choose another folder" in said


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    return unpack("c1b7a5a", tmp_path_factory.mktemp("first_release"), "zhou_ch10", "notebooks")


def test_the_first_releases_fingerprints_are_of_its_lessons(first_release):
    paths = [*first_release.glob("notebooks/en/*"), *first_release.glob("notebooks/zh/*")]
    lines = {cells_line(path.name, path.read_bytes()) for path in paths}
    assert set(FIRST_RELEASE.read_bytes().splitlines()) == lines


@needs_chromium
def test_a_folder_of_the_first_release_comes_through(first_release, tmp_path, monkeypatch, capsys):
    python_of(first_release, "-m", "zhou_ch10", "copy", tmp_path, "--lang", "zh")
    mine = tmp_path / "zh"
    opened, run, edited = "C_lookup.ipynb", "00_start.ipynb", "02_curse.ipynb"
    with jupyter_lab(mine) as lab, new_page() as page:
        before = {name: (mine / name).read_bytes() for name in (opened, run, edited)}
        lab.open(page, opened)
        for name in before:
            page.evaluate(BRING_FORWARD, name)
            page.wait_for_function(f"{KERNEL}?.status === 'idle'")
            if name == run:
                lab.run_all(page)
            if name == edited:
                page.locator(".jp-CodeCell .cm-content:visible").first.press_sequentially("# 笔记 ")
            page.evaluate("async () => { await jupyterapp.shell.currentWidget.context.save() }")
            assert (mine / name).read_bytes() != before[name]
    work = (mine / edited).read_bytes()
    assert "# 笔记".encode() in work

    # A release in which every lesson differs, whatever today's do.
    (release := tmp_path / "release/zh").mkdir(parents=True)
    for lesson in course.lesson_paths("zh"):
        (release / lesson.name).write_bytes(lesson.read_bytes())
        with editing(release / lesson.name) as cells:
            cells[0].source += "（修订版）"
    monkeypatch.setattr(course, "NOTEBOOKS", release.parent)
    for _ in range(2):
        assert main(["copy", str(tmp_path), "--lang", "zh"]) == 0

    wanted = {path.name: path.read_bytes() for path in release.iterdir()}
    wanted |= {edited: work, "02_curse_new.ipynb": wanted[edited]}
    assert {path.name: path.read_bytes() for path in mine.glob("*.ipynb")} == wanted
    assert capsys.readouterr().out.count("02_curse_new.ipynb") == 1
