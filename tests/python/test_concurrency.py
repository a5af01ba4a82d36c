"""The GIL, Ctrl-C, threads, memory and other processes."""

import gc
import io
import multiprocessing
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import enprise

from support import CROWDED, DEADLINE, MOST_NODES, comes_true, enprise_threads, python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they look at /proc")
GAME = f'[FEN "{CROWDED}"]\n\n1. Qxf6 Bxf6 *\n\n'


@pytest.mark.parametrize(
    "endless_call",
    [
        "enprise.analyse(fen, tactics=True, nodes=nodes)",
        "enprise.explain(fen, nodes=nodes)",
        "enprise.analyse_many([fen] * 9, tactics=True, nodes=nodes)",
        "next(enprise.scan('game.pgn', tactics=True, nodes=nodes))",
        "next(enprise.review('game.pgn', nodes=nodes))",
        "next(enprise.scan(open(os.pipe()[0], 'rb')))",
    ],
)
def test_a_long_call_lets_another_thread_interrupt_it(endless_call):
    Path("game.pgn").write_text(GAME)
    script = f"""
        import os, signal, threading, enprise
        fen, nodes = {CROWDED!r}, {MOST_NODES}
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            threading.Timer(0.5, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
            {endless_call}
        except KeyboardInterrupt:
            print(enprise.analyse(fen)["status"])
    """
    done = python(script)
    assert (done.stdout, done.stderr, done.returncode) == ("safe\n", "", 0)


@pytest.mark.parametrize("read", [enprise.scan, enprise.review])
@pytest.mark.parametrize("as_object", [False, True])
def test_dropping_an_iterator_stops_its_threads(read, as_object):
    Path("many.pgn").write_text((Path("games.pgn").read_text() + "\n") * 5000)
    assert comes_true(lambda: enprise_threads() == 0)
    gc.disable()
    try:
        rows = read(io.BytesIO(Path("many.pgn").read_bytes()) if as_object else "many.pgn", threads=3)
        next(rows)
        assert enprise_threads() > 0
        del rows
        assert comes_true(lambda: enprise_threads() == 0)
    finally:
        gc.enable()


def test_dropping_a_review_stops_it_among_other_players_games():
    os.mkfifo("endless.pgn")

    def write():
        with pytest.raises(BrokenPipeError), open("endless.pgn", "wb", buffering=0) as pipe:  # noqa: PT012
            pipe.write(Path("games.pgn").read_bytes())
            while True:
                pipe.write(b'\n[White "other"]\n\n1. e4 *\n')

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    rows = enprise.review("endless.pgn", player="me", nodes=2000)
    next(rows)
    rows.close()
    writer.join(DEADLINE)
    assert not writer.is_alive()


def test_an_error_stops_the_threads_while_its_traceback_lives():
    Path("bad.fen").write_text("8/9 w\n" + f"{CROWDED}\n" * 50_000)
    with pytest.raises(enprise.Error) as raised:
        next(enprise.scan("bad.fen", strict=True))
    assert comes_true(lambda: enprise_threads() == 0)
    assert raised.value.line == 1


def test_the_interpreter_exits_with_work_under_way():
    script = f"""
        import sys, threading, time, enprise
        rows = enprise.scan(sys.stdin.buffer)
        print(next(rows)["status"])
        options = dict(tactics=True, nodes={MOST_NODES})
        for work, what in [(enprise.analyse, {CROWDED!r}), (enprise.analyse_many, [{CROWDED!r}])]:
            threading.Thread(target=work, args=[what], kwargs=options, daemon=True).start()
        time.sleep(0.2)
    """
    reading, writing = os.pipe()
    with open(reading, "rb") as stdin, open(writing, "wb", buffering=0) as still_open:
        still_open.write(f"{CROWDED}\n".encode())
        done = python(script, stdin=stdin)
    assert (done.stdout, done.stderr, done.returncode) == ("safe\n", "", 0)


@pytest.mark.parametrize("opened", ["sys.argv[1]", "open(sys.argv[1], 'rb')"])
def test_memory_does_not_grow_with_the_file_or_its_bad_records(opened):
    script = f"""
        import pathlib, sys, warnings, enprise
        warnings.showwarning = lambda *_: None
        count = sum(1 for _ in enprise.scan({opened}, fields="fen,source", threads=2))
        print(count, pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    """

    def peak_kib(records):
        Path("long.fen").write_text(f"{CROWDED}\n{'bad ' * 30}\n" * records)
        count, peak = map(int, python(script, "long.fen").stdout.split())
        assert count == records
        return peak

    # The longer file is 38 MB, and its rows or its warnings would each take more than that.
    assert peak_kib(200_000) - peak_kib(10_000) < 16 * 1024


def test_threads_share_positions():
    position = enprise.Position(CROWDED)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda move: enprise.analyse(position.play(move)), position.legal_moves()))
    assert results == enprise.analyse_many(map(position.play, position.legal_moves()))


def work_in_a_child(position):
    return enprise.analyse_many([position] * 3), list(enprise.scan("games.pgn", only="check")), position


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_other_processes_give_the_same(method):
    position = enprise.Position("startpos moves e4 e5").play("Ba6")
    expected = work_in_a_child(position)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(work_in_a_child, [position] * 4).get(DEADLINE) == [expected] * 4
        with pytest.raises(enprise.Error) as raised:
            pool.apply_async(enprise.Position, ["knigt e4"]).get(DEADLINE)
    assert "'knight e4'" in raised.value.hint


def test_an_iterator_crosses_a_fork_only_before_it_starts():
    Path("long.fen").write_text(f"{CROWDED}\n" * 20_000)
    script = """
        import os, sys, enprise
        fresh, started = (enprise.scan("long.fen", fields="fen") for _ in range(2))
        next(started)
        if os.fork() == 0:
            print(len(list(fresh)))
            try:
                list(started)
            except RuntimeError as error:
                print("fork" in str(error))
            sys.exit()
        print(os.wait()[1], len(list(started)))
    """
    assert python(script).stdout.split() == ["20000", "True", "0", "19999"]


def test_closing_a_review_ends_its_engine():
    engine = Path("engine").resolve()
    engine.write_text(
        "#!/bin/sh\necho $$ >> engine.pids\nwhile read -r word _; do case $word in\n"
        "uci) echo uciok;; isready) echo readyok;; go) echo 'bestmove 0000';;\nesac; done\n"
    )
    engine.chmod(0o755)
    Path("many.pgn").write_text((Path("games.pgn").read_text() + "\n") * 200)
    rows = enprise.review("many.pgn", engine=engine, threads=1, nodes=2000)
    next(rows)
    (process,) = (Path("/proc", pid) for pid in Path("engine.pids").read_text().split())
    assert process.exists()
    rows.close()
    assert comes_true(lambda: not process.exists())
