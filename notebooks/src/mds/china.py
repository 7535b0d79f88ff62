"""The Chinese cities of the lesson's map."""

from pathlib import Path

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.data.bundled import Cities, rows_of
from zhou_ch10.language import tr

EARTH_RADIUS_KM = 6371.0
TABLE = Path(__file__).with_name("china_cities.csv")


def china_positions() -> Matrix:
    """Longitude and latitude, in degrees, of the cities of `china_cities`. From GeoNames."""
    return np.array([(row[3], row[2]) for row in rows_of(TABLE)], float)


def china_cities() -> Cities:
    """Kilometres between 31 Chinese cities, along the surface of a spherical Earth."""
    names = [tr(row[1], row[0]) for row in rows_of(TABLE)]
    lon, lat = np.radians(china_positions()).T
    points = np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
    chords = np.linalg.norm(points[:, None] - points, axis=2)
    return Cities(2 * EARTH_RADIUS_KM * np.arcsin(chords / 2), names)
