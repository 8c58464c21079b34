"""`python -m tools` is the `primeclimb` command of a checkout."""

import sys

from .cli import main

sys.exit(main())
