"""One module for each screen, loaded when it opens."""
