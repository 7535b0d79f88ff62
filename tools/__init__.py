"""Building, benchmarks and exports. Run each as `python -m tools.NAME`."""

import zhou_ch10_app  # noqa: F401  (first, since it makes nbformat quick to import)
