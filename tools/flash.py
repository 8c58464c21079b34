#!/usr/bin/env python3
"""`primeclimb flash` as a script: `python tools/flash.py --help`."""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Flashing needs Python 3.10 or newer; get it from python.org.")
    here = Path(__file__).resolve().parent
    # A script's folder comes first on the path, where its modules could hide standard ones.
    sys.path[:] = [str(here.parent)] + [p for p in sys.path if Path(p).resolve() != here]
    sys.exit(import_module(f"{here.name}.cli").main(["flash", *sys.argv[1:]]))
