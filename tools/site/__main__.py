"""Build the reading edition, in both languages, from the built notebooks."""

import argparse
import os
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each language has a process of its own

from tools.site.build import SiteError, build_site

parser = argparse.ArgumentParser("python -m tools.site", description=__doc__)
parser.add_argument("DIR", nargs="?", type=Path, default="site", help="default: site")
parser.add_argument("--only", nargs="+", default=(), metavar="LESSON", help="such as 03_mds")
args = parser.parse_args()
try:
    build_site(args.DIR, args.only)
except (SiteError, OSError) as error:
    parser.exit(1, f"{error}\n")
print(f"Open {(args.DIR / 'index.html').resolve().as_uri()}")
