from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from . import _native
from ._errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Neighbours = list[tuple[str, float]]


class Model:
    """Words and their vectors: "builtin", an installed model's name, or the path of a vector file.

    `language` chooses among the built-in tables. A word that the model lacks raises KeyError.
    """

    def __init__(self, model: str | os.PathLike[str] = "builtin", language: str = "en") -> None:
        self._native = _native.Model(os.fspath(model), language)

    @classmethod
    def from_numpy(cls, words: Sequence[str], vectors: ArrayLike) -> Model:
        """A model in memory, with a row of `vectors` for each word. Repeats and zero vectors are left out."""
        rows = _rows(vectors)
        if len(rows) != len(words):
            raise InputError(f"there are {len(words)} words but {len(rows)} vectors")
        model = cls.__new__(cls)
        model._native = _native.Model.from_rows(list(words), rows.tobytes())
        return model

    def to_numpy(self, words: Iterable[str] | None = None) -> NDArray[np.float32]:
        """A row for each of `words`, or for every word, at the length that it had in its source."""
        import numpy as np

        data = self._native.vectors(None if words is None else listed(words))
        return np.frombuffer(data, np.float32).reshape(-1, self.dims)

    @property
    def words(self) -> list[str]:
        return self._native.words()

    @property
    def dims(self) -> int:
        return self._native.shape[1]

    @property
    def language(self) -> str | None:
        """None for a language that hotter has no pack for."""
        return self._native.language

    def similarity(self, first: str, second: str) -> float:
        """The cosine."""
        return self._native.similarity(first, second)

    def neighbours(self, query: str | ArrayLike, count: int = 10) -> Neighbours:
        """The nearest words to a word or a vector, with their cosines."""
        import numpy as np

        return self.neighbours_of_each([query] if isinstance(query, str) else np.asarray(query)[None], count)[0]

    def neighbours_of_each(self, queries: Sequence[str] | ArrayLike, count: int = 10) -> list[Neighbours]:
        """The same for many words, or the rows of an array, in far less time than one by one."""
        if isinstance(queries, Sequence) and all(isinstance(query, str) for query in queries):
            return self._native.near_words(listed(queries), count)  # type: ignore[arg-type]
        rows = _rows(queries)
        if rows.shape[1] != self.dims:
            raise InputError(f"this model's vectors have {self.dims} values, not {rows.shape[1]}")
        return self._native.near_vectors(rows.tobytes(), count)

    def __getitem__(self, word: str) -> NDArray[np.float32]:
        return self.to_numpy([word]).ravel()

    def __contains__(self, word: str) -> bool:
        return self._native.has(word)

    def __len__(self) -> int:
        return self._native.shape[0]

    def __repr__(self) -> str:
        return f"<Model {self._native.name!r}: {len(self):,} words, {self.dims} dimensions>"


ModelChoice = Model | str | os.PathLike[str] | None


def key_of(model: ModelChoice) -> str | None:
    """What a request calls a model."""
    return model._native.key if isinstance(model, Model) else None if model is None else os.fspath(model)


def listed(words: Iterable[str]) -> list[str]:
    if isinstance(words, str):
        raise InputError(f"give a list of words, not the one string {words!r}")
    return list(words)


def _rows(vectors: ArrayLike) -> NDArray[np.float32]:
    import numpy as np

    rows = np.asarray(vectors, np.float32)
    if rows.ndim != 2 or not np.isfinite(rows).all():
        raise InputError("vectors must be the rows of a 2-D array of finite numbers")
    return rows
