"""An explorer for which the reader's data are one more data set."""

from typing import Any, ClassVar

import numpy as np

from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.controls import Choice, State
from zhou_ch10.explorers.frame.unsuitable import UnsuitableError, unsuitable
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.intake import Needs, take_samples
from zhou_ch10.language import Text, speaking, tr

OWN = "own"  # what the menu of data sets calls the reader's
OPTIONS = ("labels", "columns", "samples", "standardise")
DOMINANT = 0.98  # of the variance


class DataExplorer(Explorer):
    """`data=` may be the reader's own, which `own` then holds in place of the lesson's."""

    takes_data = True
    needs: ClassVar[Needs] = Needs()
    own: DataSet | None = None
    own_alt: ClassVar[Text | None] = None  # where `alt` describes the lesson's data
    minds_units = True  # if so, the reading says when one column drowns the others

    def __init__(self, data: Any = None, labels: Any = None, **opening: Any) -> None:
        opening["labels"] = labels
        options = {n: value for n in OPTIONS if (value := opening.pop(n, None)) is not None}
        if data is None or isinstance(data, str):
            super().__init__(data, **opening)
            for name in options:
                raise unsuitable(
                    f"{name}= goes with data of your own: give data= too.",
                    f"{name}= 要和自己的数据一起用：请同时给出 data=。",
                )
            return
        try:
            self.own, self.alt = self.take(data, **options), self.own_alt or self.alt
            self.prepare(self.own)
            super().__init__(**opening)
            self.result()
        except ValueError as error:  # a check's or a method's refusal is a sentence already
            raise UnsuitableError(str(error)) from error
        self.stored_state = self.opening

    def take(self, data: Any, **options: Any) -> DataSet:
        return take_samples(self.needs, data, **options)

    def prepare(self, own: DataSet) -> None:
        """Work out from the reader's data whatever the controls and the layout depend on."""

    def menu(self, examples: Choice) -> Choice:
        """The menu of data sets. The reader's is the only one on it, and so it is hidden."""
        return Choice("", {OWN: ""}, OWN) if self.own else examples

    def hidden(self, **changes: Any) -> set[str]:
        menus = {name for name, control in self.control.items() if control.start == OWN}
        return super().hidden(**changes) | menus

    def of_examples(self, presets: dict[str, State]) -> dict[str, State]:
        """Presets that hold only for the lesson's data."""
        return {} if self.own else presets

    def reading(self, **changes: Any) -> str:
        words = super().reading(**changes) + (self.own.note if self.own else "")
        if not self.own or not self.minds_units:
            return words
        variances = self.own.X.var(axis=0)
        if variances.max() < DOMINANT * variances.sum() or np.count_nonzero(variances) == 1:
            return words
        with speaking(self.language):
            name = self.own.names[variances.argmax()]
            return words + tr(
                f" Nearly all the variance is in {name}; standardise=True evens the columns out.",
                f"方差几乎全在“{name}”上；加上 standardise=True 可以让各列一样重要。",
            )
