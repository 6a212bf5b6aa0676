"""Run against an installed wheel, from outside the checkout."""

import _thread
import json
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import hotter

SEA = "boat 23\nship 35\nriver 57\ncity 103\ntable 12707"
WORDS, VECTORS = ["river", "sea", "lake", "piano"], [[3, 4, 0], [1, 2, 2], [0, 4, 3], [0, 0, 1]]


def command(*arguments, text=""):
    line = [sys.executable, "-m", "hotter", *arguments]
    return subprocess.run(line, input=text, capture_output=True, text=True, check=False)


def test_advice_and_hints_are_the_commands():
    game = hotter.Game("contexto")
    assert game.paste(SEA) == []
    expected = json.loads(command("contexto", "--json", text=SEA).stdout)
    assert (game.advice().guess, game.advice().remaining) == (expected["guess"], expected["remaining"])
    hints = json.loads(command("contexto", "--json", "--hint=3", text=SEA).stdout)["hints"]
    assert [hint.text for hint in game.hints(3)] == [hint["text"] for hint in hints]
    assert expected["guess"] in repr(game.advice())


def test_the_command_keeps_its_exit_codes_and_carries_the_notices():
    assert [command(*words, text="prose").returncode for words in (["--version"], ["semantle"], ["x"])] == [0, 1, 2]
    assert "WordNet" in command("notices").stdout


def test_a_game_is_saved_and_undone(tmp_path):
    game = hotter.Game("cemantix")
    game.paste("rivière 21,55\nbateau 40,10\nmaison 3,20")
    game.save(tmp_path / "game.json")
    loaded = hotter.Game.load(tmp_path / "game.json")
    assert loaded.advice() == game.advice() and loaded.advice().language == "fr"
    loaded.remove("maison")
    assert len(loaded.guesses) == 2
    loaded.undo()
    assert loaded.guesses == game.guesses


def test_a_referee_is_beaten_and_the_game_reviewed():
    referee, game = hotter.Referee("semantle", seed=3), hotter.Game("semantle")
    while guess := game.advice().guess:
        game.paste(referee.judge(guess))
    assert game.review().secret == referee.secret == hotter.play("semantle", seed=3).secret
    assert referee.judge(referee.secret).won and referee.judge("xqzxq").refused


def test_an_array_is_a_model():
    model = hotter.Model.from_numpy(WORDS, VECTORS)
    assert np.allclose(model.to_numpy(), VECTORS, atol=1e-6) and model.words == WORDS
    assert model.neighbours("river", 1) == [("sea", pytest.approx(11 / 15))]
    assert [found[0][0] for found in model.neighbours_of_each(np.array(VECTORS * 2))] == WORDS * 2
    game = hotter.Game("semantle", model=hotter.Model.from_numpy(WORDS, VECTORS))
    game.paste("river 64.00")
    assert game.advice().guess == "lake"


def test_a_vector_file_is_read_again_when_it_changes(tmp_path):
    for word in ["lake", "lagoon"]:
        (tmp_path / "tiny.txt").write_text(f"river 3 4 0\nsea 1 2 2\n{word} 0 4 3\n")
        game = hotter.Game("semantle", model=tmp_path / "tiny.txt")
        game.paste("river 64.00")
        assert game.advice().guess == word


def test_a_board_is_played(tmp_path):
    referee = hotter.Board.practice(0)
    board = hotter.Board(referee.tiles)
    guess = board.advice().guess
    assert board.odds(guess).correct == pytest.approx(board.advice().probability)
    board.record(guess, referee.guess(guess))
    board.save(tmp_path / "board.json")
    assert hotter.Board.load(tmp_path / "board.json").tiles == referee.tiles
    assert len(board.hints(2)) == 2 and len(board.review().turns) == 1
    board.undo()
    assert len(board.tiles) == 16


@pytest.mark.parametrize(
    "error, cause, work",
    [
        (hotter.InputError, "wordle", lambda: hotter.Game("wordle")),
        (hotter.InputError, "found no", lambda: hotter.Game("semantle").paste("prose")),
        (hotter.ModelError, "absent", lambda: hotter.Game("semantle", model="absent")),
        (hotter.InputError, "found 2 tiles", lambda: hotter.Board("A, B")),
        (hotter.InputError, "4 words but 1", lambda: hotter.Model.from_numpy(WORDS, [[1.0]])),
        (hotter.InputError, "not 2", lambda: hotter.Model().neighbours([1.0, 2.0])),
        (KeyError, "xqzxq", lambda: hotter.Model()["xqzxq"]),
    ],
)
def test_a_fault_is_an_exception_that_names_its_cause(error, cause, work):
    with pytest.raises(error, match=cause):
        work()


def test_another_thread_can_run_and_interrupt_long_work():
    model = hotter.Model()
    queries = model.words * 20
    # A shell's background job starts with interrupts ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer needs the GIL, and unless the search then stopped it would outlast the test run.
    threading.Timer(2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        model.neighbours_of_each(queries, 1)
