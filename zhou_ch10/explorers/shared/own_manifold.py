"""What Isomap's and LLE's explorers share when the flat form of the data is not known."""

from functools import lru_cache

import numpy as np
from matplotlib.axes import Axes
from scipy.sparse import csr_array

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.caching import MOST_KEPT
from zhou_ch10.explorers.frame.drawing import bare, cloud, shades, view
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.explorers.shared.own_explorer import OwnSamples
from zhou_ch10.explorers.shared.sheets import LANDMARKS
from zhou_ch10.language import tr
from zhou_ch10.methods.graph import graph_from_neighbours, pieces
from zhou_ch10.methods.isomap import Isomap
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.pca import PCA

MOST_NEIGHBOURS = 40
MOST_WITHOUT_LANDMARKS = 300


class OwnManifold(OwnSamples):
    needs = Needs(fewest=5, most=2000, unrolls=True)

    def prepare(self) -> None:
        self.X = self.X - self.X.mean(axis=0)
        self.most = min(MOST_NEIGHBOURS, self.m - 1)
        self.distances, self.ranked = nearest_neighbours(self.X, self.most)
        joined = (k for k in range(1, self.most + 1) if pieces(self.graph(k))[0] == 1)
        self.joined_at = next(joined, None)  # the least k whose graph is in one piece
        self.first_k = max(min(10, max(2, self.m // 5)), self.joined_at or 0)
        self.isomap = lru_cache(MOST_KEPT)(self._isomap)
        self.reference = self.isomap(self.first_k).embedding_  # every map is turned to match it
        d = self.X.shape[1]
        solid = self.X if d <= 3 else PCA(3).fit_transform(self.X)[:, [0, 2, 1]]
        self.solid = solid / np.linalg.norm(solid, axis=1).max()

    def graph(self, k: int) -> csr_array:
        return graph_from_neighbours(self.distances[:, :k], self.ranked[:, :k])

    def _isomap(self, k: int, radius: float | None = None) -> Isomap:
        landmarks = LANDMARKS if self.m > MOST_WITHOUT_LANDMARKS else None
        return Isomap(k, radius, n_landmarks=landmarks, bridge=True).fit(self.X)

    def no_turn(self) -> set[str]:
        return {"turn"} if self.X.shape[1] == 2 else set()

    def space_panel(self, ax: Axes) -> None:
        bare(ax, (-1.05, 1.05))
        d = self.X.shape[1]
        projected = tr(f"From {d}-D to 3-D, by PCA", f"{d} 维样本的前三个主成分")
        ax.set_title(projected if d > 3 else tr("The samples", "样本"))

    def seen_from(self, turn: float) -> Matrix:
        return self.solid if self.no_turn() else view(self.solid, turn, tilt=7)

    def dots(self, ax: Axes, points: Matrix, scale: float = 1) -> None:
        """With no labels, colour still shows which sample went where."""
        if self.y is not None:
            super().dots(ax, points, scale)
        else:
            cloud(ax, points, shades(self.reference[:, 0]), (scale * self.dot) ** 2)
