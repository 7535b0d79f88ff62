"""What is typed and not yet marked: a small file for each card. See docs/learner/practice.md."""

import json
from contextlib import suppress
from typing import Any

import ipywidgets as widgets
from traitlets import Unicode, dlink

from zhou_ch10.explorers.frame.inputs import Bare
from zhou_ch10.saving import save_bytes
from zhou_ch10.study import progress

FOLDER = ".zhou-ch10-drafts"
unsaved: dict[str, dict[str, Any]] = {}  # what the folder refused: it lasts as long as this kernel


def write(name: str, content: dict[str, Any]) -> None:
    """Writing nothing deletes the draft."""
    unsaved[name] = content
    if place := progress.folder():
        path = place / FOLDER / f"{name}.json"
        with suppress(OSError):
            if content:
                path.parent.mkdir(exist_ok=True)
                save_bytes(path, json.dumps(content).encode(), overwrite=True)
            else:
                path.unlink(missing_ok=True)
            del unsaved[name]


def read_all() -> dict[str, dict[str, Any]]:
    """By name, the latest last. A damaged one is passed over."""
    found, place = [], progress.folder()
    for path in place.glob(f"{FOLDER}/*.json") if place else ():
        with suppress(OSError, ValueError, TypeError):
            found.append((path.stat().st_mtime, path.stem, dict(json.loads(path.read_bytes()))))
    saved = {name: content for _, name, content in sorted(found)}
    return {name: content for name, content in (saved | unsaved).items() if content}


class Field(Bare):
    """While the kernel is busy `value` lags behind the screen, so a click also brings `text`."""

    text = Unicode()

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        dlink((self, "value"), (self, "text"))


class Box(Field, widgets.Text):
    pass


class Lines(Field, widgets.Textarea):
    pass


class Draft:
    """Fills a card's fields as they were left, and saves each change."""

    def __init__(self, name: str, fields: dict[str, Field]) -> None:
        self._name, self._fields = name, fields
        left = read_all().get(name, {})
        for key, field in fields.items():
            field.value = str(left.get(key, ""))
            field.add_class(f"field:{name}:{key}")  # the name by which practice.js knows it
            field.observe(self._save, "text")

    def _save(self, _: object) -> None:
        write(self._name, {key: field.text for key, field in self._fields.items() if field.text})

    def discard(self, *, for_good: bool = False) -> None:
        write(self._name, {})
        for field in self._fields.values() if for_good else ():
            field.unobserve(self._save, "text")
