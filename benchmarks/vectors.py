"""Importing, opening and scanning models, beside gensim."""

import json
from collections.abc import Iterator
from functools import partial

from generated import library_seconds, other_game, own_game, secret_of, vector_file
from gensim.models import KeyedVectors
from harness import Row, hotter, seconds

HUGE = 3_000_000


def import_row(count: int, text: bool) -> Row:
    path = vector_file(count, text)
    load = seconds(lambda: KeyedVectors.load_word2vec_format(str(path), binary=not text))
    ours = seconds(lambda: hotter("model", "import", path, "--name", f"words-{count}", "--replace"))
    return Row(f"Import {count:,} × 300, {'text' if text else 'binary'}", "command", ours, load, "gensim's load")


def run() -> Iterator[Row]:
    yield import_row(100_000, text=True)
    yield import_row(155_000, text=False)
    yield (huge := import_row(HUGE, text=False))

    model, games = f"words-{HUGE}", {guesses: own_game(HUGE, guesses) for guesses in (3, 100, 1000)}
    for guesses, game in games.items():
        advise = partial(hotter, "semantle", game, "--model", model, "--json")
        assert json.loads(advise())["guess"] == secret_of(HUGE)
        yield Row(
            f"Open 3M words and solve {guesses:,} clues", "command", seconds(advise, 5), huge.peer, "gensim's load"
        )

    timings = library_seconds(model, [games[3], other := other_game(100)])
    yield Row("3 clues on 3M words, once open", "library", timings[str(games[3])])
    yield Row("100 clues from another model on 3M words", "library", timings[str(other)])
    yield Row("Scan 3M × 300 for the nearest ten", "library", timings["scan"], timings["read"], "reading as many bytes")
    hotter("model", "remove", model)
