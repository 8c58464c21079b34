"""Fair dice and draws from a source of random bytes. The rules themselves hold no randomness."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Sequence, TypeVar

    Option = TypeVar("Option")


class Chance:
    def __init__(self, random_byte: "Callable[[], int]") -> None:
        self._random_byte = random_byte

    def below(self, count: int) -> int:
        """Uniform from 0 to count - 1, for a count of at most 256."""
        if not 1 <= count <= 256:
            raise ValueError("count must be 1 to 256")
        while True:
            byte = self._random_byte()
            # The leftover bytes at the top would favour the low results.
            if byte < 256 - 256 % count:
                return byte % count

    def die(self) -> int:
        return self.below(10) + 1

    def pick(self, options: "Sequence[Option]") -> "Option":
        return options[self.below(len(options))]


def seeded(seed: int) -> Chance:
    """The same dice for the same seed, on every interpreter."""
    state = [seed & 0xFFFFFFFF]

    def random_byte() -> int:
        # A counter through MurmurHash3's finaliser, so neighbouring seeds share nothing.
        mixed = state[0] = (state[0] + 0x9E3779B9) & 0xFFFFFFFF
        mixed = (mixed ^ mixed >> 16) * 0x85EBCA6B & 0xFFFFFFFF
        mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
        return mixed >> 24

    return Chance(random_byte)
