"""Lets go of code. The heap cannot hold the whole firmware, so a screen leaves when it closes."""

import gc
import sys

# The rules stay once loaded: nearly every screen wants them, and a game holds on to them anyway.
_RULES = "terms masks factors moves cards rules position legality game session"
_STAYING = ["primeclimb." + name for name in _RULES.split()]


def load_ahead() -> bool:
    """Load one module of the rules, in time that nobody is using. False if all are there."""
    for name in _STAYING:
        if name not in sys.modules:
            __import__(name)
            return True
    return False


def loaded() -> list[str]:
    return list(sys.modules)


def unload_all_but(kept: list[str]) -> None:
    for name in loaded():
        package, _, child = name.rpartition(".")
        ours = name.startswith("handheld.") or name.startswith("primeclimb.")
        if ours and name not in kept and name not in _STAYING:
            del sys.modules[name]
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
    gc.collect()
