"""The game's vocabulary, as small numbers. Verbs and phases are saved, so they never change.

A pawn is numbered 2 * player + side, where side 0 is pawn a and side 1 is pawn b.
"""

GOAL = 101

ADD = 0
SUBTRACT = 1
MULTIPLY = 2
DIVIDE = 3

# Phases.
ROLLING = 0
MOVING = 1
DRAWING = 2
CHOOSING = 3
SWAPPING = 4
STEALING = 5
OVER = 6

# An action is a tuple: one of these verbs, then its arguments.
ROLL = 0  # die, die
USE_DIE = 1  # side, operation, die
USE_KEEPER = 2  # side, operation, number
PLAY_CURSE = 3  # player
PLAY_BLAST = 4  # side
PLAY_HOUSE = 5  # side, card
END = 6
UNDO = 7
DRAW = 8  # card
CHOOSE = 9  # side
SWAP_WITH = 10  # pawn
TAKE = 11  # player, card

# An event is a tuple too.
MOVED = 0  # pawn, from, to
BUMPED = 1  # pawn, from, to
FINISHED = 2  # pawn
DREW = 3  # player, card
NO_EFFECT = 4  # card
SHUFFLED = 5
CURSED = 6  # player
STOLE = 7  # from player, card
WON = 8  # player
NEXT_TURN = 9  # player
MISSED_TURN = 10  # player
TURN_CHANGED = 11  # player, 1 if a house card gave an extra turn or 0 if it took one

# Why an action is illegal. They are negative so that a step gives a number or a reason.
PAST_GOAL = -1
BELOW_ZERO = -2
REMAINDER = -3
UNDER_CURSE = -4
ADD_OR_SUBTRACT_ONLY = -5
PAWN_FINISHED = -6
WRONG_PHASE = -7
NO_SUCH_DIE = -8
DICE_LEFT = -9
NOT_IN_HAND = -10
NOT_IN_PILE = -11
BAD_TARGET = -12
ALREADY_CURSED = -13
NOTHING_TO_UNDO = -14
