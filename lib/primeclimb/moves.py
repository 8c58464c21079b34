"""One step of one pawn: the arithmetic and its limits."""

from primeclimb import terms
from primeclimb.factors import divides


def step(number: int, operation: int, amount: int, cursed: int = 0, simple: int = 0) -> int:
    """Where the pawn lands, or the negative reason why it cannot.

    `simple` limits the step to adding and subtracting, as a number keeper is limited.
    """
    if number == terms.GOAL:
        return terms.PAWN_FINISHED
    if simple and operation > terms.SUBTRACT:
        return terms.ADD_OR_SUBTRACT_ONLY
    if operation == terms.SUBTRACT:
        return number - amount if number >= amount else terms.BELOW_ZERO
    if operation == terms.DIVIDE:
        return number // amount if divides(amount, number) else terms.REMAINDER
    if cursed:
        return terms.UNDER_CURSE
    number = number + amount if operation == terms.ADD else number * amount
    return number if number <= terms.GOAL else terms.PAST_GOAL


def die_step(number: int, other: int, operation: int, die: int, cursed: int, simple: int) -> int:
    """As `step`, for a die: one with no step on this pawn or the other stops a pawn on 0."""
    landing = step(number, operation, die, cursed, simple)
    if landing != terms.BELOW_ZERO:
        return landing
    for way in range(4):
        if max(step(number, way, die, cursed, simple), step(other, way, die, cursed, simple)) >= 0:
            return landing
    return 0
