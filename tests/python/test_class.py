"""Folders, several players and other piece letters."""

import io

import enprise


def test_a_folder_gives_one_row_for_each_player(tmp_path):
    for name in ["Ada", "Bo", "Cy"]:
        (tmp_path / "club").mkdir(exist_ok=True)
        (tmp_path / "club" / f"{name}.pgn").write_text(f'[White "{name}"]\n\n1. f3 e5 2. g4 *')
    rows = enprise.review(tmp_path / "club", player=["cy", "ada"], by_player=True)
    assert [(row["player"], row["per_100"], row["practise"]) for row in rows] == [
        ("Ada", 50, "mate"),
        ("Cy", 50, "mate"),
    ]


def test_letters_settle_what_a_move_means():
    game = b'[FEN "7k/8/8/8/8/8/R7/4K3 w"] 1. Re2'
    assert [it["move"] for it in enprise.scan(io.BytesIO(game), ply=1, letters="es")] == ["Ke2"]
