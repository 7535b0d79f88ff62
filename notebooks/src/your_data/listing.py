"""The lines of code that give what the workbench shows."""

import re
from typing import Any

import zhou_ch10

from .study import FOLDS, KNN_NEIGHBOURS, SUPERVISED, Method, Study
from .view import View

MODULES = {"plt": "matplotlib.pyplot", "np": "numpy"}
NAMES = {
    "sklearn.feature_selection": ["r_regression"],
    "sklearn.model_selection": ["GroupKFold", "KFold", "StratifiedKFold", "cross_val_score"],
    "sklearn.pipeline": ["make_pipeline"],
    "sklearn.preprocessing": ["StandardScaler", "scale"],
    "zhou_ch10": zhou_ch10.__all__,
}


def call(name: str, *arguments: str, **options: Any) -> str:
    """A call as code. The `arguments` are code already."""
    keywords = [f"{keyword}={value!r}" for keyword, value in options.items()]
    return f"{name}({', '.join([*arguments, *keywords])})"


def listing(reader: str, reading: str, view: View) -> str:
    """`reading` is the code that sets `data`, by calling `reader`."""
    study, method = view.study, view.found.method
    lines = _fitting(study, method, on_all=len(view.Z) == len(study.X))
    colours = "" if study.classes is None else ", c=np.unique(data.y, return_inverse=True)[1]"
    lines += [*view.pose.code(), f"plt.scatter(Z[:, 0], Z[:, 1]{colours})", 'plt.axis("equal")']
    if reader == "read_table":
        lines.append("correlations = [r_regression(scale(data.X), z) for z in Z.T]")
        lines.append("print(data.feature_names, np.round(correlations, 2), sep='\\n')")
    if study.can_score(method):
        lines += ["", *_scoring(study, method)]
    body = "\n".join(lines)
    return "\n".join([*_imports(f"{reader} {body}"), reading, body])


def _pipeline(method: Method, last_step: str) -> str:
    steps = ["StandardScaler()", last_step] if method.standardise else [last_step]
    return call("make_pipeline", *steps)


def _imports(code: str) -> list[str]:
    """Of the names that `code` uses."""
    words = set(re.findall(r"\w+", code))
    lines = [f"import {module} as {name}" for name, module in MODULES.items() if name in words]
    for module, names in NAMES.items():
        if used := [name for name in names if name in words]:
            lines.append(f"from {module} import {', '.join(used)}")
    return lines


def _fitting(study: Study, method: Method, on_all: bool) -> list[str]:
    estimator = call(method.name, n_components=2, **method.options)
    if study.from_distances:
        return [f"Z = {estimator}.fit_transform(data.D)"]
    lines = [f"model = {_pipeline(method, estimator)}"]
    arrays = ["data.X", "data.y"] if method.name in SUPERVISED else ["data.X"]
    if study.is_subsampled:
        draw = f"np.random.default_rng(0).choice(len(data.X), {len(study.judged)}, replace=False)"
        lines.append(f"subset = np.sort({draw})")
    if on_all:
        return [*lines, f"Z = {call('model.fit_transform', *arrays)}"]
    subsets = [f"{array}[subset]" for array in arrays]
    return [*lines, call("model.fit", *subsets), "Z = model.transform(data.X)"]


def _scoring(study: Study, method: Method) -> list[str]:
    X, y = ("data.X[subset]", "data.y[subset]") if study.is_subsampled else ("data.X", "data.y")
    lines, arguments = [], f"{X}, {y}, cv=folds"
    if study.copies.groups is not None:
        lines.append(f"copies = np.unique({X}, axis=0, return_inverse=True)[1].ravel()")
        arguments += ", groups=copies"
    knn = f"KNNClassifier({KNN_NEIGHBOURS})"
    return [
        *lines,
        f"folds = {type(study.folds).__name__}({FOLDS}, shuffle=True, random_state=0)",
        f"before = cross_val_score({_pipeline(method, knn)}, {arguments}).mean()",
        f"after = cross_val_score(make_pipeline(model, {knn}), {arguments}).mean()",
        'print(f"kNN: {before:.2f} → {after:.2f}")',
    ]
