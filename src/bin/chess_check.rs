//! `chess_check GRID` prints `Success` if the king is attacked, and `Fail` if it is safe.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use enprise::{Board, Color, checking_pieces};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [grid] = &arguments[..] else { return ExitCode::SUCCESS };
    let grid = grid.to_string_lossy();
    if !grid.contains('K') {
        return ExitCode::SUCCESS;
    }
    let answer = match Board::from_check_grid(&grid) {
        Ok(board) if checking_pieces(&board, Color::Black).is_empty() => "Fail\n",
        Ok(_) => "Success\n",
        Err(error) => {
            return fail(
                2,
                &format_args!("{error}{}", error.hint().map(|hint| format!(" {hint}")).unwrap_or_default()),
            );
        }
    };
    match io::stdout().write_all(answer.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(1, &error),
        _ => ExitCode::SUCCESS,
    }
}

fn fail(status: u8, cause: &dyn std::fmt::Display) -> ExitCode {
    // If stderr is closed too, the status alone must tell.
    let _ = writeln!(io::stderr(), "chess_check: {cause}");
    ExitCode::from(status)
}
