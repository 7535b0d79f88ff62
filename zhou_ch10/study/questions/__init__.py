"""Concept questions: `source` reads them, `card` makes their HTML, and `widget` joins a kernel."""
