"""The Prime Climb handheld: everything on the board but the rules."""
