"""Times enprise beside python-chess and rust-chess in one run, and prints a table.

    python benchmark.py [FILE.pgn]

Without a file, the games are random ones from a fixed seed. It fails unless all give the same answers.
"""

import random
import statistics
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

import chess
import chess.pgn
import rust_chess

import enprise

GAMES = 2000
RUNS = 7
# Its faster way: by default it also sets up a history for repetitions.
NO_HISTORY = rust_chess.RepetitionDetectionMode.NONE


def write_random_games(path):
    generator = random.Random(1)
    with open(path, "w") as file:
        for _ in range(GAMES):
            board = chess.Board()
            for _ in range(generator.randint(20, 160)):
                if moves := list(board.legal_moves):
                    board.push(generator.choice(moves))
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)


def statuses_by_enprise(fens):
    return [enprise.Position(fen).status for fen in fens]


def statuses_by_python_chess(fens):
    names = [["stalemate", "safe"], ["checkmate", "check"]]
    return [names[board.is_check()][any(board.generate_legal_moves())] for board in map(chess.Board, fens)]


def checks_by_rust_chess(fens):
    """It has no one call for the status, so it gets the easier job: check or not."""
    return [rust_chess.Board(fen, NO_HISTORY).is_check() for fen in fens]


class Checks(chess.pgn.BaseVisitor):
    """python-chess's faster way to read games, which builds no tree."""

    def __init__(self):
        self.fens = []

    def begin_variation(self):
        return chess.pgn.SKIP

    def visit_board(self, board):
        if board.is_check():
            self.fens.append(board.fen())

    def result(self):
        return self.fens


def fens_in_check_by_python_chess(path):
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return [fen for fens in iter(lambda: chess.pgn.read_game(file, Visitor=Checks), None) for fen in fens]


def fens_in_check_by_enprise(path, **options):
    return [found["fen"] for found in enprise.scan(path, only="check", **options)]


def race(jobs):
    """The jobs take turns. Returns each one's median time, and its answer."""
    times, answers = {name: [] for name in jobs}, {}
    for _ in range(RUNS):
        for name, job in jobs.items():
            start = time.perf_counter()
            answer = job()
            times[name].append(time.perf_counter() - start)
            answers[name] = answer
    return {name: statistics.median(runs) for name, runs in times.items()}, answers


def print_row(job, own, peer, peers_time):
    peer_text = f"{peer} {version(peer.removeprefix('python-'))}, {peers_time * 1000:.1f} ms"
    print(f"| {job} | {own * 1000:.1f} ms | {peer_text} | {peers_time / own:.1f} |")


def race_statuses(path):
    fens = [found["fen"] for found in enprise.scan(path, fields="fen")]
    fens = random.Random(2).sample(fens, min(len(fens), 20_000))
    times, answers = race(
        {
            "enprise": lambda: statuses_by_enprise(fens),
            "python-chess": lambda: statuses_by_python_chess(fens),
            "rust-chess": lambda: checks_by_rust_chess(fens),
        }
    )
    assert answers["enprise"] == answers["python-chess"]
    assert [status.startswith("check") for status in answers["enprise"]] == answers["rust-chess"]
    for peer in ("python-chess", "rust-chess"):
        print_row(f"`Position(fen).status` of {len(fens):,} FENs", times["enprise"], peer, times[peer])


def race_games(path):
    ways = {
        '`fields="fen"`, one thread': lambda: fens_in_check_by_enprise(path, fields="fen", threads=1),
        '`fields="fen"`, all cores': lambda: fens_in_check_by_enprise(path, fields="fen"),
        "whole objects, all cores": lambda: fens_in_check_by_enprise(path),
    }
    times, answers = race({**ways, "python-chess": lambda: fens_in_check_by_python_chess(path)})
    for way in ways:
        assert answers[way] == answers["python-chess"]
        print_row(
            f"The {len(answers[way]):,} checks in the games: {way}", times[way], "python-chess", times["python-chess"]
        )


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(sys.argv[1] if sys.argv[1:] else Path(folder, "games.pgn"))
        if not sys.argv[1:]:
            write_random_games(path)
        print("| Job | enprise | Peer | Times as fast |\n|---|---|---|---|")
        race_statuses(path)
        race_games(path)


if __name__ == "__main__":
    main()
