"""Serve a lecture with Voilà, to this machine alone."""

import mimetypes
import webbrowser
from pathlib import Path
from threading import Thread

from nbformat import NotebookNode
from tornado.web import RequestHandler
from traitlets.config import Config
from voila.app import Voila

from zhou_ch10.language import tr
from zhou_ch10_app.jupyter import use_our_jupyter_folder
from zhou_ch10_app.jupyter.connection import PromptConnection
from zhou_ch10_app.lecture.page import page_body
from zhou_ch10_app.lecture.screens import ready_to_run, screens

ORPHAN_SECONDS = 120  # a kernel whose page has gone without a word is stopped after this long


class Presenter(Voila):
    def launch_browser(self) -> None:
        """Voilà's own way leaves out the token, and passes through a page that calls a CDN."""
        address = f"{self.connection_url}?token={self.identity_provider.token}"
        Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _at_each_load(request: RequestHandler, notebook: NotebookNode, cwd: str) -> NotebookNode:
    # Reading it sets the cookie, without which the page may not stop its kernel when it closes.
    assert request.xsrf_token
    return ready_to_run(notebook)


def present(path: Path, voila_options: list[str]) -> None:
    """Each load of the page reads the file afresh, so a reload shows the teacher's edits."""
    use_our_jupyter_folder()
    # Windows' registry may call these plain text, which a browser refuses to run (voila#1388).
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    settings = Config()
    settings.Voila = Config(ip="127.0.0.1", auto_token=True)
    settings.Voila.kernel_websocket_connection_class = PromptConnection
    settings.VoilaConfiguration = Config(
        template="lecture",
        allow_template_override="NO",
        attempt_fix_notebook=False,
        show_tracebacks=True,
        prelaunch_hook=_at_each_load,
    )
    settings.VoilaExecutor.allow_errors = True  # a fault spoils only its own screen
    settings.VoilaExporter.filters = {
        "lecture_page": lambda cells: page_body(screens(cells), path.parent),
        "tr": tr,
    }
    settings.MappingKernelManager = Config(cull_idle_timeout=ORPHAN_SECONDS, cull_interval=30)
    Presenter.launch_instance([str(path), *voila_options], config=settings)
