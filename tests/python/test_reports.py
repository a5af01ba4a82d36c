import chess
import pytest

import enprise

from support import binary, binary_objects

FORK = "4k3/7p/8/1r6/4N3/8/7P/4K3 w"
TEXTS = [
    FORK,
    "pawn e4 rook f5 knight d5",
    "pawn e4 knight d5 rook f5",
    "R..\n...\nK..",
    "startpos moves e4 e5 Ba6",
    '4k3/8/8/8/8/8/8/4K2R w KQ - id "é \\" lost";',
    "k9/10/10/10/10/10/10/10/10/R8K b",
]


@pytest.mark.parametrize("text", TEXTS)
def test_reports_are_the_binarys(text):
    (plain,) = binary_objects(text)
    assert list(enprise.analyse(text).items()) == list(plain.items())
    assert enprise.analyse(enprise.Position(text)) == plain
    searched = enprise.analyse(text, tactics=True, nodes=5000, why="a1", turn="black")
    assert [searched] == binary_objects(text, "--tactics", "--nodes=5000", "--why=a1", "--turn=black")
    assert enprise.explain(text) == binary(text, "--full").stdout
    quick = enprise.explain(text, tactics=False, flip=True, why="b2")
    assert quick == binary(text, "--no-tactics", "--flip", "--why=b2").stdout


def test_a_field_turns_on_the_search():
    assert enprise.analyse(FORK, fields="status, tactic.san") == {"status": "safe", "tactic.san": "Nd6+"}
    blunder = enprise.Position("startpos moves e4 e5 Bc4 Nc6 Qh5").play("Nf6")
    assert enprise.analyse(blunder, fields=["mistake.kind"]) == {"mistake.kind": "blunder"}


@pytest.mark.parametrize("threads", [None, 1, 7])
def test_many_come_in_order(threads):
    fens = [f"4k3/8/8/8/8/8/8/4K2R w K - 0 {number}" for number in range(1, 5001)]
    assert enprise.analyse_many(iter(fens), fields=["fen"], threads=threads) == [{"fen": fen} for fen in fens]
    mixed = [*TEXTS, enprise.Position(FORK).play("Nd6+"), chess.Board()]
    options = {"tactics": True, "nodes": 2000}
    assert enprise.analyse_many(mixed, threads=threads, **options) == [enprise.analyse(it, **options) for it in mixed]
    assert enprise.analyse_many([], threads=threads) == []


def test_many_name_the_first_that_is_rejected():
    with pytest.raises(enprise.Error, match=r"^positions\[700\]: Invalid piece") as raised:
        enprise.analyse_many([FORK] * 700 + ["knigt e4"] * 700, fields="status")
    assert "'knight e4'" in raised.value.hint
    with pytest.raises(TypeError, match=r"positions\[1\] must be .*, not float"):
        enprise.analyse_many([FORK, float("nan")])


def test_three_pieces_are_solved_with_the_search_and_four_on_request():
    ending = enprise.analyse("8/4k3/8/3K4/4P3/8/8/8 w", tactics=True)["ending"]
    assert (ending["result"], [move["san"] for move in ending["moves"]]) == ("win", ["Ke5"])
    four = "4k/4r/5/5/KQ3 w"
    assert enprise.analyse(four, tactics=True)["ending"] is None
    assert enprise.analyse(four, solve=True)["ending"]["result"] == "win"
    assert enprise.analyse_many([four], solve=True, fields=["ending.result"]) == [{"ending.result": "win"}]
    assert "White mates in" in enprise.explain(four, solve=True)
