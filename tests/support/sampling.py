"""A few cases in place of very many."""

from itertools import combinations
from random import Random


def covering_every_pair(sets):
    """A seeded few of the sets, in which every two stipulations that can meet do, and each is also alone."""
    unmet = {pair for each in sets for pair in combinations(each, 2)}
    sample = [each for each in sets if len(each) < 2]
    for each in Random(0).sample(sets, len(sets)):
        if met := unmet.intersection(combinations(each, 2)):
            unmet -= met
            sample.append(each)
    return sample
