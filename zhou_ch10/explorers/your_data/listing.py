"""The lines of code that give what the workbench shows."""

from typing import Any

from zhou_ch10.explorers.your_data.study import FOLDS, KNN_NEIGHBOURS, SUPERVISED, Method, Study


def call(name: str, *arguments: str, **options: Any) -> str:
    """A call as code. The `arguments` are code already."""
    keywords = [f"{keyword}={value!r}" for keyword, value in options.items()]
    return f"{name}({', '.join([*arguments, *keywords])})"


def listing(reader: str, reading: str, study: Study, method: Method) -> str:
    """`reading` is the code that sets `data`, by calling `reader`."""
    lines = [*_imports(reader, study, method), reading, *_fitting(study, method)]
    if study.can_score(method):
        lines += ["", *_scoring(study, method)]
    return "\n".join(lines)


def _pipeline(method: Method, last_step: str) -> str:
    steps = ["StandardScaler()", last_step] if method.standardise else [last_step]
    return call("make_pipeline", *steps)


def _imports(reader: str, study: Study, method: Method) -> list[str]:
    scoring = study.can_score(method)
    lines = []
    if study.is_subsampled or (scoring and study.copies.groups is not None):
        lines.append("import numpy as np")
    if scoring:
        folds = type(study.folds).__name__
        lines.append(f"from sklearn.model_selection import {folds}, cross_val_score")
    lines.append("from sklearn.pipeline import make_pipeline")
    if method.standardise:
        lines.append("from sklearn.preprocessing import StandardScaler")
    ours = [method.name, "KNNClassifier", reader] if scoring else [method.name, reader]
    return [*lines, f"from zhou_ch10 import {', '.join(ours)}"]


def _fitting(study: Study, method: Method) -> list[str]:
    lines = [f"model = {_pipeline(method, call(method.name, n_components=2, **method.options))}"]
    arrays = ["data.D" if study.from_distances else "data.X"]
    if method.name in SUPERVISED:
        arrays.append("data.y")
    if study.is_subsampled:
        draw = f"np.random.default_rng(0).choice(len(data.X), {len(study.judged)}, replace=False)"
        lines.append(f"subset = np.sort({draw})")
    if len(study.shown(method)) < len(study.X):
        lines.append(call("model.fit", *(f"{array}[subset]" for array in arrays)))
        lines.append("Z = model.transform(data.X)")
    else:
        lines.append(f"Z = {call('model.fit_transform', *arrays)}")
    return lines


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
    ]
