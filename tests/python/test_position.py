import copy
import pickle
import random

import chess
import chess.variant
import pytest

import enprise
from enprise import Position

from support import binary


def test_random_games_agree_with_python_chess():
    generator, statuses = random.Random(1), set()
    for game in range(12):
        board = chess.Board.from_chess960_pos(generator.randrange(960)) if game % 2 else chess.Board()
        position = Position(board)
        while not board.is_game_over() and board.ply() < 200:
            assert sorted(move.san for move in position.legal_moves()) == sorted(map(board.san, board.legal_moves))
            move = generator.choice(list(board.legal_moves))
            board.push(move)
            position = position.play(move)
            assert position.fen == board.fen()
            assert position == Position(board)
            assert position.turn == chess.COLOR_NAMES[board.turn]
            assert set(position.checkers) == set(map(chess.square_name, board.checkers()))
            assert (position.status == "checkmate") == board.is_checkmate()
            statuses.add(position.status)
        assert enprise.analyse(pickle.loads(pickle.dumps(position))) == enprise.analyse(position)
    assert {"safe", "check"} <= statuses


@pytest.mark.parametrize(
    ("text", "status"),
    [("k2/3/2K w", "safe"), ("R1k/3/2K b", "checkmate"), ("k2/2Q/2K b", "stalemate"), ("k2/3/R1K w", "illegal")],
)
def test_status(text, status):
    assert Position(text).status == status


@pytest.mark.parametrize("size", ["10x2", (10, 2)])
def test_size_and_turn(size):
    position = Position("rook a1 king j2", size=size, turn="Black")
    assert (position.fen, position.size) == ("9k/R9 b - - 0 1", (10, 2))
    assert Position(position, turn="white").fen == "9k/R9 w - - 0 1"
    assert enprise.analyse(position, turn="white")["fen"] == "9k/R9 w - - 0 1"
    assert eval(repr(position)) == position == Position(position)


def test_play_takes_each_kind_of_move_and_changes_nothing():
    start = Position("startpos")
    (move,) = (move for move in start.legal_moves() if move.uci == "g1f3")
    results = {start.play(it) for it in (move, "Nf3", "g1f3", chess.Move.from_uci("g1f3"))}
    assert results == {Position("startpos moves Nf3")}
    assert str(start) == chess.STARTING_FEN
    assert start not in results
    assert start != start.fen
    assert (str(move), eval(repr(move), vars(enprise)), pickle.loads(pickle.dumps(move))) == ("Nf3", move, move)
    with pytest.raises(AttributeError):
        start.fen = ""


@pytest.mark.parametrize(
    "position",
    [
        Position("startpos moves e4").play("e5").play("Ba6"),
        Position('4k3/8/8/8/8/8/8/4K2R w KQ - id "lost rook";'),
        Position("pawn e4 rook f5 knight d5"),
        Position("rook a1 king j2", size="10x2", turn="black").play("Ki2"),
    ],
)
def test_a_copy_keeps_what_the_fen_would_lose(position):
    assert enprise.analyse(position) != enprise.analyse(position.fen, size=position.size)
    pickles = [pickle.loads(pickle.dumps(position, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    for other in [*pickles, copy.copy(position), copy.deepcopy(position), Position(position)]:
        assert (other, hash(other)) == (position, hash(position))
        assert enprise.analyse(other) == enprise.analyse(position)


def test_the_diagram_is_the_binarys():
    text = "rook e4 king e8"
    assert Position(text)._repr_svg_() == binary(text, "--format", "svg").stdout
    assert Position(text).svg(flip=True, no_marks=True) == binary(text, "--format=svg", "--flip", "--no-marks").stdout


def test_a_board_with_other_rules_is_rejected():
    with pytest.raises(enprise.Error, match="'atomic'"):
        Position(chess.variant.AtomicBoard())
