"""The benchmark runs, on small inputs, and notices a wrong answer."""

import pytest

from tools import bench_estimators as bench
from zhou_ch10 import KernelPCA


@pytest.fixture(autouse=True)
def small_races(monkeypatch):
    races = {
        n: r._replace(shapes=[(70, min(r.usual_features, 20))], usual_size=60)
        for n, r in bench.RACES.items()
    }
    monkeypatch.setattr(bench, "RACES", races)
    monkeypatch.setattr(bench, "LEAST_SECONDS", 0)


def test_prints_a_row_for_each_method(capsys):
    bench.RACES["NCA"] = bench.RACES["NCA"]._replace(usual_size=20)
    bench.main()
    _, _, *rows, _, memory = capsys.readouterr().out.splitlines()
    assert [row.split(" | ")[0] for row in rows] == [f"| {name}" for name in bench.RACES]
    assert "600 points" in memory and "2 GB, met" in memory and "0.00 GB" not in memory


def test_stops_when_the_answers_differ():
    bench.RACES["PCA"] = bench.RACES["PCA"]._replace(ours=bench.embed(KernelPCA()))
    with pytest.raises(AssertionError, match="Not equal"):
        bench.main(["PCA"])
