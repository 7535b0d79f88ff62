"""Input checks, and every trick for speed or accuracy. No algorithm needs them to be understood."""
