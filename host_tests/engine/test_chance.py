from collections import Counter

import pytest

from primeclimb.chance import Chance, seeded


def chi_squared(counts, cells):
    assert len(counts) == cells
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("count", [1, 2, 3, 10, 23, 24, 28, 129, 256])
def test_every_result_comes_from_as_many_bytes_as_any_other(count):
    chance, results = Chance(iter(range(256)).__next__), Counter()
    with pytest.raises(StopIteration):
        while True:
            results[chance.below(count)] += 1
    assert results == dict.fromkeys(range(count), 256 // count)


def test_seeded_pairs_of_dice_are_uniform():
    chance = seeded(1)
    rolls = Counter((chance.die(), chance.die()) for _ in range(20_000))
    assert {die for roll in rolls for die in roll} == set(range(1, 11))
    assert chi_squared(rolls, 100) < 149  # Fair dice pass 999 times in 1,000.


def test_the_first_die_is_uniform_over_small_seeds():
    assert chi_squared(Counter(seeded(seed).die() for seed in range(2000)), 10) < 28


def test_a_seed_repeats_its_dice_and_its_neighbour_does_not():
    first, again, other = ([c.die() for _ in range(20)] for c in map(seeded, (7, 7, 8)))
    assert first == again != other
