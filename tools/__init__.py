"""Everything that runs on a computer and never on the board."""
