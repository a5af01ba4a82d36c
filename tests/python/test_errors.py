import contextlib
import gzip
import io
import pickle
import random
import warnings
from pathlib import Path

import pytest

import enprise
from enprise import Position, analyse, analyse_many, explain, review, scan

from support import binary

FEN = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"


@pytest.mark.parametrize("read", [Position, analyse, explain])
def test_rejected_text_has_the_binarys_message_and_hint(read):
    message, hint = map(str.strip, binary("rook a1 knigt e4").stderr.splitlines())
    with pytest.raises(ValueError, match="Invalid piece") as raised:
        read("rook a1 knigt e4")
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (type(error), str(error), error.hint, error.file) == (enprise.Error, f"{message} {hint}", hint, None)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Position(""), "no position"),
        (lambda: Position("k2/K2 w"), 'size="3x2"'),
        (lambda: Position("\ud800"), "Invalid input"),
        (lambda: Position("clear\n" * 20_000), "64 KiB"),
        (lambda: Position(FEN, size=(27, 1)), "size: .*26x26"),
        (lambda: Position(FEN, size=-(10**5000)), "size must be from"),
        (lambda: Position(FEN, turn="red"), "turn: .*'red'"),
        (lambda: Position(FEN).play("Ke3"), "Ke3.*king.*e3"),
        (lambda: analyse(FEN, why="z9"), "z9"),
        (lambda: analyse(FEN, why="a1", fields="fen"), "why cannot go with fields"),
        (lambda: analyse(FEN, fields=["statsu"]), "statsu.*'status'"),
        (lambda: explain(FEN, nodes=1), "nodes must be from 1000"),
        (lambda: analyse_many([FEN], threads=0), "threads must be from 1 to 256"),
        (lambda: scan("games.pgn", only="frok"), "only: .*frok.*'fork'"),
        (lambda: scan("games.pgn", limit=-1), "limit must be from 0"),
        (lambda: scan("games.pgn", ply=2**70), "ply must be from 0"),
        (lambda: scan("games.pgn", shard=(3, 2)), "K from 1 to N"),
        (lambda: scan("games.pgn", keep="White,"), "keep: .*empty"),
        (lambda: review("games.pgn", player=" "), "player: .*empty"),
        (lambda: next(review("games.pgn", player="nobody")), "nobody.*'me'"),
        (lambda: next(review("games.pgn", engine=Path("no/engine"))), "no/engine.*start"),
        (lambda: next(scan(io.BytesIO(b"SQLite format 3\0" + bytes(99)))), "SQLite"),
    ],
)
def test_a_wrong_value_is_named(call, message):
    with pytest.raises(enprise.Error, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Position(None), "position must be a str, a Position or a python-chess Board, not NoneType"),
        (lambda: analyse(FEN.encode()), "position must be"),
        (lambda: Position(FEN, turn=True), "turn must be a str"),
        (lambda: Position(FEN, size=8.0), "size must be"),
        (lambda: Position(FEN).play(4), "move must be"),
        (lambda: analyse(FEN, nodes="many"), "nodes must be an int"),
        (lambda: analyse(FEN, tactics="no"), "tactics must be a bool"),
        (lambda: analyse(FEN, fields=[1]), "fields must be a str"),
        (lambda: analyse_many(FEN), "positions must be an iterable"),
        (lambda: analyse_many(4), "not iterable"),
        (lambda: scan(4), "a file must be a path"),
        (lambda: scan(FEN.encode()), "not bytes"),
        (lambda: scan(io.StringIO(FEN)), "open it with 'rb'"),
        (lambda: scan("games.pgn", only=4), "only must be"),
        (lambda: scan("games.pgn", limit=True), "limit must be an int"),
        (lambda: review("games.pgn", engine=4), "engine must be a path"),
        (lambda: review("games.pgn", only="fork"), "unexpected keyword"),
    ],
)
def test_a_wrong_type_is_named(call, message):
    with pytest.raises(TypeError, match=message):
        call()


@pytest.mark.parametrize("read", [scan, review])
def test_a_missing_file_raises_at_the_call(read):
    with pytest.raises(FileNotFoundError) as raised:
        read(["games.pgn", "missing.pgn"])
    assert raised.value.filename == "missing.pgn"
    late = read("games.pgn")
    Path("games.pgn").unlink()
    with pytest.raises(FileNotFoundError, match=r"games\.pgn"):
        next(late)


def test_a_bad_record_is_a_warning_or_with_strict_an_error():
    Path("bad.fen").write_text(f"{FEN}\n8/8/9 w\n{FEN}\n")
    message = binary("scan", "bad.fen").stderr.splitlines()[0]
    with pytest.warns(enprise.InputWarning) as caught:
        assert list(scan("bad.fen", fields="line")) == [{"line": 1}, {"line": 3}]
    assert [(str(it.message), it.message.line, it.filename) for it in caught] == [(message, 2, __file__)]
    rows = scan("bad.fen", fields="line", strict=True)
    assert next(rows) == {"line": 1}
    with pytest.raises(enprise.Error) as raised:
        next(rows)
    assert (str(raised.value), raised.value.file, raised.value.line) == (message, "bad.fen", 2)


def test_a_note_names_the_keyword_and_stays_a_warning():
    with pytest.warns(enprise.InputWarning, match="puzzles.csv.*add ply=1"):
        assert len(list(scan("puzzles.csv", strict=True))) == 2


def test_a_file_that_is_cut_off_raises_after_its_results():
    rows = scan(io.BytesIO(gzip.compress(f"{FEN}\n".encode() * 3)[:-4]), fields="line")
    assert [next(rows)["line"] for _ in range(3)] == [1, 2, 3]
    with pytest.raises(enprise.Error, match="cut off"):
        next(rows)


def test_what_a_file_object_does_wrong_comes_through():
    class Failing:
        def read(self, size):
            raise ConnectionResetError

    class Textual:
        def read(self, size):
            return FEN

    with pytest.raises(ConnectionResetError):
        next(scan(Failing()))
    with pytest.raises(TypeError, match="must give bytes, not str"):
        next(review(Textual()))


def test_a_value_that_python_refuses_costs_one_record():
    lines = "".join(f'{{"fen": "{FEN}", "n": {value}}}\n' for value in ("1", "9" * 5000, "[2.5]"))
    with pytest.warns(enprise.InputWarning, match="too large"):
        rows = list(scan(io.BytesIO(lines.encode()), fields="line", keep="n"))
    assert rows == [{"line": 1, "n": 1}, {"line": 3, "n": [2.5]}]


def test_damaged_input_raises_nothing_but_error():
    generator, accepted = random.Random(2), 0
    seeds = [
        FEN.encode(),
        b"rook e4 king e8",
        b"R..\n...\nK..",
        *(path.read_bytes() for path in sorted(Path().iterdir())),
    ]
    warnings.simplefilter("ignore", enprise.InputWarning)
    for _ in range(1500):
        damaged = bytearray(generator.choice(seeds))
        for _ in range(generator.randrange(1, 4)):
            at = generator.randrange(len(damaged))
            damaged[at : at + generator.randrange(3)] = [generator.choice([*damaged, generator.randrange(256)])]
        with contextlib.suppress(enprise.Error):
            accepted += bool(analyse(Position(damaged.decode(errors="surrogateescape"))))
        with contextlib.suppress(enprise.Error):
            accepted += bool(list(scan(io.BytesIO(damaged), replay=True, fields="source,id,fen", keep="White")))
    assert accepted > 300
