"""Importing, exporting and searching models, beside gensim."""

from collections.abc import Iterator
from functools import partial

from generated import HUGE, LARGE, MODELS, install, library_seconds, store_of, vector_file
from gensim.models import KeyedVectors
from harness import COMMAND, LIBRARY, PROTOCOL, SCRATCH, Row, conversation, hotter, seconds
from peers import gensim_load


def import_row(count: int, text: bool) -> Row:
    path, name = vector_file(count, text), f"words-{count}"
    load, _ = gensim_load(path)
    store_of(name).unlink(missing_ok=True)
    ours = seconds(lambda: hotter("model", "import", path, "--name", name))
    return Row(f"Import {count:,} × 300, {'text' if text else 'binary'}", COMMAND, ours, load, "gensim's load")


def export_rows() -> Iterator[Row]:
    theirs = KeyedVectors.load_word2vec_format(str(vector_file(LARGE)), binary=True)
    for kind, path in (("binary", SCRATCH / "export.bin"), ("text", SCRATCH / "export.txt")):
        peer = seconds(partial(theirs.save_word2vec_format, str(path), binary=kind == "binary"))
        path.unlink()
        ours = seconds(partial(hotter, "model", "export", install(LARGE), path))
        path.unlink()
        yield Row(f"Export {LARGE:,} × 300, {kind}", COMMAND, ours, peer, "gensim")


def search_rows() -> Iterator[Row]:
    for model in MODELS:
        name, (load, query) = model.install(), gensim_load(model.file())
        task, timings = f"Nearest ten, {model.title}", library_seconds(name)
        yield Row(task, LIBRARY, timings["near"], query, "gensim")
        once = seconds(partial(hotter, "words", "near", "river", "--model", name), 5)
        yield Row(task, COMMAND, once, load + query, "with its load")
        with conversation("words", "near", "--model", name) as talk:
            yield Row(task, PROTOCOL, seconds(partial(talk.say, "river"), 21), query, "gensim")
        share = 100 * timings["read"] / timings["near"]
        yield Row(f"Share of memory bandwidth in that scan, {model.title}", LIBRARY, share, unit="%")
        for command in (["similarity", "river", "lake"], ["analogy", "man", "king", "woman"]):
            ours = seconds(partial(hotter, "words", *command, "--model", name), 5)
            yield Row(f"words {command[0]}, {model.title}", COMMAND, ours, load, "gensim's load")


def run() -> Iterator[Row]:
    yield import_row(100_000, text=True)
    yield import_row(LARGE, text=False)
    yield import_row(HUGE, text=False)
    yield from export_rows()
    yield from search_rows()
