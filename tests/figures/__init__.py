"""Measures the timed figures of docs/figures.md. `tests/figures/run` starts it."""
