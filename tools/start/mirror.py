"""uv reads none of pip's settings, so pass on those that say how to reach a mirror."""

from __future__ import annotations

import os
import subprocess
from ast import literal_eval
from pathlib import Path

# Each of pip's options, and the variables that take its value.
VARIABLES = {
    "index-url": ["PIP_INDEX_URL", "UV_DEFAULT_INDEX"],
    "trusted-host": ["PIP_TRUSTED_HOST", "UV_INSECURE_HOST"],
    "cert": ["PIP_CERT", "SSL_CERT_FILE"],
    "proxy": ["PIP_PROXY", "HTTP_PROXY", "HTTPS_PROXY"],
}
SECTIONS = ("global", "install", ":env:")  # as in pip, the last wins


def pip_settings(python: Path) -> dict[str, str]:
    """What pip itself makes of its files and variables. Nothing, if this Python has no pip."""
    if not python.exists():
        return {}
    listing = subprocess.run(
        [str(python), "-m", "pip", "config", "list"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
    )
    pairs = [line.partition("=") for line in listing.stdout.splitlines()]
    return {key: literal_eval(value) for key, _, value in pairs if value.startswith(("'", '"'))}


def mirror_settings(pythons: list[Path]) -> dict[str, str]:
    """Variables to add, from the first of `pythons` whose pip has settings. The user's own stay."""
    pip = next(filter(None, map(pip_settings, pythons)), {})
    settings = {
        variable: " ".join(pip[f"{section}.{option}"].splitlines()).strip()
        for section in SECTIONS
        for option, variables in VARIABLES.items()
        for variable in variables
        if f"{section}.{option}" in pip and variable not in os.environ
    }
    if "UV_INDEX_URL" in os.environ:  # the older name, which the newer would override
        settings.pop("UV_DEFAULT_INDEX", None)
    return settings
