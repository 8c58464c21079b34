"""Every Learn screen, then a learner's answers in a game."""

FIRST_GAME = "a right up a  a y down x right a  a left b up x right a a a  a x up right y right"
