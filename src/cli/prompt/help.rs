//! The answer to `help` at the prompt.

use crate::cli::console;
use crate::render::{Style, plain};
use crate::session::{COMMANDS, Help};

const FORMS: [(&str, &str); 3] = [
    ("rook e4", "add a piece: White's if White has none, else Black's"),
    ("white: Kg1, Rf1, g2", "add pieces of one colour, as in a book"),
    ("a FEN or a grid", "set the whole board; then a bare move plays: Nf3"),
];

pub(crate) fn text(topic: Option<&Help>, style: Style) -> String {
    let Some(help) = topic else { return console::table(&[&FORMS[..], &COMMANDS].concat(), style) };
    let mut answer = plain::paragraph(&help.lines, style);
    if let Some(example) = &help.example {
        let board = plain::board(example.position.board(), Style { flip: false, ..style });
        answer += &format!("\n{board}{}\n", plain::wrapped(&crate::words::example(example), style));
    }
    answer
}
