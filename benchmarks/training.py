"""Training speed beside gensim, and memory as the corpus grows.

Set NLTK_DATA to a folder with NLTK's Brown, Reuters and Gutenberg corpora. Without it the text is generated.
"""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from gensim.models.word2vec import LineSentence, Word2Vec

from harness import COMMAND, ENVIRONMENT, HOTTER, SCRATCH, Row, hotter, peak_megabytes, seconds

ARCHITECTURES = ["cbow", "skip-gram"]
THREADS = os.cpu_count() or 1


def real_corpus() -> Path | None:
    """A paragraph to a line, already tokenised, so that both trainers see the same words."""
    path = SCRATCH / "brown-reuters-gutenberg.txt"
    if not path.exists() and "NLTK_DATA" in os.environ:
        folder = Path(os.environ["NLTK_DATA"]) / "corpora"
        lines: list[str] = []
        for pattern in ["brown/c[a-r]??", "reuters/t*/*", "gutenberg/*.txt"]:
            files = sorted(folder.glob(pattern))
            if not files:
                raise FileNotFoundError(folder / pattern)
            for file in files:
                text = file.read_text("latin-1").lower()
                untagged = re.sub(r"/\S+", "", text) if pattern.startswith("brown") else text
                lines += (" ".join(re.findall(r"[a-z]+(?:'[a-z]+)?", part)) for part in re.split(r"\n\s*\n", untagged))
        SCRATCH.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"{line}\n" for line in lines if line))
    return path if path.exists() else None


def generated_corpus() -> Path:
    """As many words as the real corpus, drawn by Zipf's law."""
    path = SCRATCH / "generated-text.txt"
    weights = 1 / np.arange(1, 30_001)
    lines = np.random.default_rng(0).choice(len(weights), size=(75_000, 60), p=weights / weights.sum())
    SCRATCH.mkdir(parents=True, exist_ok=True)
    np.savetxt(path, lines, fmt="w%d")
    return path


def train_ours(corpus: Path, architecture: str, seed: int = 1) -> None:
    """Installs the model `trained`."""
    options = ["--architecture", architecture, "--threads", str(THREADS), "--seed", str(seed)]
    hotter("model", "train", corpus, "--name", "trained", "--replace", "--verbatim", *options)


def train_gensim(corpus: Path, architecture: str, seed: int = 1, in_order: bool = False) -> Word2Vec:
    """`corpus_file` is gensim's fastest way in, with a part of the file for each thread. `sentences` goes in order."""
    source = {"sentences": LineSentence(str(corpus))} if in_order else {"corpus_file": str(corpus)}
    return Word2Vec(**source, sg=architecture == "skip-gram", workers=THREADS, seed=seed)


def training_megabytes(corpus: Path, copies: int) -> float:
    """The minimum count grows with the copies, which keeps the vocabulary the same."""
    options = ["--name", "trained", "--replace", "--verbatim", "--epochs", "1", "--min-count", str(5 * copies)]
    command: list[str | Path] = [HOTTER, "model", "train", *[corpus] * copies, *options]
    peak = 0.0
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        try:
            while True:
                peak = peak_megabytes(child.pid)
                time.sleep(0.002)
        except (ValueError, OSError):
            pass  # A process that has ended reports no memory.
    if child.returncode:
        raise RuntimeError(f"training on {copies} copies of {corpus} failed")
    return peak


def speed_row(corpus: Path, architecture: str) -> Row:
    ours = seconds(partial(train_ours, corpus, architecture))
    peer = seconds(partial(train_gensim, corpus, architecture))
    return Row(
        f"Train {architecture} on {len(corpus.read_text().split()) / 1e6:.1f}M words", COMMAND, ours, peer, "gensim"
    )


def headline() -> Iterator[Row]:
    yield speed_row(real_corpus() or generated_corpus(), "cbow")


def run() -> Iterator[Row]:
    corpus = real_corpus() or generated_corpus()
    millions = len(corpus.read_text().split()) / 1e6
    yield from (speed_row(corpus, architecture) for architecture in ARCHITECTURES)
    for copies in [1, 10]:
        task = f"memory to train on {copies * millions:.1f}M words"
        yield Row(task, COMMAND, training_megabytes(corpus, copies), unit="MB")
