"""The parts of `primeclimb check`: reading a move, searching with house cards, and words."""
