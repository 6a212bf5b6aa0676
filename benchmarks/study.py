"""The study bench beside the same search in numpy, clusters and graphs.

Set CONNECTIONS_ARCHIVES to JSON archives, joined as in PATH. Without it the boards are drawn from common words.
"""

import itertools
import json
import os
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

import generated
from harness import COMMAND, SCRATCH, Row, hotter, seconds

BOARDS = 932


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
    every_board = np.random.default_rng(0).standard_normal(
        (boards, 16, generated.BUILTIN.vector_size), dtype=np.float32
    )

    def first_guesses() -> None:
        for tiles in every_board:
            members = tiles[groups]
            np.linalg.norm(members - members.mean(axis=1, keepdims=True), axis=2).mean(axis=1).argmin()

    ours = seconds(lambda: hotter("bench", "connections", *files, "--strategy", "brute-euclidean", "--json"), 3)
    peer = seconds(first_guesses)
    yield Row(f"bench: brute force on {boards} boards", COMMAND, ours, peer, "numpy, first guesses only")


def cluster_rows() -> Iterator[Row]:
    for count in [500, 5000]:
        (SCRATCH / "list.txt").write_text("\n".join(common_words(count)), encoding="utf-8")
        for method in ["kmeans", "equal-kmeans", "hierarchical", "dbscan", "leiden"]:
            ours = seconds(partial(hotter, "words", "cluster", SCRATCH / "list.txt", "--method", method))
            yield Row(f"words cluster, {method}, {count:,} words", COMMAND, ours)


def graph_row(count: int) -> Row:
    (SCRATCH / "list.txt").write_text("\n".join(common_words(count)), encoding="utf-8")
    ours = seconds(lambda: hotter("graph", SCRATCH / "list.txt", "--out", SCRATCH / "graph", "--replace"), 3)
    return Row(f"Graph of {count:,} words", COMMAND, ours)


def headline() -> Iterator[Row]:
    yield graph_row(1000)


def run() -> Iterator[Row]:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    yield from bench_rows()
    yield from cluster_rows()
    yield from map(graph_row, [16, 1000, 5000])
