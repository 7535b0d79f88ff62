"""The bent sheets that the manifold lessons share, and how they are drawn."""

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.data.shapes import Sheet, s_curve, swiss_roll
from zhou_ch10.explorers.frame.caching import cached
from zhou_ch10.explorers.frame.controls import Choice
from zhou_ch10.explorers.frame.drawing import bare, into_unit_box, shades, view
from zhou_ch10.language import Text, tr
from zhou_ch10.methods.isomap import Isomap
from zhou_ch10.methods.quality import align

SURFACES = {
    "roll": Text("Swiss roll", "瑞士卷"),
    "s": Text("S-curve", "S 形曲面"),
    "wide": Text("wide S-curve", "宽的 S 形曲面"),
    "holed": Text("roll with a hole", "有洞的瑞士卷"),
}
LANDMARKS = 64  # all shortest paths between 1,000 samples are too slow for a slider
SHORT_CIRCUIT_SAVING = 10  # an edge that saves this much over the way along the sheet has left it


def surface_choice(*names: str) -> Choice:
    return Choice(tr("Surface", "曲面"), {name: str(SURFACES[name]) for name in names}, names[0])


@cached
def sheet(surface: str) -> Sheet:
    """1,000 samples in order along a sheet about 90 long, whose flat form is centred."""
    if surface in ("s", "wide"):
        X, flat = (9.5 * points for points in s_curve(width=2 if surface == "s" else 5))
    else:
        X, flat = swiss_roll(hole=surface == "holed")
    order = np.argsort(flat[:, 0])
    return Sheet(X[order], flat[order] - (flat.max(axis=0) + flat.min(axis=0)) / 2)


def isomap_map(bent: Sheet, k: int | None = None, radius: float | None = None) -> Matrix:
    """Isomap's map, by way of landmarks, turned to lie as the flat sheet does."""
    return align(Isomap(k, radius, n_landmarks=LANDMARKS).fit_transform(bent.X), bent.flat)


def is_short_circuit(bent: Sheet, ends: Matrix) -> Vector:
    """Which of the edges jump between layers. Only one who knows the flat sheet can tell."""
    i, j = ends.T
    straight = np.linalg.norm(bent.X[i] - bent.X[j], axis=1)
    along = np.linalg.norm(bent.flat[i] - bent.flat[j], axis=1)
    return along - straight > SHORT_CIRCUIT_SAVING


def colours_along(bent: Sheet) -> Matrix:
    return shades(bent.flat[:, 0])


def space_panel(ax: Axes) -> None:
    """A panel that holds `seen_from` from any side."""
    bare(ax, (-1.27, 1.27), (-1.22, 1.22), title=tr("The samples, in 3-D", "三维空间中的样本"))


def seen_from(bent: Sheet, turn: float) -> Matrix:
    return view(into_unit_box(bent.X), turn, tilt=7)
