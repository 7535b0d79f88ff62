"""Time the estimators beside scikit-learn's: python -m tools.bench_estimators [method ...]

Both sides do the same job on the same input, and their answers must agree; where they cannot, as
NCA's searches start and stop differently, each is scored. Times are the best of several runs, or a
single long one. Memory is the peak that tracemalloc sees: Python's and NumPy's allocations, but
not the private workspace of LAPACK, SuperLU, a k-d tree or scikit-learn's compiled search.
"""

import argparse
import contextlib
import io
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from statistics import geometric_mean
from typing import Any, NamedTuple

import numpy as np
import psutil
from sklearn import decomposition, manifold, neighbors
from sklearn.datasets import make_swiss_roll
from threadpoolctl import threadpool_limits

from zhou_ch10 import LLE, MDS, NCA, PCA, Isomap, KernelPCA, KNNClassifier
from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods.knn import leave_one_out_errors
from zhou_ch10.methods.quality import distance_error

Shape = tuple[int, ...]
SHAPES = [(300, 3), (1000, 3), (5000, 3), (300, 64), (1000, 64), (5000, 64), (300, 2000)]
TABLES = [(20_000, 90), (5000, 200), (1300, 80, 3)]  # the third number is the rank
LANDMARKS = 50
LEAST_SECONDS = 0.4  # of repeats: long enough for the last job's BLAS threads to go to sleep
LONG_SECONDS = 5  # a run this long in matrix routines is timed while its memory is traced


class Data(NamedTuple):
    X: Matrix
    y: Vector
    flat: Matrix  # the true coordinates of X on the sheet
    new_X: Matrix
    new_y: Vector


def make_data(m: int, d: int, *, seed: int) -> Data:
    """A Swiss roll in two striped classes; past three features, bent into d noisy dimensions."""
    rng = np.random.default_rng(seed)
    X, t = make_swiss_roll(m + m // 4, random_state=seed)
    flat = np.column_stack([(t * np.hypot(1, t) + np.arcsinh(t)) / 2, X[:, 1]])
    y = ((flat[:, 0] + rng.normal(0, 2, len(t))) // 15 % 2).astype(int)
    X, flat = (X - X.mean(axis=0)) / X.std(), flat / X.std()
    if d > 3:
        X = np.sin(X @ rng.normal(0, 0.6, (3, d)) + rng.uniform(0, 2 * np.pi, d))
        X += rng.normal(0, 0.05, X.shape)
    return Data(X[:m], y[:m], flat[:m], X[m:], y[m:])


def make_table(m: int, d: int, rank: int | None = None, *, seed: int) -> Data:
    """An ordinary table: correlated, off-centre features. It has no classes and no sheet."""
    rng = np.random.default_rng(seed)
    rank = d if rank is None else rank
    factors = rng.normal(size=(m + m // 4, rank)) / np.arange(1, rank + 1) ** 0.5
    X = factors @ rng.normal(size=(rank, d)) + rng.normal(0, 5, d)
    return Data(X[:m], np.zeros(m), X[:m], X[m:], np.zeros(m // 4))


Job = Callable[[Data], Any]
Clock = Callable[[], float]


def embed(estimator: Any) -> Job:
    return lambda data: np.vstack(
        [estimator.fit_transform(data.X), estimator.transform(data.new_X)]
    )


def classify(estimator: Any) -> Job:
    return lambda data: estimator.fit(data.X, data.y).predict(data.new_X)


def learn_metric(estimator: Any) -> Job:
    return lambda data: estimator.fit(data.X, data.y).transform(np.vstack([data.X, data.new_X]))


def loop_over_k(data: Data) -> Vector:
    """With no queries, scikit-learn leaves each sample out of its own vote."""
    models = (neighbors.KNeighborsClassifier(k).fit(data.X, data.y) for k in range(1, 51))
    return np.array([np.mean(model.predict(None) != data.y) for model in models])


def same_up_to_sign(ours: Matrix, theirs: Matrix, data: Data) -> None:
    signs = np.sign(np.sum(ours * theirs, axis=0))
    np.testing.assert_allclose(ours * signs, theirs, atol=1e-4 * np.abs(theirs).max())


def same(ours: Vector, theirs: Vector, data: Data) -> None:
    np.testing.assert_array_equal(ours, theirs)


def same_for_odd_k(ours: Vector, theirs: Vector, data: Data) -> None:
    """An even k can tie, and the two break ties differently."""
    same(ours[::2], theirs[::2], data)


def distance_errors(ours: Matrix, theirs: Matrix, data: Data) -> list[float]:
    return [distance_error(Z[: len(data.X)], data.flat) for Z in (ours, theirs)]


def accuracies(ours: Matrix, theirs: Matrix, data: Data) -> list[float]:
    m = len(data.X)
    return [KNNClassifier(1).fit(Z[:m], data.y).score(Z[m:], data.new_y) for Z in (ours, theirs)]


class Race(NamedTuple):
    target: float
    ours: Job
    theirs: Job
    compare: Callable[[Any, Any, Data], list[float] | None] = same_up_to_sign
    score: str = ""  # what `compare` returns for each side, where the answers cannot be equal
    shapes: Sequence[Shape] = SHAPES
    usual_size: int = 1000
    make: Callable[..., Data] = make_data
    usual_features: int = 3
    python_loops: bool = False  # tracing slows these, so a traced run is never the timed one


RACES = {
    "MDS": Race(
        10,
        lambda data: MDS().fit_transform(data.X),
        lambda data: manifold.ClassicalMDS().fit_transform(data.X),
    ),
    "LLE": Race(
        3, embed(LLE()), embed(manifold.LocallyLinearEmbedding(n_neighbors=10)), python_loops=True
    ),
    "PCA": Race(2, embed(PCA()), embed(decomposition.PCA(2))),
    "PCA-tables": Race(
        0.8,
        embed(PCA(15)),
        embed(decomposition.PCA(15)),
        shapes=TABLES,
        make=make_table,
        usual_features=90,
    ),
    "NCA": Race(
        2,
        learn_metric(NCA(2)),
        learn_metric(neighbors.NeighborhoodComponentsAnalysis(2)),
        accuracies,
        "held-out 1NN accuracy",
        usual_size=500,
    ),
    "KernelPCA": Race(1.5, embed(KernelPCA()), embed(decomposition.KernelPCA(2, kernel="rbf"))),
    "Isomap": Race(1.3, embed(Isomap()), embed(manifold.Isomap(n_neighbors=10))),
    "landmarks": Race(
        20,
        embed(Isomap(n_landmarks=LANDMARKS)),
        embed(manifold.Isomap(n_neighbors=10)),
        distance_errors,
        "distance error",
        [(5000, 3)],
        10_000,
    ),
    "kNN": Race(1.2, classify(KNNClassifier()), classify(neighbors.KNeighborsClassifier()), same),
    "leave-one-out": Race(
        20,
        lambda data: leave_one_out_errors(data.X, data.y, 50),
        loop_over_k,
        same_for_odd_k,
        python_loops=True,
    ),
}


class Run(NamedTuple):
    answer: Any
    seconds: float
    peak_bytes: int


def timed(job: Job, data: Data, clock: Clock) -> tuple[Any, float]:
    with contextlib.redirect_stdout(io.StringIO()):  # no progress bars in the table
        start = clock()
        return job(data), clock() - start


def measure(job: Job, data: Data, clock: Clock, python_loops: bool = False) -> Run:
    tracemalloc.start()
    answer, seconds = timed(job, data, clock)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    times = [seconds] if seconds > LONG_SECONDS and not python_loops else []
    while sum(times) < LEAST_SECONDS or (len(times) < 3 and sum(times) < 2):
        times.append(timed(job, data, clock)[1])
    return Run(answer, min(times), peak_bytes)


def describe(m: int, d: int, rank: int | None = None) -> str:
    return f"{m}×{d}" if rank is None else f"{m}×{d} of rank {rank}"


def table_row(name: str, seed: int, clock: Clock, verbose: bool) -> str:
    race = RACES[name]
    speed, memory, scores = {}, {}, []
    for sizes in race.shapes:
        data, shape = race.make(*sizes, seed=seed), describe(*sizes)
        ours, theirs = (
            measure(job, data, clock, race.python_loops) for job in (race.ours, race.theirs)
        )
        scores.append(race.compare(ours.answer, theirs.answer, data))
        speed[shape] = theirs.seconds / ours.seconds
        memory[shape] = ours.peak_bytes, theirs.peak_bytes
        if verbose:
            print(
                f"  {name} {shape}: {1e3 * ours.seconds:.2f} against {1e3 * theirs.seconds:.2f} ms "
                f"({speed[shape]:.1f}×), {ours.peak_bytes / 1e6:.2f} against "
                f"{theirs.peak_bytes / 1e6:.2f} MB"
            )
    usual, large = (
        measure(race.ours, race.make(n * race.usual_size, race.usual_features, seed=seed), clock)
        for n in (1, 10)
    )
    mean, slowest = geometric_mean(speed.values()), min(speed, key=speed.__getitem__)
    largest = max(memory, key=lambda shape: memory[shape][0] - memory[shape][1])
    answers = "equal"
    if race.score:
        answers = "{} {:.3f} against {:.3f}".format(race.score, *np.mean(np.array(scores), axis=0))
    cells = [
        name,
        f"{mean:.2f}×",
        f"{speed[slowest]:.2f}× ({slowest})",
        f"{race.target:g}×, {'met' if mean >= race.target and speed[slowest] >= 0.8 else 'missed'}",
        f"{geometric_mean(a / b for a, b in memory.values()):.2f}×; "
        f"{memory[largest][0] / 1e6:.1f} against {memory[largest][1] / 1e6:.1f} MB ({largest})",
        f"{large.seconds / usual.seconds:.0f}×, {large.peak_bytes / usual.peak_bytes:.0f}× "
        f"({large.peak_bytes / 1e6:.1f} MB at {10 * race.usual_size:,})",
        answers,
    ]
    return f"| {' | '.join(cells)} |"


def whole_process_memory(m: int) -> str:
    """Everything that a fresh Python holds while it embeds m points, sampled every 5 ms."""
    code = (
        "from zhou_ch10 import Isomap; from zhou_ch10.data.shapes import swiss_roll; "
        f"Isomap(n_landmarks={LANDMARKS}).fit(swiss_roll({m}).X)"
    )
    process, peak = psutil.Popen([sys.executable, "-c", code], stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):  # on Windows, Python runs in a child
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children()]))
        time.sleep(0.005)
    if process.returncode:
        raise RuntimeError(f"Isomap failed on {m:,} points")
    return (
        f"Isomap with {LANDMARKS} landmarks on {m:,} points: the whole process peaks at "
        f"{peak / 1e9:.2f} GB (target: under 2 GB, {'met' if peak < 2e9 else 'missed'})."
    )


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", help=f"any of {', '.join(RACES)}; by default, all")
    parser.add_argument("--seed", type=int, default=0, help="for other inputs of the same shapes")
    parser.add_argument("--verbose", action="store_true", help="also print each input's figures")
    parser.add_argument(
        "--one-core", action="store_true", help="one thread and CPU time: steady on a busy machine"
    )
    options = parser.parse_args(arguments)
    if unknown := set(options.methods) - set(RACES):
        parser.error(f"no such method: {', '.join(unknown)}")
    print(
        "| Method | Speed-up, geometric mean | Worst input | Target | Peak memory against "
        "scikit-learn's: mean; worst | Time, memory at 10× the samples | Answers |"
    )
    print("|---" * 7 + "|")
    clock = time.process_time if options.one_core else time.perf_counter
    with threadpool_limits(1 if options.one_core else None):
        for name in options.methods or RACES:
            print(table_row(name, options.seed, clock, options.verbose), flush=True)
    if "landmarks" in (options.methods or RACES):
        print(f"\n{whole_process_memory(10 * RACES['landmarks'].usual_size)}")


if __name__ == "__main__":
    main(sys.argv[1:])
