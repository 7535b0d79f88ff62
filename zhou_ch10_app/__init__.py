"""The zhou-ch10 command: starting, doctor, the lecture, papers, homework and the lab."""

import sys

# jsonschema imports this if it can. That takes most of a second, for a format that Jupyter's
# schemas never name.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
