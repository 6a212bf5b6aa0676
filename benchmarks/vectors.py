"""Importing, exporting and searching models, beside gensim and faiss."""

from collections.abc import Iterator
from functools import partial

from gensim.models import KeyedVectors

from generated import (
    HUGE,
    LARGE,
    LEXICON,
    MILLION,
    MODELS,
    install,
    library_seconds,
    name_of,
    store_of,
    unit_matrix,
    vector_file,
    words,
)
from harness import COMMAND, LIBRARY, PROTOCOL, SCRATCH, Row, conversation, hotter, peak_megabytes, seconds
from peers import FlatIndex, gensim_load

QUERIES = LEXICON[300:20_300:20]


def import_row(count: int, text: bool) -> Row:
    path, name = vector_file(count, text), name_of(count)
    load, _ = gensim_load(path)
    store_of(name).unlink(missing_ok=True)
    ours = seconds(lambda: hotter("model", "import", path, "--name", name, "--language", "en"))
    return Row(f"Import {count:,} × 300, {'text' if text else 'binary'}", COMMAND, ours, load, "gensim")


def million_rows() -> Iterator[Row]:
    """Both sides have the model open. hotter also reads the words and writes JSON, which is read back here."""
    names, index = words(MILLION), FlatIndex(unit_matrix(MILLION))
    row_of = {word: row for row, word in enumerate(names)}
    rows = [row_of[word] for word in QUERIES]
    with conversation("words", "near", "--model", install(MILLION)) as talk:
        for reply, theirs in zip(talk.say_all(QUERIES), index.nearest(rows), strict=True):
            # Rounding may swap two words at one cosine, so the cosines are compared.
            expected = index.matrix[theirs] @ index.matrix[row_of[reply["query"]]]
            found = index.matrix[[row_of[near["word"]] for near in reply["neighbours"]]]
            if abs(found @ index.matrix[row_of[reply["query"]]] - expected).max() > 1e-6:
                raise RuntimeError(f"the neighbours of {reply['query']} differ from faiss's")
        peers = [
            (seconds(partial(index.nearest, rows[:1]), 9), "faiss"),
            (gensim_load(vector_file(MILLION))[1], "gensim"),
        ]
        yield Row(
            "Nearest ten of a million, one word", PROTOCOL, seconds(partial(talk.say, QUERIES[0]), 9), *min(peers)
        )
        ours, peer = seconds(partial(talk.say_all, QUERIES), 3), seconds(partial(index.nearest, rows), 3)
        yield Row(f"The same for {len(QUERIES):,} words", PROTOCOL, ours, peer, "faiss")
        memory = peak_megabytes(talk.child.pid)
    yield Row("Peak memory for those", PROTOCOL, memory, index.matrix.nbytes / 2**20, "faiss's vectors", "MB")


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


def headline() -> Iterator[Row]:
    yield import_row(MILLION, text=False)
    yield from (row for row in million_rows() if row.unit == "s")


def run() -> Iterator[Row]:
    yield import_row(100_000, text=True)
    yield import_row(LARGE, text=False)
    yield import_row(HUGE, text=False)
    yield from export_rows()
    yield from search_rows()
    yield from million_rows()
