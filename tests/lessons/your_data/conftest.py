import pytest

from zhou_ch10.explorers.frame.scene import Frame
from zhou_ch10.explorers.your_data.picture import Picture


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def drawn_only_on_request(monkeypatch):
    """Painting is most of a workbench's time. A test that checks it calls `picture()`."""
    monkeypatch.setattr(Picture, "frame", lambda self, **state: Frame(b"", self.reading(**state)))
