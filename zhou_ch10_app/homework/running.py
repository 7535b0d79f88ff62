"""Running a student's notebook so that a cell which hangs, crashes or floods costs only itself.

nbgrader's own runner gives up on the whole submission when the kernel dies or will not stop.
This guards against accidents. It is no sandbox.
"""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty
from tempfile import TemporaryDirectory

import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from nbformat import NotebookNode
from nbformat.v4 import new_output, output_from_msg

from zhou_ch10.classroom.homework import MISTAKE
from zhou_ch10.language import Text
from zhou_ch10_app.homework.layout import has_role, name_of

MOST_MEMORY = 2 * 2**30  # bytes
MOST_OUTPUT = 200_000  # characters kept of a cell's output
PATIENCE = 4  # a cell that waits, or has to share the processor, may take this many limits
STOPPED = "Stopped"  # the name of the error that a cell is given when we stop it
SETTINGS = {
    "NBGRADER_EXECUTION": "autograde",
    # The limit is on processor time, which idle threads would use up.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}
# exit() would end the kernel during the next cell, and `!pip install` would change it for everyone.
PREPARATION = """\
get_ipython().ask_exit = lambda: None
get_ipython().system = lambda command: print("Not run:", command)
"""

TOO_SLOW = Text("ran too long, and was stopped", "运行超时，已被终止")
TOO_LARGE = Text("used over 2 GB of memory, and was stopped", "占用内存超过 2 GB，已被终止")
CRASHED = Text("crashed the kernel", "导致内核崩溃")
CUT = Text("\n[The rest of the output is left out.]", "\n［其余输出已略去］")


class Stopped(Exception):
    """The kernel is of no more use. The argument is a `Text` that says why."""


class Kernel:
    """Of this very Python, with none of the teacher's IPython settings."""

    def __init__(self, folder: Path) -> None:
        self.manager = KernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
            cache_ports=True,  # or kernels that start together may pick the same port
        )
        self.manager.start_kernel(
            cwd=folder,
            env=os.environ | SETTINGS | {"IPYTHONDIR": str(folder / ".ipython")},
            extra_arguments=["--HistoryManager.hist_file=:memory:"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.client = self.manager.client()
        try:
            self.process = psutil.Process(self.manager.provisioner.pid)  # type: ignore[union-attr]
            self.client.start_channels(hb=False)
            self.client.wait_for_ready(timeout=120)
            self.run(PREPARATION, 120)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)

    def _used(self) -> tuple[float, int]:
        """Seconds and bytes, with any processes that it started."""
        seconds, memory = 0.0, 0
        with suppress(psutil.Error):
            for process in self.process, *self.process.children(recursive=True):
                seconds += sum(process.cpu_times()[:2])
                memory += process.memory_info().rss
        return seconds, memory

    def run(self, code: str, limit: float) -> list[NotebookNode]:
        """The outputs of `code`."""
        began = looked = time.monotonic()
        spent, _ = self._used()
        request = self.client.execute(code, allow_stdin=False, stop_on_error=False)
        outputs: list[NotebookNode] = []
        size = 0
        while True:
            if time.monotonic() - looked > 0.1:
                looked, (seconds, memory) = time.monotonic(), self._used()
                if not self.manager.is_alive():
                    raise Stopped(CRASHED)
                if memory > MOST_MEMORY:
                    raise Stopped(TOO_LARGE)
                if seconds - spent > limit or looked - began > PATIENCE * limit:
                    raise Stopped(TOO_SLOW)
            try:
                message = self.client.get_iopub_msg(timeout=0.1)
            except Empty:
                continue
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request:
                continue
            if kind == "status" and content["execution_state"] == "idle":
                cut = [new_output("stream", text=str(CUT))] if size > MOST_OUTPUT else []
                return outputs + cut
            if kind == "stream":
                content["name"] = "stdout"  # to nbgrader, anything on stderr is a failure
            if kind in ("stream", "display_data"):
                size += len(str(content))
                if size > MOST_OUTPUT and MISTAKE not in content.get("metadata", {}):
                    continue
            if kind in ("stream", "display_data", "execute_result", "error"):
                outputs.append(output_from_msg(message))


def error_of(outputs: list[NotebookNode]) -> NotebookNode | None:
    return next((output for output in outputs if output.output_type == "error"), None)


def run_notebook(notebook: NotebookNode, handed_out: Path, limit: float) -> None:
    """Give each code cell its outputs. It runs beside copies of the teacher's files alone."""
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    setup = "\n".join(cell.source for cell in cells if name_of(cell) == "setup")
    survived: list[NotebookNode] = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "work")
        shutil.copytree(handed_out, folder, ignore=shutil.ignore_patterns("*.ipynb"))
        while cells:
            kernel = Kernel(folder)
            cell = None
            try:
                if error := error_of(kernel.run(setup, 120)):  # no fault of the student's
                    raise ChildProcessError(f"{error.ename}: {error.evalue}")
                for cell in survived:  # what they defined went with the last kernel
                    kernel.run(cell.source, limit)
                while cells:
                    cell = cells.pop(0)
                    if has_role(cell, "grade"):  # the student may have reused a name of ours
                        kernel.run(setup, limit)
                    cell.outputs = kernel.run(cell.source, limit)
                    survived += [] if has_role(cell, "grade") else [cell]
            except Stopped as stopped:
                why = str(stopped.args[0])
                if cell is None:
                    raise ChildProcessError(why) from None
                cell.outputs = [new_output("error", ename=STOPPED, evalue=why, traceback=[why])]
                survived = [other for other in survived if other is not cell]
            finally:
                kernel.close()


def leave_unrun(notebook: NotebookNode) -> None:
    """A notebook with no answers needs no kernel to fail its checks."""
    for cell in notebook.cells:
        if cell.cell_type == "code" and has_role(cell, "grade"):
            cell.outputs = [new_output("error", ename="NoMark", evalue="", traceback=[])]
