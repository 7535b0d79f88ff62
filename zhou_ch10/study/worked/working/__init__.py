"""Every intermediate value of each hand solution, as NumPy arrays, with no word of the wording.

Samples are in rows and counted from 0, as everywhere in the package.
"""
