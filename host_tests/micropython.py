"""Finds the real MicroPython interpreter for the tests that need it."""

import os
import shutil

import pytest


def micropython_binary() -> str:
    """Its path, from MICROPYTHON or PATH. Without it the test skips, or in CI fails."""
    named = os.environ.get("MICROPYTHON")
    found = shutil.which(named or "micropython")
    if found:
        return found
    if named:
        pytest.fail(f"MICROPYTHON is {named}, which is not a program; correct it or unset it.")
    remedy = (
        "MicroPython is not installed; run `micromamba install -c conda-forge micropython`, "
        "then put it on PATH or set MICROPYTHON to its path."
    )
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(remedy)
    pytest.skip(remedy)
