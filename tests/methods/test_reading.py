"""What a student reads is what runs, and `help` describes every estimator."""

import inspect
import re
from unittest.mock import patch

import pytest

from tests.methods.cases import sheet
from zhou_ch10 import LLE, MDS, MMC, NCA, PCA, Isomap, KernelPCA, KNNClassifier, KNNRegressor

KINDS = [KNNClassifier, KNNRegressor, MDS, PCA, KernelPCA, Isomap, LLE, NCA, MMC]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind is not KNNRegressor])
def test_an_estimator_runs_the_first_function_of_its_file(kind):
    module, (X, y) = inspect.getmodule(kind), sheet()
    box = re.search(r"^def (\w+)", inspect.getsource(module), re.MULTILINE)[1]
    with patch.object(module, box, wraps=getattr(module, box)) as spy:
        model = kind().fit(X, y)
        if kind is KNNClassifier:
            model.predict(X)
    spy.assert_called_once()


@pytest.mark.parametrize("kind", KINDS)
def test_help_describes_each_parameter_and_only_attributes_that_exist(kind):
    parameters, attributes = inspect.getdoc(kind).split("Attributes\n----------\n")
    assert re.findall(r"^(\w+) :", parameters, re.MULTILINE) == [
        *inspect.signature(kind).parameters
    ]
    model = kind().fit(*sheet())
    assert all(hasattr(model, name) for name in re.findall(r"\b[a-z_]+_\b", attributes))
