"""Learning: a first game, the colours of numbers and sums, and a learner's answers."""
