"""The lecture's route through the lessons. It holds no words: those come from the lessons."""

from typing import NamedTuple


class Walkthrough(NamedTuple):
    name: str  # as the lesson passes it to `walkthrough`


class Screen(NamedTuple):
    # An explorer's name, a walkthrough, or None for the lesson's opening.
    shows: str | Walkthrough | None
    minutes: int
    essential: bool = False  # kept in the 45-minute lecture


OPENING = Screen(None, 1, essential=True)
ROUTE = {
    "00_start": [
        OPENING,
        Screen("Flatten", 2, essential=True),
    ],
    "01_knn": [
        OPENING,
        Screen("QueryPoint", 3, essential=True),
        Screen("Regions", 2),
        Screen(Walkthrough("knn"), 4),
    ],
    "02_curse": [
        OPENING,
        Screen("Concentration", 3, essential=True),
        Screen("NoiseDimensions", 2),
        Screen("Photograph", 2),
        Screen(Walkthrough("curse.projection"), 2),
    ],
    "03_mds": [
        OPENING,
        Screen("CityMap", 2, essential=True),
        Screen(Walkthrough("mds"), 7, essential=True),
        Screen("BentSheet", 2),
    ],
    "04_pca": [
        OPENING,
        Screen("Direction", 2, essential=True),
        Screen(Walkthrough("pca"), 4, essential=True),
        Screen(Walkthrough("pca.multipliers"), 3),
        Screen("DragSample", 2),
        Screen("Digits", 2),
        Screen("TwoClasses", 1),
    ],
    "05_kpca": [
        OPENING,
        Screen("Lift", 2, essential=True),
        Screen(Walkthrough("kpca"), 4),
        Screen("KernelWidth", 2),
    ],
    "06_isomap": [
        OPENING,
        Screen("Geodesic", 2, essential=True),
        Screen("Steps", 3),
        Screen("Neighbours", 3, essential=True),
    ],
    "07_lle": [
        OPENING,
        Screen("Weights", 2),
        Screen(Walkthrough("lle.map"), 3),
        Screen("Neighbours", 2),
    ],
    "08_metric_learning": [
        OPENING,
        Screen("Ellipse", 3, essential=True),
        Screen(Walkthrough("nca"), 3),
        Screen("Training", 3),
    ],
    "09_compare": [
        OPENING,
        Screen("AllMethods", 3, essential=True),
    ],
}


def route(short: bool = False) -> dict[str, list[Screen]]:
    """The screens of the 90-minute lecture, or of the 45-minute one, by lesson."""
    kept = {
        lesson: [screen for screen in screens if screen.essential or not short]
        for lesson, screens in ROUTE.items()
    }
    return {
        lesson: screens
        for lesson, screens in kept.items()
        if any(screen is not OPENING for screen in screens)  # a question alone is not worth showing
    }
