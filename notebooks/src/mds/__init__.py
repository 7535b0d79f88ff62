"""What lesson 03_mds calls as `explore.NAME`, by the file that draws it."""

from lazy_loader import attach

__getattr__, __dir__, __all__ = attach(
    __name__,
    submod_attrs={
        "limits": ["BentSheet", "Dimensions", "Rods"],
        "maps": ["CityMap", "three_maps", "us_map", "village_maps"],
        "steps": ["Steps"],
        "villages": ["Layers", "added_up", "double_centring", "layers"],
    },
)
