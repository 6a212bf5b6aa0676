"""Models and games made up for timing, kept between runs."""

import json
import subprocess
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from gensim.models import KeyedVectors
from numpy.typing import NDArray

from harness import ENVIRONMENT, ROOT, SCRATCH, hotter

DIMS = 300
BLOCK = 10_000
LARGE, MILLION, HUGE = 155_000, 1_000_000, 3_000_000
BUILTIN_FILE = SCRATCH / "builtin.bin"
Vectors = NDArray[np.float32]


def read_builtin() -> KeyedVectors:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    hotter("model", "export", "builtin", BUILTIN_FILE, "--replace")
    return KeyedVectors.load_word2vec_format(str(BUILTIN_FILE), binary=True)


BUILTIN = read_builtin()
LEXICON: list[str] = [word for word in BUILTIN.index_to_key if word.isalpha() and word.isascii()]
# Generated files hold the lexicon's words, so they are made again when it changes.
EDITION = f"{zlib.crc32(' '.join(LEXICON).encode()):08x}"


@cache
def words(count: int) -> list[str]:
    """Like Google News: English words early, and at most 155,000 lower-case words scattered among phrases."""
    plain = min(count, LARGE)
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


def name_of(count: int) -> str:
    return f"words-{count}-{EDITION}"


def vector_file(count: int, text: bool = False) -> Path:
    path = SCRATCH / f"{name_of(count)}.{'txt' if text else 'bin'}"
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
    name = name_of(count)
    if not store_of(name).exists():
        hotter("model", "import", vector_file(count), "--name", name, "--language", "en")
    return name


def store_of(name: str) -> Path:
    return SCRATCH / "home" / "models" / f"{name}.hvs"


class Model(NamedTuple):
    """One of the sizes that every feature is timed at."""

    title: str
    words: int
    is_generated: bool = True

    def install(self) -> str:
        return install(self.words) if self.is_generated else "builtin"

    def file(self) -> Path:
        """The same vectors in word2vec's format, for gensim."""
        return vector_file(self.words) if self.is_generated else BUILTIN_FILE

    def candidates(self) -> Vectors:
        """As many vectors as hotter weighs, so that numpy is not made to scan the phrases too."""
        return unit_matrix(LARGE) if self.is_generated else BUILTIN.vectors


MODELS = [Model("built-in", len(LEXICON), is_generated=False), Model("155,000 words", LARGE), Model("3M words", HUGE)]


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


def library_seconds(subject: str, *files: Path) -> dict[str, float]:
    """What the `timings` example measures, for a model or for `connections`."""
    command: list[str | Path] = [ROOT / "target/release/examples/timings", subject, *files]
    timings: dict[str, float] = json.loads(subprocess.check_output(command, env=ENVIRONMENT))
    return timings
