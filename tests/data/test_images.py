"""Image folders, laid out as the well-known face sets are."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PIL import Image

from zhou_ch10 import read_images
from zhou_ch10.data.readers import images

RAMP = np.arange(0, 240, 10, dtype=np.uint8).reshape(6, 4)


def save(folder, name, pixels=RAMP, **options):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(folder / name, **options)


def test_the_yale_layout(tmp_path):
    for subject in (1, 2):
        for mood in ("happy", "sad", "glasses.gif"):
            save(tmp_path, f"yalefaces/subject0{subject}.{mood}", RAMP + subject, format="GIF")
    (tmp_path / "yalefaces/Readme.txt").write_text("About these faces")
    faces = read_images(tmp_path)
    assert faces.y.tolist() == ["subject01"] * 3 + ["subject02"] * 3
    assert_allclose(faces.X[-1].reshape(faces.image_shape), (RAMP + 2) / 255)
    assert "not images: yalefaces/Readme.txt" in repr(faces)


def test_the_orl_layout(tmp_path):
    for name in ("s10/1.pgm", "s2/10.pgm", "s2/2.pgm"):
        save(tmp_path, name)
    for name in ("README", "s2/.DS_Store"):
        (tmp_path / name).write_text("Not a face")
    faces = read_images(tmp_path)
    assert faces.files == ["s2/2.pgm", "s2/10.pgm", "s10/1.pgm"]
    assert (faces.y.tolist(), faces.set_aside) == (["s2", "s2", "s10"], ["README"])


def test_every_format_gives_the_same_greys(tmp_path):
    save(tmp_path, "a.JPG", quality=100)
    save(tmp_path, "b.png", np.dstack([RAMP] * 3))
    save(tmp_path, "c.png", RAMP.astype(np.uint16) * 257)
    save(tmp_path, "d.pgm", RAMP.astype(np.uint16) * 257)
    turned = Image.Exif()
    turned[0x0112] = 6  # as a phone held upright records it
    save(tmp_path, "e.jpg", np.rot90(RAMP), exif=turned, quality=100)
    found = read_images(tmp_path)
    assert found.y is None
    assert_allclose(found.X, np.tile(RAMP.ravel() / 255, (5, 1)), atol=0.01)


def test_unequal_sizes_need_size(tmp_path):
    for name, pixels in [("a.png", RAMP), ("b.png", RAMP), ("c.png", RAMP.T)]:
        save(tmp_path, name, pixels)
    with pytest.raises(ValueError, match=r"c\.png is \(4, 6\)\. Pass size=\(6, 4\)"):
        read_images(tmp_path)
    assert read_images(tmp_path, size=(3, 2)).X.shape == (3, 6)


def test_a_damaged_image_is_named_and_never_skipped(tmp_path):
    with pytest.raises(ValueError, match="no images"):
        read_images(tmp_path)
    save(tmp_path, "a.png")
    (tmp_path / "b.png").write_bytes((tmp_path / "a.png").read_bytes()[:45])
    with pytest.raises(ValueError, match=r"b\.png: it is damaged"):
        read_images(tmp_path)


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_IMAGE_PIXELS", "MAX_PIXELS"])
def test_limits_are_checked_before_any_image_is_decoded(tmp_path, monkeypatch, limit):
    for name in ("a.png", "b.png", "c.png"):
        save(tmp_path, name)
    monkeypatch.setattr(images, limit, 2)
    monkeypatch.delattr(images, "_grey")
    with pytest.raises(ValueError, match="the limit is 2 "):
        read_images(tmp_path)
