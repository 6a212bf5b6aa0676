"""The study bench beside the same search in numpy, and neighbour queries beside gensim.

Set CONNECTIONS_ARCHIVES to JSON archives, joined as in PATH. Without it the boards are drawn from common words.
"""

import itertools
import json
import os
import random
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import generated
import numpy as np
from gensim.models import KeyedVectors
from harness import COMMAND, PROTOCOL, SCRATCH, Row, conversation, hotter, peak_megabytes, seconds

BOARDS = 932
WORDS = 1_000_000
QUERIES = generated.LEXICON[300:20_300:100]


def common_words(count: int) -> list[str]:
    return generated.LEXICON[300 : 300 + count]


def archives() -> list[Path]:
    if "CONNECTIONS_ARCHIVES" in os.environ:
        return [Path(name) for name in os.environ["CONNECTIONS_ARCHIVES"].split(os.pathsep)]
    words, draw = common_words(10_000), random.Random(0)
    boards = (draw.sample(words, 16) for _ in range(BOARDS))
    puzzles = [{"answers": [{"level": at, "members": tiles[at::4]} for at in range(4)]} for tiles in boards]
    (SCRATCH / "boards.json").write_text(json.dumps(puzzles))
    return [SCRATCH / "boards.json"]


def bench_rows() -> Iterator[Row]:
    files = archives()
    boards = sum(len(json.loads(file.read_text(encoding="utf-8"))) for file in files)
    out = ["--out", str(SCRATCH / "bench"), "--replace"]
    ours = seconds(lambda: hotter("bench", "connections", *files, "--strategy", "article", *out), 3)
    yield Row(f"bench: the article's four strategies, whole games on {boards} boards, with the report", COMMAND, ours)

    groups = np.array(list(itertools.combinations(range(16), 4)))
    tiles = np.random.default_rng(0).standard_normal((16, 256), dtype=np.float32)

    def first_guess() -> None:
        members = tiles[groups]
        np.linalg.norm(members - members.mean(axis=1, keepdims=True), axis=2).mean(axis=1).argmin()

    ours = seconds(lambda: hotter("bench", "connections", *files, "--strategy", "brute-euclidean", "--json"), 3)
    peer = boards * seconds(first_guess, 50)
    yield Row(f"bench: brute force on {boards} boards", COMMAND, ours, peer, "numpy, first guesses only")


def cluster_rows() -> Iterator[Row]:
    for count in [500, 5000]:
        (SCRATCH / "list.txt").write_text("\n".join(common_words(count)), encoding="utf-8")
        for method in ["kmeans", "equal-kmeans", "hierarchical", "dbscan", "leiden"]:
            ours = seconds(partial(hotter, "words", "cluster", SCRATCH / "list.txt", "--method", method))
            yield Row(f"words cluster, {method}, {count:,} words", COMMAND, ours)


def graph_rows() -> Iterator[Row]:
    for count in [16, 1000, 5000]:
        (SCRATCH / "list.txt").write_text("\n".join(common_words(count)), encoding="utf-8")
        ours = seconds(lambda: hotter("graph", SCRATCH / "list.txt", "--out", SCRATCH / "graph", "--replace"))
        yield Row(f"graph of {count:,} words, with its three files", COMMAND, ours)


def ask_all(neighbours: Callable[[str], list[str]]) -> tuple[float, list[list[str]]]:
    """The median time of a query, once the model is warm, and every answer."""
    neighbours(QUERIES[0])
    times, answers = [], []
    for word in QUERIES:
        started = time.perf_counter()
        answers.append(neighbours(word))
        times.append(time.perf_counter() - started)
    return statistics.median(times), answers


def ask_gensim(path: Path) -> tuple[float, list[list[str]], float]:
    """Runs in its own process. Memory is taken at rest, so that loading does not count against gensim."""
    vectors = KeyedVectors.load_word2vec_format(path, binary=True)
    vectors.fill_norms()
    Path("/proc/self/clear_refs").write_text("5")
    return *ask_all(lambda word: [near for near, _ in vectors.most_similar(word)]), peak_megabytes(os.getpid())


def neighbour_rows() -> Iterator[Row]:
    with conversation("words", "near", "--model", generated.install(WORDS)) as talk:
        ours, our_answers = ask_all(lambda word: [near["word"] for near in talk.say(word)["neighbours"]])
        our_memory = peak_megabytes(talk.child.pid)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        peer, peer_answers, peer_memory = pool.submit(ask_gensim, generated.vector_file(WORDS)).result()
    if our_answers != peer_answers:
        raise RuntimeError("the neighbours differ from gensim's")
    yield Row("words near, 1M × 300, one query", PROTOCOL, ours, peer, "gensim")
    yield Row(f"words near, 1M × 300, memory after {len(QUERIES)}", PROTOCOL, our_memory, peer_memory, "gensim", "MB")


def run() -> Iterator[Row]:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    yield from bench_rows()
    yield from cluster_rows()
    yield from graph_rows()
    yield from neighbour_rows()
