"""The lecture's route through the lessons. It holds no words: those come from the lessons."""

from typing import NamedTuple


class Walkthrough(NamedTuple):
    name: str  # as the lesson passes it to `walkthrough`


class Screen(NamedTuple):
    # An explorer's name, a walkthrough, n for each equation (10.n), or () for the opening.
    shows: str | Walkthrough | tuple[int, ...]
    minutes: int
    essential: bool = False  # kept in the 45-minute lecture


OPENING = Screen((), 1, essential=True)
ROUTE = {
    "00_start": [
        OPENING,
        Screen("Flatten", 2, essential=True),
    ],
    "01_knn": [
        OPENING,
        Screen("QueryPoint", 3, essential=True),
        Screen("Regions", 3),
        Screen((1, 2), 3),
    ],
    "02_curse": [
        OPENING,
        Screen("Concentration", 3, essential=True),
        Screen("NoiseDimensions", 3),
        Screen("Photograph", 2),
        Screen((13,), 1),
    ],
    "03_mds": [
        OPENING,
        Screen("CityMap", 3, essential=True),
        Screen(Walkthrough("mds"), 4, essential=True),
        Screen("Steps", 2),
        Screen("BentSheet", 2),
    ],
    "04_pca": [
        OPENING,
        Screen("Direction", 3, essential=True),
        Screen((15, 16, 17), 4, essential=True),
        Screen("DragSample", 2),
        Screen("Digits", 3),
        Screen("TwoClasses", 2),
    ],
    "05_kpca": [
        OPENING,
        Screen("Lift", 2, essential=True),
        Screen((23, 24, 25), 3),
        Screen("KernelWidth", 3),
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
        Screen((27, 29, 31), 3),
        Screen("Neighbours", 2),
    ],
    "08_metric_learning": [
        OPENING,
        Screen("Ellipse", 3, essential=True),
        Screen((34, 35, 38), 3),
        Screen("Training", 2),
    ],
    "09_compare": [
        OPENING,
        Screen("AllMethods", 4, essential=True),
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
