"""The guessing games, beside the published methods in numpy."""

import shutil
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from generated import LEXICON, Vectors, install, library_seconds, other_game, own_game, unit_matrix
from harness import SCRATCH, Row, conversation, hotter, peak_megabytes, seconds

STEEPNESS = 5
LARGE, RANKED = 155_000, 30_418


def all_pairs_update(matrix: Vectors, guesses: Vectors) -> None:
    """The published update: one direction for each pair of guesses, against every word."""
    better, worse = np.triu_indices(len(guesses), 1)
    total = np.zeros(len(matrix), np.float32)
    for start in range(0, len(better), 256):
        pairs = slice(start, start + 256)
        total -= np.logaddexp(0, -STEEPNESS * (guesses[better[pairs]] - guesses[worse[pairs]]) @ matrix.T).sum(0)


def new_pairs_update(matrix: Vectors, earlier_cosines: Vectors, guess: Vectors) -> None:
    """The same with only the newest guess's pairs, and the others' cosines kept."""
    np.log1p(np.exp(STEEPNESS * (matrix @ guess - earlier_cosines))).sum(0)


def blocked_neighbours(matrix: Vectors) -> None:
    for start in range(0, len(matrix), 1024):
        np.argpartition(matrix[start : start + 1024] @ matrix.T, -1000, axis=1)


def turn_seconds(lines: list[str], *arguments: str) -> list[float]:
    with conversation(*arguments) as talk:
        talk.say(None)
        return [seconds(partial(talk.say, line)) for line in lines]


def lines_of(game: Path) -> list[str]:
    return game.read_text().splitlines()


def builtin_rows() -> Iterator[Row]:
    games = {guesses: other_game(guesses) for guesses in (3, 100, 1000)}
    yield Row("Start to first advice, built-in model", "command", seconds(lambda: hotter("semantle", "--json"), 21))
    with conversation("semantle", games[3]) as talk:
        talk.say(None)
        yield Row("Peak memory for that", "line protocol", peak_megabytes(talk.child.pid), unit="MB")
    timings = library_seconds("builtin", list(games.values()))
    for guesses, game in games.items():
        task = f"A paste of {guesses:,} guesses, built-in model"
        yield Row(task, "library", timings[str(game)])
        yield Row(task, "command", seconds(partial(hotter, "semantle", game, "--json"), 9))
    turns = turn_seconds(lines_of(games[1000]), "semantle")
    for turn in games:
        yield Row(f"Turn {turn:,}, built-in model", "line protocol", statistics.median(turns[max(turn - 5, 0) : turn]))
    yield Row("Five hints on 100 guesses", "command", seconds(lambda: hotter("semantle", games[100], "--hint=5"), 3))
    yield Row("Review of 100 guesses", "command", seconds(lambda: hotter("semantle", games[100], "--review")))


def large_rows() -> Iterator[Row]:
    model, matrix, lines = install(LARGE), unit_matrix(LARGE), lines_of(other_game(100))
    published = seconds(lambda: all_pairs_update(matrix, matrix[:100]))
    kept = seconds(partial(new_pairs_update, matrix, matrix[:99] @ matrix.T, matrix[99]), 5)
    for strategy in ("auto", "sigmoid"):
        ours = statistics.median(turn_seconds(lines, "semantle", "--model", model, "--strategy", strategy)[-5:])
        task = f"Turn 100 on 155,000 words, {strategy}"
        yield Row(task, "line protocol", ours, published, "the published update in numpy")
        yield Row(task, "line protocol", ours, kept, "numpy, new pairs only")
    for guesses in (3, 100, 1000):
        advise = partial(hotter, "semantle", own_game(LARGE, guesses), "--model", model, "--json")
        yield Row(f"A paste of {guesses:,} guesses, the game's own 155,000 words", "command", seconds(advise, 5))


def rank_rows() -> Iterator[Row]:
    model = install(RANKED)
    shutil.rmtree(SCRATCH / "home" / "cache" / "neighbours", ignore_errors=True)
    ours = seconds(lambda: hotter("proximity", "--model", model, "--json"))
    peer = seconds(partial(blocked_neighbours, unit_matrix(RANKED)))
    yield Row("Neighbour table for 30,418 words", "command", ours, peer, "numpy's blocked product and partition")
    for kind, values in (("cold", ["cold"] * 30), ("ranked", [str(rank) for rank in range(95, 5, -3)])):
        lines = [f"{word} {value}" for word, value in zip(LEXICON[200:], values, strict=False)]
        turns = turn_seconds(lines, "proximity", "--model", model)
        yield Row(f"A {kind} turn with that table, median of 30", "line protocol", statistics.median(turns))
        yield Row(f"A {kind} turn with that table, the slowest", "line protocol", max(turns))


def run() -> Iterator[Row]:
    yield from builtin_rows()
    yield from large_rows()
    yield from rank_rows()
