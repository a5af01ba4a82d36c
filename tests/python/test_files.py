import bz2
import csv
import gzip
import io
import lzma
import os
import zipfile
from pathlib import Path

import pandas
import pytest

import enprise

from support import binary, binary_objects

FEN = b"4k3/8/8/8/8/8/8/4K2R w K - 0 1\n"


@pytest.mark.parametrize(
    ("file", "keywords", "flags"),
    [
        ("games.pgn", {}, ""),
        ("games.pgn", {"only": "check,pin", "keep": ["White"]}, "--only check,pin --keep White"),
        ("games.pgn", {"only": ["check", "hanging"], "not_": "checkmate"}, "--only check,hanging --not checkmate"),
        ("games.pgn", {"only": [["dropped"], ["check", "pin"]]}, "--only dropped --only check,pin"),
        ("games.pgn", {"player": "me", "limit": 3, "threads": 3}, "--player me --limit 3"),
        ("games.pgn", {"ply": "last", "shard": (2, 2), "input": "pgn"}, "--ply last --shard 2/2"),
        ("puzzles.csv", {"ply": 1, "theme": ["fork"], "nodes": 3000}, "--ply 1 --theme fork --nodes 3000"),
        ("puzzles.csv", {"replay": True, "fields": ["id", "checks.san"]}, "--replay --fields id,checks.san"),
        ("positions.epd", {"tactics": True, "turn": "black", "size": 8}, "--tactics --turn black --size 8"),
    ],
)
def test_a_scan_is_the_binarys(file, keywords, flags):
    expected = binary_objects("scan", file, *flags.split())
    assert list(enprise.scan(file, **keywords)) == expected
    with open(file, "rb") as stream:
        assert list(enprise.scan(stream, **keywords)) == expected


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({}, ""),
        ({"player": "me", "theme": "hanging", "limit": 1}, "--player me --theme hanging --limit 1"),
        ({"shard": "2/2", "threads": 1}, "--shard 2/2"),
    ],
)
def test_a_review_is_the_binarys(keywords, flags):
    expected = binary_objects("review", "games.pgn", "--nodes=5000", *flags.split())
    assert list(enprise.review(Path("games.pgn"), nodes=5000, **keywords)) == expected
    with open("games.pgn", "rb") as stream:
        assert list(enprise.review(stream, nodes=5000, **keywords)) == expected


def test_a_review_can_ignore_evaluations():
    game = b"1. e4 { [%eval 0.2] } e5 { [%eval 5.0] } *"
    assert [found["mistake"]["kind"] for found in enprise.review(io.BytesIO(game))] == ["deep"]
    assert list(enprise.review(io.BytesIO(game), no_evals=True)) == []


def test_fields_and_kept_values_make_the_table_of_csv():
    table = pandas.DataFrame(enprise.scan("puzzles.csv", ply=1, fields=["fen", "tactic.uci"], keep=["Moves", "fen"]))
    printed = binary("scan", "puzzles.csv", "--ply=1", "--fields=fen,tactic.uci", "--keep=Moves,fen").stdout
    assert [list(table.columns), *table.to_numpy().tolist()] == list(csv.reader(io.StringIO(printed)))
    assert "kept.fen" in table


def zipped(text):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as members:
        members.writestr("games.pgn", text)
    return archive.getvalue()


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, zipped])
def test_packed_file_objects(pack):
    packed = io.BytesIO(pack(Path("games.pgn").read_bytes()))
    assert list(enprise.scan(packed, fields="fen")) == list(enprise.scan("games.pgn", fields="fen"))
    assert not packed.closed


class Trickle:
    def __init__(self, content):
        self.content = io.BytesIO(content)

    def read(self, size):
        return self.content.read(min(size, 3))


def test_several_inputs_of_any_kind_come_in_order():
    Path("one.gz").write_bytes(gzip.compress(FEN))
    odd_name = os.fsdecode(b"\xff.fen")
    Path(odd_name).write_bytes(FEN)
    with gzip.open("one.gz") as unpacked:
        inputs = [Trickle(FEN * 2), Path("one.gz"), io.BytesIO(), unpacked, odd_name]
        sources = [row["source"] for row in enprise.scan(inputs, fields="source")]
    assert sources == ["-:1", "-:2", "one.gz:1", "one.gz:1", "\ufffd.fen:1"]


def test_a_long_file_object_is_read_as_far_as_needed():
    stream = io.BytesIO(FEN * 200_000)
    rows = enprise.scan(stream, fields="line")
    assert stream.tell() == 0
    assert next(rows) == {"line": 1}
    assert stream.tell() < len(stream.getvalue()) / 5
    assert [row["line"] for row in rows] == list(range(2, 200_001))


def test_no_result_waits_for_more_input():
    """The next line is written only once the last has its answer, which takes a search."""

    class Dialogue:
        asked = answered = 0

        def read(self, size):
            assert self.asked == self.answered
            self.asked += 1
            return FEN if self.asked <= 5 else b""

    dialogue = Dialogue()
    for _ in enprise.scan(dialogue, tactics=True, input="fen"):
        dialogue.answered += 1
    assert dialogue.answered == 5


def test_a_pipe_is_read_as_it_comes():
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe, open(writing, "wb", buffering=0) as writer:
        rows = enprise.scan(pipe, fields="line")
        for line in (1, 2):
            writer.write(FEN)
            assert next(rows) == {"line": line}
