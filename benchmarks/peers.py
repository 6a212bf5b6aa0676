"""What hotter is measured against: the published methods in numpy, gensim and faiss. Every one is run in full."""

from functools import cache
from pathlib import Path

import faiss
import numpy as np
from gensim.models import KeyedVectors

from generated import Vectors
from harness import seconds

STEEPNESS = 5
NEIGHBOURS = 10


def new_pairs_seconds(matrix: Vectors, guesses: int) -> float:
    """The published sigmoid update, tuned to weigh only the newest guess's pairs and keep the others' cosines."""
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


class FlatIndex:
    """faiss's exact search, with the index already built."""

    def __init__(self, matrix: Vectors) -> None:
        self.matrix, self.index = matrix, faiss.IndexFlatIP(matrix.shape[1])
        self.index.add(matrix)

    def nearest(self, rows: list[int]) -> list[list[int]]:
        """The rows nearest to each of `rows`, without itself."""
        found: list[list[int]] = self.index.search(self.matrix[rows], NEIGHBOURS + 1)[1][:, 1:].tolist()
        return found
