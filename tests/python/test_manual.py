"""The examples of docs/python.md, and what the package says about itself."""

import importlib.metadata
import inspect
import os
from pathlib import Path

import pandas
from dask.distributed import Client, LocalCluster

import enprise

import examples
from support import binary


def test_the_sessions_print_what_they_show():
    assert examples.sessions_pass()


def defined_by(word):
    (script,) = (block for block in examples.blocks("python") if word in block)
    names = {}
    exec(script, names)
    return names


def test_the_table_is_flat():
    assert defined_by("table =")["table"].shape == (2, 3)


def test_the_dask_recipe_gives_the_rows_of_one_scan():
    path = Path("many.pgn").resolve()
    path.write_text((Path("games.pgn").read_text() + "\n") * 4)
    recipe = defined_by("client.map")
    on_loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **on_loopback) as cluster, Client(cluster) as client:
        assert len({os.getpid(), *client.run(os.getpid).values()}) == 3
        table = recipe["tactics_on_cluster"](client, str(path), shards=5)
    assert len(table) >= 12
    pandas.testing.assert_frame_equal(table, pandas.DataFrame(recipe["tactics_in"](None, path)))


def test_every_name_and_keyword_is_documented():
    manual = (examples.DOCS / "python.md").read_text(encoding="utf-8")
    for name in enprise.__all__:
        item = getattr(enprise, name)
        assert item.__doc__, name
        assert name in manual
        if inspect.isfunction(item):
            assert [keyword for keyword in item.__kwdefaults__ or {} if f"`{keyword}" not in manual] == []
    for kind in (enprise.Position, enprise.Move, enprise.Attempt):
        assert [name for name in dir(kind) if name[0] != "_" and not getattr(kind, name).__doc__] == []


def test_the_package_is_typed_licensed_and_needs_nothing():
    package = importlib.metadata.distribution("enprise")
    assert {"py.typed", "_native.pyi", "LICENSE"} <= {file.name for file in package.files}
    assert not package.requires
    assert "Tag: cp310-abi3-" in package.read_text("WHEEL")
    assert binary("--version").stdout.split() == ["enprise", enprise.__version__] == ["enprise", package.version]
