"""The environment in which the build runs a notebook, and the tests run it again."""

RUN_SETTINGS = {
    # t-SNE's picture changes with the order of its sums, and test workers already fill the cores.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "TQDM_DISABLE": "1",
}
