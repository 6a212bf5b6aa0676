"""Checks results against gensim, scikit-learn, networkx and igraph, and prints how far they agree.

python benchmarks/agreement.py study VECTORS.bin    neighbours, analogies, clusters, modularity and GEXF
python benchmarks/agreement.py training             model quality; needs NLTK_DATA, see training.py
"""

import argparse
import csv
import json
import random
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import igraph
import networkx
import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from sklearn.cluster import DBSCAN, AgglomerativeClustering

import training
from harness import SCRATCH, Json, conversation, hotter

LIST_SIZES = [16, 16, 50, 50, 200, 200, 500, 1000]
SEEDS = [1, 2, 3]


class Study:
    """One vector file, as both sides see it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.vectors = KeyedVectors.load_word2vec_format(path, binary=True)
        self.words: list[str] = [word for word in self.vectors.index_to_key if word.isalpha() and word.islower()]
        self.random = random.Random(0)

    def ask(self, *arguments: str | Path) -> Json:
        reply: Json = json.loads(hotter(*arguments, "--model", self.path, "--json"))
        return reply

    def word_lists(self) -> Iterator[tuple[Path, list[str]]]:
        """Neighbourhoods of a few random words, so that there are clusters to find."""
        for size in LIST_SIZES:
            centres = self.random.sample(self.words, 4 + size // 50)
            near = (word for centre in centres for word, _ in self.vectors.most_similar(centre, topn=size // 2))
            distinct = {word.lower(): word for word in near if word.isalpha()}
            # Sixteen words are read as a board, whose tiles are numbered alphabetically.
            words = [distinct[key] for key in sorted(self.random.sample(sorted(distinct), size))]
            (SCRATCH / "words.txt").write_text("\n".join(words))
            yield SCRATCH / "words.txt", words

    def compare(self, task: str, pairs: list[tuple[Json, list[tuple[str, float]]]]) -> None:
        same = sum([row["word"] for row in ours["neighbours"]] == [word for word, _ in peer] for ours, peer in pairs)
        rows = (row for ours, peer in pairs for row in zip(ours["neighbours"], peer, strict=True))
        gap = max(abs(ours["cosine"] - cosine) for ours, (_, cosine) in rows)
        print(f"{task}: {same} of {len(pairs)} lists of ten equal gensim's, in order; cosines within {gap:.1e}")

    def neighbours(self) -> None:
        with conversation("words", "near", "--model", self.path) as talk:
            words = self.random.sample(self.words, 1000)
            self.compare("neighbours", [(talk.say(word), self.vectors.most_similar(word)) for word in words])

    def analogies(self) -> None:
        lines = Path(datapath("questions-words.txt")).read_text().splitlines()
        known = [line.split()[:3] for line in lines if all(word in self.vectors for word in line.split())]
        pairs = [
            (self.ask("words", "analogy", f"{b} - {a} + {c}"), self.vectors.most_similar([b, c], [a]))
            for a, b, c in self.random.sample(known, 300)
        ]
        self.compare("analogies", pairs)

    def clusters(self) -> None:
        agreed: dict[str, list[bool]] = {"hierarchical": [], "dbscan": []}
        for path, words in self.word_lists():
            for metric, radius in [("cosine", 0.5), ("cosine", 0.35), ("euclidean", 0.95)]:
                peers = [(["dbscan", "--radius", str(radius)], DBSCAN(eps=radius, min_samples=3, metric=metric))]
                count = self.random.randint(2, 10)
                for linkage in ["single", "complete", "average"] + ["ward"] * (metric == "euclidean"):
                    options = ["hierarchical", "--linkage", linkage, "--clusters", str(count)]
                    peers.append((options, AgglomerativeClustering(count, metric=metric, linkage=linkage)))
                for options, peer in peers:
                    ours = self.ask("words", "cluster", path, "--distance", metric, "--method", *options)["clusters"]
                    labels = peer.fit_predict(self.vectors[words])
                    theirs = [list(np.array(words)[labels == label]) for label in range(labels.max() + 1)]
                    agreed[options[0]].append(sorted(ours) == sorted(theirs))
        for method, results in agreed.items():
            print(f"{method}: {sum(results)} of {len(results)} clusterings equal scikit-learn's")

    def graphs(self) -> None:
        gaps: list[float] = []
        leads: dict[str, list[float]] = {"louvain": [], "leiden": []}
        for path, words in self.word_lists():
            for method, resolution in [(method, value) for method in leads for value in [0.5, 1.0, 2.0]]:
                options = ["--method", method, "--resolution", str(resolution), "--replace"]
                ours = self.ask("graph", path, *options, "--out", SCRATCH / "graph")
                graph = networkx.read_gexf(SCRATCH / "graph.gexf", relabel=True)
                assert list(graph) == words and all({"color", "position"} <= set(graph.nodes[w]["viz"]) for w in words)
                with (SCRATCH / "graph.csv").open(newline="") as file:
                    matrix = [row[1:] for row in csv.reader(file, delimiter=";")][1:]
                assert np.allclose(np.array(matrix, float), networkx.to_numpy_array(graph))

                theirs = igraph_communities(graph, method, resolution)
                of_ours, of_theirs = (
                    networkx.community.modularity(graph, groups, resolution=resolution)
                    for groups in [ours["communities"], theirs]
                )
                gaps.append(abs(ours["modularity"] - of_ours))
                leads[method].append(of_ours - of_theirs)
        print(f"graphs: networkx read all {len(gaps)} GEXF files; modularity within {max(gaps):.1e}")
        for method, lead in leads.items():
            print(f"{method}: modularity less igraph's: mean {np.mean(lead):+.4f}, least {min(lead):+.4f}")


def igraph_communities(graph: networkx.Graph, method: str, resolution: float) -> list[list[str]]:
    """With igraph's defaults. It draws from Python's `random`."""
    random.seed(0)
    theirs = igraph.Graph.from_networkx(graph, vertex_attr_hashable="word")
    if method == "leiden":
        found = theirs.community_leiden("modularity", weights="weight", resolution=resolution)
    else:
        found = theirs.community_multilevel(weights="weight", resolution=resolution)
    return [theirs.vs[members]["word"] for members in found]


def quality(vectors: KeyedVectors) -> tuple[float, float]:
    """Spearman's correlation on WordSim-353, and the share of Google's analogies answered."""
    similarity = vectors.evaluate_word_pairs(datapath("wordsim353.tsv"))[1].statistic
    return similarity, vectors.evaluate_word_analogies(datapath("questions-words.txt"))[0]


def training_quality() -> None:
    corpus = training.real_corpus()
    if corpus is None:
        raise SystemExit("set NLTK_DATA")
    for architecture in training.ARCHITECTURES:
        scores: dict[str, list[tuple[float, float]]] = defaultdict(list)
        for seed, style in zip(SEEDS, ["binary", "text", "binary"], strict=True):
            training.train_ours(corpus, architecture, seed)
            hotter("model", "export", "trained", SCRATCH / "trained", "--format", style, "--replace")
            ours = KeyedVectors.load_word2vec_format(SCRATCH / "trained", binary=style == "binary")
            scores["hotter"].append(quality(ours))
            for way, in_order in [("corpus_file", False), ("sentences", True)]:
                theirs = training.train_gensim(corpus, architecture, seed, in_order).wv
                assert set(ours.index_to_key) == set(theirs.index_to_key)
                scores[f"gensim {way}"].append(quality(theirs))
        for trainer, runs in scores.items():
            for test, values in zip(["WordSim-353", "analogies"], zip(*runs, strict=True), strict=True):
                spread = f"{min(values):.4f} to {max(values):.4f}"
                print(f"{architecture}, {trainer}, {test}: {statistics.mean(values):.4f} ({spread})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parts = parser.add_subparsers(dest="part", required=True)
    parts.add_parser("study").add_argument("vectors", type=Path, help="a word2vec binary file")
    parts.add_parser("training")
    arguments = parser.parse_args()
    SCRATCH.mkdir(parents=True, exist_ok=True)
    if arguments.part == "training":
        return training_quality()
    study = Study(arguments.vectors)
    for check in [study.neighbours, study.analogies, study.clusters, study.graphs]:
        check()


if __name__ == "__main__":
    main()
