"""The Python package, which `benchmarks/run` installs for this area."""

import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import hotter
from generated import LEXICON, other_game
from harness import ENVIRONMENT, PYTHON, Row, seconds

os.environ.update(ENVIRONMENT)


def advise(text: str) -> None:
    game = hotter.Game("semantle")
    game.paste(text)
    game.advice()


def turn(game: hotter.Game, line: str) -> None:
    game.paste(line)
    game.advice()


def advise_on_board(seed: int) -> None:
    hotter.Board.practice(seed).advice()


def game_rows(guesses: int) -> Iterator[Row]:
    lines = other_game(guesses).read_text().splitlines()
    # Turned round each time, so that no work is reused.
    pastes = ["\n".join(lines[at:] + lines[:at]) for at in range(3)]
    yield Row(f"Paste {guesses:,}", PYTHON, statistics.median(seconds(partial(advise, text)) for text in pastes))
    game, earlier = hotter.Game("semantle"), max(guesses - 9, 1)
    game.paste("\n".join(lines[:earlier]))
    turns = [seconds(partial(turn, game, line)) for line in lines[earlier:]]
    yield Row(f"Turn {guesses:,}", PYTHON, statistics.median(turns))


def run() -> Iterator[Row]:
    start = [sys.executable, "-c", "import hotter; hotter.Game('semantle').advice()"]
    yield Row("Start Python, to first advice", PYTHON, seconds(partial(subprocess.run, start, check=True), 5))
    for guesses in (3, 100, 3000):
        yield from game_rows(guesses)
    boards = [seconds(partial(advise_on_board, seed)) for seed in range(9)]
    yield Row("A board, to its advice", PYTHON, statistics.median(boards))
    model = hotter.Model()
    words, vectors = model.words, model.to_numpy()
    yield Row("Nearest ten to 1,000 words", PYTHON, seconds(partial(model.neighbours_of_each, LEXICON[:1000]), 3))
    yield Row(f"{len(words):,} vectors to numpy", PYTHON, seconds(model.to_numpy, 3))
    yield Row(
        f"{len(words):,} vectors from numpy", PYTHON, seconds(partial(hotter.Model.from_numpy, words, vectors), 3)
    )
