"""Every kind of problem, in the course's order, from each lesson's problems.py."""

from dataclasses import replace

from zhou_ch10.study.practice.kind import Kind
from zhou_ch10.study.sources import having, module_of

KINDS: dict[str, Kind] = {
    name: replace(kind, lesson=lesson)
    for lesson in having("problems.py")
    for name, kind in module_of(lesson, "problems").KINDS.items()
}
