"""An explorer's frames, as files of the site."""

from pathlib import Path

import numpy as np
from PIL import Image

from tools.site.pictures import Columns, ink_by_column, picture_html
from zhou_ch10.explorers.frame import Explorer
from zhou_ch10.explorers.frame.prerendered import as_webp, prerendered_html


def explorer_html(explorer: Explorer, site: Path, prefix: str) -> str:
    """Save the frames as `prefix`-N.webp under `site`."""
    inks: list[Columns] = []
    heights = []

    def keep(picture: Image.Image) -> str:
        address = f"{prefix}-{len(inks)}.webp"
        (site / address).write_bytes(as_webp(picture))
        inks.append(ink_by_column(picture))
        heights.append(picture.height)
        return address

    def shown(address: str) -> str:
        return picture_html(address, str(explorer.alt), heights[0], np.any(inks, axis=0))

    return prerendered_html(explorer, keep, shown)
