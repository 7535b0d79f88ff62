"""How wide a neighbourhood must be, and how many samples would keep it so in more dimensions."""

from random import Random
from typing import Any

from zhou_ch10.study.practice.kind import Kind, Line

RADII = [(1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (1, 5), (2, 5), (3, 5), (4, 5), (1, 10)]


def _draw(random: Random) -> dict[str, Any]:
    top, bottom = random.choice(RADII)
    d, times = random.randint(2, 6), random.choice([1, 2, 3, 4, 5, 6, 8, 10, 20, 30, 50])
    more = random.randint(1, 4)
    times *= top**more if random.random() < 0.5 else 1  # so that the last answer is often whole
    return {"d": d, "k": times * top**d, "m": times * bottom**d, "higher": d + more}


neighbourhood = Kind(
    _draw,
    [
        Line("share", lambda s: s.k / s.m, {"upside_down": lambda s: s.m / s.k}, small=True),
        Line(
            "radius",
            lambda s: s.share ** (1 / s.d),
            {
                "same_as_share": lambda s: s.share,
                "divided": lambda s: s.share / s.d,
                "square_root": lambda s: s.share**0.5,
                "power": lambda s: s.share**s.d,
            },
            small=True,
        ),
        Line(
            "higher_share",
            lambda s: s.radius**s.higher,
            {
                "unchanged": lambda s: s.share,
                "in_proportion": lambda s: s.share * s.d / s.higher,
                "of_share": lambda s: s.share**s.higher,
            },
            small=True,
        ),
        Line(
            "needed",
            lambda s: s.k / s.higher_share,
            {
                "only_one": lambda s: 1 / s.higher_share,
                "in_proportion": lambda s: s.m * s.higher / s.d,
                "from_m": lambda s: s.m / s.higher_share,
            },
        ),
    ],
    suits=lambda s: s.k <= 400 and s.needed <= 1e6 and abs(s.needed - round(s.needed)) < 1e-6,
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {"neighbourhood": neighbourhood}
