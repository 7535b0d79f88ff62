"""A lesson's derivations: read from its source, and shown a line at a time."""
