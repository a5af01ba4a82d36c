"""Exercises, the course and attempts."""

import io

import chess
import pytest

import enprise

FORK = "4k3/7p/8/1r6/4N3/8/7P/4K3 w"


def test_an_attempt_marks_moves_of_any_kind():
    attempt = enprise.Attempt(enprise.exercise(FORK))
    assert attempt.answer("Nc5")["grade"] == "wrong"
    with pytest.raises(TypeError, match="answer must be a str or a Move"):
        attempt.answer(5)
    with pytest.raises(enprise.Error, match="illegal"):
        attempt.answer("Ke3")
    assert attempt.answer(chess.Move.from_uci("e4d6"))["reply"]["from"] == "e8"
    (capture,) = (move for move in enprise.Position(attempt.fen).legal_moves() if move.san == "Nxb5")
    assert attempt.answer(capture)["finished"]
    assert attempt.is_over


def test_a_quiet_position_makes_no_exercise_and_a_bad_one_is_refused():
    assert enprise.exercise("startpos") is None
    with pytest.raises(enprise.Error):
        enprise.Attempt({"fen": FORK, "goal": "dance"})


def test_the_exercises_of_files_are_chosen_by_player_and_rating():
    game = b'[White "Ada"]\n[Black "Bo"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'
    assert [it["played"] for it in enprise.exercises(io.BytesIO(game), player="Bo")] == ["g8f6"]
    rows = f"FEN,Rating\n{FORK},900\n".encode()
    assert [len(list(enprise.exercises(io.BytesIO(rows), rating=span))) for span in [(0, 999), (999, 2000)]] == [1, 0]
    with pytest.raises(ValueError, match="lower end first"):
        list(enprise.exercises(io.BytesIO(rows), rating=(1200, 600)))


def test_the_course_starts_with_squares():
    exercise = enprise.lessons()[0]["exercises"][0]
    assert enprise.Attempt(exercise).answer(" ".join(enprise.Position(exercise["fen"]).checkers))["grade"] == "right"
