"""Have a release write what its users keep, and put that in stored/.

Run once for each release, as in `python -m tests.releases.store f953dc9`.
"""

import os
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_LZMA, ZipFile

from tests.releases.history import python_of, unpack

STORED = Path(__file__).with_name("stored")
CLASS = "学号,姓名\n007,张三\n008,李四\n"
HOMEWORK_ALONE = ["c1b7a5a", "1f03bee"]  # they could write nothing else
SEEDS = {"c2efcee": 5, "f953dc9": 10**15 + 5}
# Release c2efcee had the same names in other places.
MOVED = {
    "zhou_ch10_app.cli": "zhou_ch10.cli",
    "zhou_ch10_app": "zhou_ch10.classroom",
    "tests.app": "tests.classroom",
}
# It runs in the old release. It misses every item, and fills in one student's hand problems.
WRITE_EVERYTHING = """
import sys
from pathlib import Path
import nbformat
from tests.app.courses import filled_in
from zhou_ch10_app.homework.record import read_record
from zhou_ch10_app.lecture.screens import read_lecture, screens
from zhou_ch10_app.cli import main
from zhou_ch10.study import progress
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.practice.standing import all_items

dealt = ["--students", "class.csv", *sys.argv[1:]]
for command in ["lecture", "lecture"], ["homework", "course", *dealt], ["paper", "papers", *dealt]:
    assert main([*command, "--lang", "en"]) == 0
Path("screens").write_text(str(len(screens(read_lecture(Path("lecture/lecture.ipynb")).cells))))

key, personal = next(iter(read_record(Path("course")).students.items()))
(own,) = Path("course/release").glob("*/007*.ipynb")
answered = filled_in(nbformat.read(own, 4), personal.problems)
nbformat.write(answered, f"course/submitted/{key}/{own.name}")
assert main(["mark", "course", "--lang", "en"]) == 0

progress.folder = Path.cwd
for item in all_items():
    lines = KINDS[item.name].lines if item.sort == "problem" else []
    details = {"seed": 1, "earned": 0, "out_of": len(lines)} if lines else {}
    for line in lines:
        for slip in line.slips:
            progress.record(item.key, False, "1", **details, line=line.name, slip=slip)
    progress.record(item.key, False, "1", **details)
"""


def dealing(release):
    return ["--seed", str(SEEDS[release]), "--problems", "1,2,3,4,5,6,7,8"]


def store(release, folder):
    unpack(release, folder, "zhou_ch10*", "tests", "tools", "notebooks/src", "notebooks/en/03_mds*")
    (folder / "class.csv").write_text(CLASS, encoding="utf-8")
    before = set(folder.iterdir())
    if release in HOMEWORK_ALONE:
        python_of(folder, "-m", "zhou_ch10", "homework", "course", "--lang", "en")
    else:
        script = WRITE_EVERYTHING
        for now, then in MOVED.items() if release == "c2efcee" else []:
            script = script.replace(now, then)
        python_of(folder, "-c", script, *dealing(release))
    for pattern in "print_all.*", "papers/008*", "key/solutions/*":  # large, and no test reads them
        for path in (folder / "papers").glob(pattern):
            path.unlink()
    with ZipFile(STORED / f"{release}.zip", "w", ZIP_LZMA) as archive:
        for written in sorted(set(folder.iterdir()) - before):
            for path in written, *sorted(written.rglob("*")):
                archive.write(path, path.relative_to(folder))


if __name__ == "__main__":
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    with TemporaryDirectory() as scratch:
        store(sys.argv[1], Path(scratch))
