"""What Isomap's and LLE's explorers share: a bent sheet, or data whose flat form is not known."""

import numpy as np
from matplotlib.axes import Axes

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.shapes import Sheet
from zhou_ch10.explorers.frame.drawing import cloud, view
from zhou_ch10.explorers.shared import sheets
from zhou_ch10.explorers.shared.data_explorer import DataExplorer
from zhou_ch10.explorers.shared.data_set import DataSet
from zhou_ch10.explorers.shared.intake import Needs
from zhou_ch10.explorers.shared.turning import Turning
from zhou_ch10.language import tr
from zhou_ch10.methods.graph import graph_from_neighbours, pieces
from zhou_ch10.methods.isomap import Isomap
from zhou_ch10.methods.neighbours import nearest_neighbours
from zhou_ch10.methods.pca import PCA

MOST_NEIGHBOURS = 40
MOST_WITHOUT_LANDMARKS = 300


def bridged_isomap(own: DataSet, k: int, radius: float | None = None) -> Isomap:
    landmarks = sheets.LANDMARKS if len(own.X) > MOST_WITHOUT_LANDMARKS else None
    return Isomap(k, radius, n_landmarks=landmarks, bridge=True).fit(own.X)


class SheetExplorer(Turning, DataExplorer):
    needs = Needs(fewest=5, most=2000, unrolls=True)
    most: int  # neighbours
    first_k: int

    def prepare(self, own: DataSet) -> None:
        X = own.X = own.X - own.X.mean(axis=0)
        self.most = min(MOST_NEIGHBOURS, len(X) - 1)
        self.distances, ranked = nearest_neighbours(X, self.most)
        graphs = (
            graph_from_neighbours(self.distances[:, :k], ranked[:, :k])
            for k in range(1, self.most + 1)
        )
        # The least k whose graph is in one piece.
        self.joined_at = next(
            (k for k, graph in enumerate(graphs, 1) if pieces(graph)[0] == 1), None
        )
        self.first_k = max(min(10, max(2, len(X) // 5)), self.joined_at or 0)
        # The opening map stands in for the flat form, which every map is turned to match.
        self.own_sheet = Sheet(X, bridged_isomap(own, self.first_k).embedding_)
        solid = X if X.shape[1] <= 3 else PCA(3).fit_transform(X)[:, [0, 2, 1]]
        self.solid = 1.16 * solid / np.linalg.norm(solid, axis=1).max()

    def sheet(self, surface: str) -> Sheet:
        return self.own_sheet if self.own else sheets.sheet(surface)

    def no_turn(self) -> set[str]:
        return {"turn"} if self.own and self.own.X.shape[1] == 2 else set()

    def space_panel(self, ax: Axes) -> None:
        sheets.space_panel(ax)
        if self.own and (d := self.own.X.shape[1]) != 3:
            projected = tr(f"From {d}-D to 3-D, by PCA", f"{d} 维样本的前三个主成分")
            ax.set_title(projected if d > 3 else tr("The samples", "样本"))

    def seen_from(self, bent: Sheet, turn: float) -> Matrix:
        if not self.own:
            return sheets.seen_from(bent, turn)
        return self.solid if self.no_turn() else view(self.solid, turn, tilt=7)

    def dots(self, ax: Axes, bent: Sheet, points: Matrix, size: float = 9) -> None:
        """By their labels; with none, colour still shows which sample went where."""
        if self.own and self.own.y is not None:
            self.own.dots(ax, points)
        else:
            cloud(ax, points, sheets.colours_along(bent), self.own.dot**2 if self.own else size)
