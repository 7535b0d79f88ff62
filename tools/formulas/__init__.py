"""Evaluates the LaTeX that the lessons print. docs/checking-formulas.md says how to use it."""

from tools.formulas.notation import Each, Of, Optimum

__all__ = ["Each", "Of", "Optimum"]
