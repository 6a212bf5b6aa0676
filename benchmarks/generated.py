"""Models and games made up for timing, kept between runs."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from harness import ROOT, SCRATCH, hotter
from numpy.typing import NDArray

DIMS = 300
BLOCK = 10_000
LEXICON = (ROOT / "crates/lexicon/data/words.txt").read_text().split()
Vectors = NDArray[np.float32]


def words(count: int) -> list[str]:
    """Like Google News: English words early, and at most 155,000 lower-case words scattered among phrases."""
    plain = min(count, 155_000)
    letters = str.maketrans("0123456789", "qxzjkvwyfb")
    lower = LEXICON[:plain] + [f"zz{number}".translate(letters) for number in range(plain - len(LEXICON))]
    every = [f"Some_Phrase_{row}" for row in range(count)]
    for at, word in enumerate(lower):
        every[at + int((count - plain) * (at / plain) ** 3)] = word
    return every


def blocks(count: int) -> Iterator[Vectors]:
    generator = np.random.default_rng(count)
    for start in range(0, count, BLOCK):
        yield generator.standard_normal((min(BLOCK, count - start), DIMS), dtype=np.float32)


def unit_matrix(count: int) -> Vectors:
    matrix = np.concatenate(list(blocks(count)))
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True)
    return matrix


def vector_file(count: int, text: bool = False) -> Path:
    path = SCRATCH / f"words-{count}.{'txt' if text else 'bin'}"
    if not path.exists():
        names, numbers = iter(words(count)), " ".join(["%.5f"] * DIMS)
        with path.with_suffix(".partial").open("wb") as file:
            file.write(f"{count} {DIMS}\n".encode())
            for vector in (vector for block in blocks(count) for vector in block):
                values = f"{numbers % tuple(vector.tolist())}\n".encode() if text else vector.tobytes()
                file.write(next(names).encode() + b" " + values)
        path.with_suffix(".partial").rename(path)
    return path


def install(count: int) -> str:
    name = f"words-{count}"
    hotter("model", "import", vector_file(count), "--name", name, "--replace")
    return name


def secret_of(count: int) -> str:
    """A word whose vector is in the first block."""
    return [word for word in words(count)[:BLOCK] if word.islower()][3000]


def own_game(count: int, guesses: int) -> Path:
    """Guesses scored by the generated model of `count` words."""
    names, block = words(count), next(blocks(count))
    block /= np.linalg.norm(block, axis=1, keepdims=True)
    scores = 100 * block @ block[names.index(secret_of(count))]
    rows = [row for row in range(200, BLOCK) if names[row].islower()][:guesses]
    path = SCRATCH / f"own-{count}-{guesses}.txt"
    path.write_text("".join(f"{names[row]} {scores[row]:.2f}\n" for row in rows))
    return path


def other_game(guesses: int) -> Path:
    """Guesses scored by a model that nobody has, so the search never settles."""
    scores = np.random.default_rng(1).normal(10, 8, guesses)
    path = SCRATCH / f"other-{guesses}.txt"
    path.write_text("".join(f"{word} {score:.2f}\n" for word, score in zip(LEXICON[200:], scores, strict=False)))
    return path


def library_seconds(model: str, games: list[Path]) -> dict[str, float]:
    """From the `timings` example: each game's paste by its path, and `scan` and `read`."""
    store = model if model == "builtin" else str(SCRATCH / "home" / "models" / f"{model}.hvs")
    timings: dict[str, float] = json.loads(
        subprocess.check_output([ROOT / "target/release/examples/timings", store, *games])
    )
    return timings
