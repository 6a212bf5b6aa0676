"""Writes vectors.txt, a small frozen copy of all-MiniLM-L6-v2 (sentence-transformers, Apache-2.0).

    hotter model get minilm && hotter model export minilm minilm.txt && python make.py minilm.txt

Each line is a word and its first principal components, a letter each, from a (-12) to y (12).
"""

import itertools
import sys
from pathlib import Path

import numpy as np

FIRST, LAST = 400, 4400
DIMENSIONS = 128


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as export:
        rows = [line.split() for line in itertools.islice(export, FIRST, LAST, 2)]
    rows = [row for row in rows if len(row[0]) > 3 and not row[0].endswith(("s", "ed", "ing", "ly"))]
    vectors = np.array([row[1:] for row in rows], dtype=float)
    vectors -= vectors.mean(axis=0)
    components = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][:DIMENSIONS].T
    levels = np.rint(12 * components / np.abs(components).max(axis=1, keepdims=True)).astype(int)
    spelt = ["".join(chr(ord("m") + level) for level in values) for values in levels]
    lines = [f"{row[0]} {letters}\n" for row, letters in zip(rows, spelt, strict=True)]
    Path(__file__).with_name("vectors.txt").write_text("".join(lines))


if __name__ == "__main__":
    main()
