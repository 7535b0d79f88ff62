import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import nbformat
import pytest
from filelock import FileLock
from jupyter_client.manager import start_new_kernel
from nbclient import NotebookClient

from tests.support import tasks_of
from zhou_ch10.classroom.homework import check_answer
from zhou_ch10.explorers.practice.board import mistakes
from zhou_ch10.study import grade, progress
from zhou_ch10.study.grading import find_exercise
from zhou_ch10.study.practice.session import saving_trouble
from zhou_ch10_app.working_copy import RECORD

# As format 1 was first written. Every later release must read it.
STORED = """
{"format": 1, "time": "2027-01-02T04:44:49.639149+00:00", "item": "problem:pca_whole", "right": \
false, "answer": "share: √2/2", "seed": 1, "earned": 5, "out_of": 7, "line": "w", \
"slip": "not_unit"}
{"format": 1, "time": "2027-01-02T04:45:00+00:00", "item": "exercise:mds.stations", "right": true, \
"answer": "3"}"""
WRITER = """
import sys, pathlib
from zhou_ch10.study import progress
progress.folder = lambda: pathlib.Path(sys.argv[1])
print(flush=True); input()
for n in range(300):
    progress.record("question:" + sys.argv[2], True, str(n) * 300)
"""


def items():
    return [attempt.item for attempt in progress.attempts()]


def test_the_first_format_is_read(learner):
    (learner / progress.FILE).write_text(STORED, encoding="utf-8")
    problem, exercise = progress.attempts()
    assert (problem.right, problem.answer, problem.details["seed"]) == (False, "share: √2/2", 1)
    assert exercise[1:4] == ("exercise:mds.stations", True, "3")
    assert "the length is not 1" in mistakes([problem])


def test_damage_spoils_only_its_own_line_and_nothing_is_rewritten(learner):
    later = json.dumps({"format": 2, "item": {"new": "shape"}})
    content = f"[1]\n{later}\n{STORED}".encode() + b'\n\xff\0\0\n{"format": 1, "ti'
    (learner / progress.FILE).write_bytes(content)
    progress.record("question:a", True, "换\n行\u2028\ud800")
    assert len(items()) == 3
    assert (learner / progress.FILE).read_bytes().startswith(content)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_a_file_that_an_editor_saved_again_is_read_and_added_to(learner, encoding):
    text = "\ufeff" * (encoding == "utf-16-be") + STORED.strip().replace("\n", "\r\n")
    (learner / progress.FILE).write_bytes(text.encode(encoding))
    progress.record("question:a", True, "换")
    assert sorted(items()) == ["exercise:mds.stations", "problem:pca_whole", "question:a"]
    assert saving_trouble() == ""


def test_a_file_with_no_readable_result_is_reported(learner):
    (learner / progress.FILE).write_bytes(b"PK\x03\x04 saved as a document")
    assert "No result could be read" in saving_trouble()


def test_a_result_waits_for_the_lock(learner):
    with ThreadPoolExecutor() as pool, FileLock(learner / progress.LOCK):
        writing = pool.submit(progress.record, "question:a", True, "")
        assert not wait([writing], timeout=0.2).done
    assert (items(), progress.unsaved) == (["question:a"], [])


def test_two_processes_write_at_once(learner):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, learner, n], **pipes) for n in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert sorted(items()) == ["question:a"] * 300 + ["question:b"] * 300


def test_a_read_only_folder_is_reported_and_caught_up(learner, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    with monkeypatch.context() as read_only:  # the tests may run as root, whom no mode stops
        read_only.setattr(Path, "open", refuse)
        progress.record("question:a", False, "")
    assert items() == ["question:a"]
    assert "could not be saved" in saving_trouble()
    progress.record("question:b", True, "")
    assert (items(), saving_trouble()) == (["question:a", "question:b"], "")


def test_the_editions_share_their_results_and_a_copied_file_counts_once(learner):
    (other := learner.with_name("zh")).mkdir()
    (other / progress.FILE).write_text(STORED, encoding="utf-8")
    assert len(items()) == 2
    (learner / progress.FILE).write_text(STORED, encoding="utf-8")
    assert len(items()) == 2


def test_only_a_changed_answer_is_a_new_attempt(learner):
    for task in tasks_of("03_mds"):  # Run All, on a lesson as it was handed out
        task.verdict(task.starter)
    check_answer("mds.stations", find_exercise("mds.stations").expected())
    assert not list(learner.iterdir())
    for answer in (1, 2, 1, 2):
        grade("mds.stations", answer)
    assert [attempt.answer for attempt in progress.attempts()] == ["1", "2"]


def test_a_learner_s_kernel_records_and_a_build_s_does_not(tmp_path):
    (tmp_path / RECORD).touch()
    (below := tmp_path / "my notes").mkdir()
    code = "import os; os.chdir('/'); from zhou_ch10.study import progress\n"
    code += "progress.record('question:a', True, '')"
    manager, client = start_new_kernel(cwd=below)
    try:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
        NotebookClient(notebook, resources={"metadata": {"path": str(below)}}).execute()
        assert not list(tmp_path.rglob(progress.FILE))
        client.execute_interactive(code, allow_stdin=True, timeout=60)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert list(tmp_path.rglob(progress.FILE)) == [tmp_path / progress.FILE]
