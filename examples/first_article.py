"""Can Semantle be won from nothing but which guess beat which, and with the wrong model?

    python first_article.py [GAME_MODEL [OTHER_MODEL [GAMES]]]

The published experiment scored with google-news and guessed with minilm. With no arguments this needs no download:
the game scores with the built-in vectors, and the other model is a noisy copy of them.
"""

import statistics
import sys

import numpy as np

import hotter

own = hotter.Model(sys.argv[1] if len(sys.argv) > 1 else "builtin")
if len(sys.argv) > 2:
    other = hotter.Model(sys.argv[2])
else:
    vectors = own.to_numpy()
    other = hotter.Model.from_numpy(
        own.words, vectors + np.random.default_rng(0).normal(0, vectors.std(), vectors.shape)
    )
count = int(sys.argv[3]) if len(sys.argv) > 3 else 5

for strategy, model in [("halfspace", own), ("halfspace", other), ("sigmoid", other), ("auto", other)]:
    games = [
        hotter.play("semantle", model=model, game_model=own, strategy=strategy, order_only=True, seed=seed)
        for seed in range(count)
    ]
    wins = [len(game.guesses) for game in games if game.won]
    median = f", in a median of {statistics.median(wins):g} guesses" if wins else ""
    print(f"{strategy:9} with {'its own' if model is own else 'another'} model: won {len(wins)} of {count}{median}")
