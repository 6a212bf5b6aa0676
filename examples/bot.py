"""A bot. In place of the referee, ask your own game."""

import hotter

referee, game = hotter.Referee("contexto", secret="harbor"), hotter.Game("contexto")
while guess := game.advice().guess:
    clue = referee.judge(guess)
    print(clue)
    game.paste(clue)
print(game.review())
