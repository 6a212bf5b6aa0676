"""What hotter is measured against: the published methods in numpy, and gensim."""

from functools import cache
from pathlib import Path

import numpy as np
from generated import Vectors
from gensim.models import KeyedVectors
from harness import seconds

STEEPNESS = 5
PAIRS_AT_ONCE = 256
# All 499,500 pairs of 1,000 guesses would take most of an hour, so this many are timed and the rest scaled.
PAIRS_TIMED = 1024


def sigmoid_seconds(matrix: Vectors, guesses: int) -> float:
    """The published update: one direction for each pair of guesses, against every word, then a draw."""
    better, worse = np.triu_indices(guesses, 1)
    timed = min(len(better), PAIRS_TIMED)

    def update() -> None:
        total = np.zeros(len(matrix), np.float32)
        for start in range(0, timed, PAIRS_AT_ONCE):
            pairs = slice(start, start + PAIRS_AT_ONCE)
            total -= np.logaddexp(0, -STEEPNESS * (matrix[better[pairs]] - matrix[worse[pairs]]) @ matrix.T).sum(0)
        weights = np.exp(total.astype(np.float64) - total.max())
        np.random.default_rng().choice(len(weights), p=weights / weights.sum())

    return seconds(update, 5 if timed < PAIRS_AT_ONCE else 1) * len(better) / timed


def new_pairs_seconds(matrix: Vectors, guesses: int) -> float:
    """A tuned update that is not published: only the newest guess's pairs, with the others' cosines kept."""
    earlier = matrix[: guesses - 1] @ matrix.T
    return seconds(lambda: np.log1p(np.exp(STEEPNESS * (matrix @ matrix[guesses - 1] - earlier))).sum(0), 5)


def trilateration_seconds(matrix: Vectors, guesses: int) -> float:
    """Keeps the words at the right distance from each guess in turn."""
    scores = matrix[:guesses] @ matrix[-1]

    def narrow() -> None:
        kept = matrix
        for guess, score in zip(matrix, scores, strict=False):
            kept = kept[np.abs(kept @ guess - score) < 6e-5]
        assert len(kept) == 1

    return seconds(narrow, 5)


def neighbour_table_seconds(matrix: Vectors) -> float:
    def build() -> None:
        for start in range(0, len(matrix), 1024):
            np.argpartition(matrix[start : start + 1024] @ matrix.T, -1000, axis=1)

    return seconds(build)


@cache
def gensim_load(path: Path) -> tuple[float, float]:
    """The seconds to load a file, and then to find a word's nearest ten."""
    loaded: list[KeyedVectors] = []
    load = seconds(lambda: loaded.append(KeyedVectors.load_word2vec_format(str(path), binary=path.suffix == ".bin")))
    loaded[0].most_similar(0)
    return load, seconds(lambda: loaded[0].most_similar(0), 9)
