"""How an explorer turns down what it was given."""

from zhou_ch10.language import tr


class UnsuitableError(ValueError):
    """Names the cause and the cure. A notebook shows the sentence alone, with no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def unsuitable(en: str, zh: str) -> UnsuitableError:
    return UnsuitableError(tr(en, zh))
