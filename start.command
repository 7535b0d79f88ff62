#!/bin/sh
# Double-click this on macOS to open the lessons.
exec python3 "$(dirname "$0")/start.py" "$@"
