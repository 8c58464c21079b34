"""One module for each subcommand of `primeclimb`."""
