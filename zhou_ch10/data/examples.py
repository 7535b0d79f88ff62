"""Example files to try the readers on. Each function gives the bytes of a CSV file."""

import pandas as pd

from zhou_ch10.data.bundled import TABLES
from zhou_ch10.language import tr


def wine() -> bytes:
    """178 wines of three cultivars: the UCI Wine data (Forina et al.), as scikit-learn ships it."""
    from sklearn.datasets import load_wine

    X, y = load_wine(return_X_y=True)
    names = tr(
        "alcohol,malic acid,ash,alkalinity,magnesium,phenols,flavanoids,other phenols,"
        "proanthocyanins,colour,hue,OD280/OD315,proline",
        "酒精,苹果酸,灰分,灰分碱度,镁,总酚,类黄酮,非黄酮酚,原花青素,色度,色调,OD280/OD315,脯氨酸",
    )
    table = pd.DataFrame(X, columns=names.split(","), index=range(1, len(X) + 1))
    table[tr("cultivar", "品种")] = ["ABC"[cultivar] for cultivar in y]
    return table.to_csv(index_label=tr("ID", "编号")).encode()


def watermelon_csv() -> bytes:
    """The file that `bundled.watermelon` gives as arrays."""
    return (TABLES / "watermelon.csv").read_bytes()


def us_cities_csv() -> bytes:
    """The file that `bundled.us_cities` gives as arrays."""
    return (TABLES / "us_city_distances.csv").read_bytes()


# The first release's workbench printed these names in code that learners pasted into notebooks.
watermelon, us_cities = watermelon_csv, us_cities_csv
