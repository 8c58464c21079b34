"""Game records: the JSON that `primeclimb replay` reads and answers."""
