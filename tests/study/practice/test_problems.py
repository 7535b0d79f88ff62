"""What must hold for every kind of problem."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.spatial.distance import mahalanobis

from tests.study.practice.working import every_kind, exactly, model_answers, problems, variant
from tests.study.worked_printout import check_arithmetic
from zhou_ch10 import PCA
from zhou_ch10.language import LANGUAGES, speaking
from zhou_ch10.study import places, worked
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.practice.marking import mark
from zhou_ch10.study.practice.problem import Problem, slip_words, title, words_of_line

CHINESE = re.compile("[\u4e00-\u9fff]")


def rounded(x):
    """To two places, or to three digits if it is small."""
    return f"{x:.2f}" if abs(x) > 0.2 else f"{x:.3g}"


def numbers(problem):
    return repr([np.asarray(value).tolist() for value in vars(problem.sheet).values()])


@every_kind
def test_there_are_over_200_variants_and_a_seed_fixes_one(kind):
    variants = set()
    for seed in range(1000):
        variants.add(numbers(variant(kind, seed)))
        if len(variants) > 200:
            break
    assert len(variants) > 200
    assert numbers(Problem(kind, seed)) in variants


def _by_other_means(kind, s):
    """Some of the lines, from `worked`, an estimator or SciPy."""
    w = KINDS[kind].worked(s).working if KINDS[kind].worked else None
    match kind:
        case "knn_vote":
            return {"distances": w.distances, "label": int(w.result)}
        case "knn_regression":
            return {"distances": w.distances, "prediction": w.result}
        case "kd_tree":
            return {
                "tree": np.add(list(w.nodes), 1),
                "radius": w.distances[w.measured[0]],
                "measured": np.isin(range(7), w.measured),
                "nearest": [w.nearest + 1, w.distances.min()],
            }
        case "neighbourhood":
            return {"k": s.m * s.radius**s.d, "needed": s.m / s.radius ** (s.higher - s.d)}
        case "mds_inner_products":
            return {"means": w.squares.means, "B": w.spectrum.matrix}
        case "mds_coordinates":
            return {"eigenvalues": w.spectrum.values, "B": s.Z.T @ s.Z}
        case "pca_whole":
            z = w.result[:, 0] * np.sign(w.result[:, 0] @ s.z)
            return {"S": w.spectrum.matrix, "z": z, "share": w.kept_shares[0]}
        case "pca_dimension":
            X = np.vstack([np.diag(np.sqrt(s.values / 2)), -np.diag(np.sqrt(s.values / 2))])
            pca = PCA(s.t / 100).fit(X)
            error = np.sum((X - pca.inverse_transform(pca.transform(X))) ** 2)
            return {"kept": len(pca.components_), "error": error}
        case "pca_rebuild":
            pca = PCA(1).fit(np.hstack([s.mean + s.w, s.mean - s.w]).T)
            return {"rebuilt": pca.inverse_transform(pca.transform(s.x.T)).T}
        case "pca_covariance":
            return {"eigenvalues": w.result, "w": w.W[:, 0], "loadings": w.loadings[:, 0]}
        case "kernel_centring":
            return {"K": w.K.table, "centred": w.K.centred}
        case "geodesics":
            assert not w.near.tied
            return {"G": w.G, "D": w.D}
        case "lle_weights":
            w = worked.lle(np.hstack([s.x, s.N]).T, 2, reg=0).working
            return {"w": w.W[0, 1:], "rebuilt": w.local[0].rebuilt[:, None]}
        case "mahalanobis":
            return {"distance": mahalanobis(s.a[:, 0], s.b[:, 0], s.P @ s.P.T)}
        case "nca_votes":
            return {"p": w.result[0, 1:], "correct": w.correct[0]}


@every_kind
def test_the_answers_agree_with_another_computation(kind):
    for problem in problems(kind)[:6]:
        for name, value in _by_other_means(kind, problem.sheet).items():
            np.testing.assert_allclose(getattr(problem.sheet, name), value, atol=1e-7)


@every_kind
@pytest.mark.parametrize("style", [exactly, rounded])
def test_the_model_answer_is_right_exactly_or_rounded(kind, style):
    for problem in problems(kind):
        assert mark(problem, model_answers(problem, style)).right, problem.seed


@every_kind
def test_each_slip_has_its_words(kind):
    for line in KINDS[kind].lines:
        assert set(slip_words(kind, line.name)) == set(line.slips)


@every_kind
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_are_whole_and_the_solution_s_arithmetic_is_true(kind, language):
    problem = problems(kind)[LANGUAGES.index(language)]
    with speaking(language):
        solution = problem.solution
        slips = [words for line in problem.lines for words in slip_words(kind, line.name).values()]
        for text in [title(kind), problem.statement, problem.key, solution, *slips]:
            assert bool(CHINESE.search(text)) == (language == "zh"), text
            assert not re.search(r"\|\||<<|<%|\.result|\d\.0\b(?!\d)|10\^\{-1", text), text
    assert check_arithmetic(SimpleNamespace(_repr_markdown_=lambda: solution))


@every_kind
def test_each_line_links_to_a_step(kind):
    for line in KINDS[kind].lines:
        assert words_of_line(kind, line.name)["step"] in places.headings(KINDS[kind].lesson)


def test_an_unknown_kind_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="pca_whole"):
        Problem("pca", 1)
