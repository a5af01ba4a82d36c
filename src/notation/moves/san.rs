//! Writes moves: SAN and UCI.

use std::fmt;

use arrayvec::ArrayString;

use crate::board::{Color, PieceKind, Size, Square, SquareSet};
use crate::notation::symbols::kind_letter;
use crate::rules::{Core, Move, Position, Wing, with_core};

/// The longest is `x25xy26=Q#`.
pub(crate) type San = ArrayString<12>;

/// Room for ten digits and three dots before that.
pub(crate) type NumberedSan = ArrayString<25>;

/// The file that is written like a capture.
const X_FILE: u16 = 23;

/// What a move does to the enemy king, which SAN marks with `+` or `#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CheckSign {
    None,
    Check,
    Mate,
}

impl CheckSign {
    /// Of a legal move. In an illegal position no move has a sign.
    pub fn of<S: SquareSet>(position: &Core<S>, play: Move) -> CheckSign {
        if position.is_illegal() { CheckSign::None } else { CheckSign::leading_to(&position.after(play)) }
    }

    /// Of the move that led to the position.
    pub fn leading_to<S: SquareSet>(after: &Core<S>) -> CheckSign {
        match after.is_checked() {
            false => CheckSign::None,
            true if after.has_legal_move() => CheckSign::Check,
            true => CheckSign::Mate,
        }
    }

    pub fn added_to(self, mut san: San) -> San {
        match self {
            CheckSign::None => {}
            CheckSign::Check => san.push('+'),
            CheckSign::Mate => san.push('#'),
        }
        san
    }
}

impl Position {
    /// A move's name in SAN, such as `Nxe5+`. `None` if it is not legal here.
    ///
    /// ```
    /// let position: enprise::Position = "startpos moves f3 e5 g4".parse()?;
    /// let mate = position.parse_move("d8h4")?;
    /// assert_eq!((position.san(mate).unwrap(), mate.to_string()), ("Qh4#".into(), "d8h4".into()));
    /// # Ok::<(), enprise::Error>(())
    /// ```
    pub fn san(&self, play: Move) -> Option<String> {
        with_core!(self, |core| core.allows(play).then(|| of(core, play).to_string()))
    }

    /// The SAN of the move that led here, and `--` for a null move.
    pub(crate) fn last_san(&self) -> Option<San> {
        with_core!(self, |core| {
            let last = core.last_move()?;
            let Some(play) = last.play else { return San::from("--").ok() };
            let sign = if last.was_illegal { CheckSign::None } else { CheckSign::leading_to(core) };
            // Only another such piece in range makes it worth taking the move back.
            let rivals = core.pieces().in_range(play.to(), play.piece().of(last.before.turn));
            let tell_apart = || (!rivals.is_empty()).then(|| Some(what_tells_it_apart(&core.before()?, play)))?;
            Some(sign.added_to(spelt(play, core.size(), || tell_apart().unwrap_or_default())))
        })
    }

    /// The same with its number: `12.Nf3` or `12...Nf6`.
    pub(crate) fn last_numbered(&self) -> Option<NumberedSan> {
        let before = self.arrival()?.before;
        let mut numbered = move_number(before.clocks.fullmove, before.turn);
        numbered.push_str(&self.last_san()?);
        Some(numbered)
    }
}

/// The SAN of a legal move. In an illegal position it carries no `+` or `#`.
pub(crate) fn of<S: SquareSet>(position: &Core<S>, play: Move) -> San {
    CheckSign::of(position, play).added_to(unsigned(position, play))
}

pub(crate) fn unsigned<S: SquareSet>(position: &Core<S>, play: Move) -> San {
    spelt(play, position.size(), || what_tells_it_apart(position, play))
}

fn spelt(play: Move, size: Size, tell_apart: impl FnOnce() -> (bool, bool)) -> San {
    let mut san = San::new();
    if let Some(wing) = play.wing() {
        san.push_str(if wing == Wing::King { "O-O" } else { "O-O-O" });
        return san;
    }
    let is_capture = play.victim().is_some();
    let is_long = size.width() > X_FILE;
    let (names_file, names_rank) = match play.piece() {
        _ if is_long => (true, true),
        PieceKind::Pawn => (is_capture, false),
        _ => tell_apart(),
    };
    if play.piece() != PieceKind::Pawn {
        san.push(kind_letter(play.piece()));
    }
    if names_file || names_rank {
        let from = play.from().name();
        san.push_str(&from[usize::from(!names_file)..if names_rank { from.len() } else { 1 }]);
    }
    if is_capture || is_long {
        san.push(if is_capture { 'x' } else { '-' });
    }
    play.to().push_name(&mut san);
    if let Some(kind) = play.promotion() {
        san.push('=');
        san.push(kind_letter(kind));
    }
    san
}

/// Whether the file and the rank are needed to tell the piece from others that could go there.
fn what_tells_it_apart<S: SquareSet>(position: &Core<S>, play: Move) -> (bool, bool) {
    let (mut has_rival, mut shares_file, mut shares_rank) = (false, false, false);
    let others = position.pieces().attackers_like(play.to(), play.piece().of(position.turn())) & !S::of(play.from());
    for from in others.iter() {
        if position.candidate(play.piece(), from, play.to()).is_some_and(|rival| position.is_legal(rival)) {
            has_rival = true;
            shares_file |= from.file() == play.from().file();
            shares_rank |= from.rank() == play.from().rank();
        }
    }
    (shares_rank || (has_rival && !shares_file), shares_file)
}

/// Castling is `e1g1` from the usual squares, and the king taking its rook from any others.
pub(crate) fn uci(play: Move) -> San {
    let is_usual = |rook: &Square| play.from().file() == 4 && Wing::BOTH.map(Wing::corner).contains(&rook.file());
    let unusual_rook = play.rook_step().map(|(rook, _)| rook).filter(|rook| !is_usual(rook));
    let mut uci = San::new();
    play.from().push_name(&mut uci);
    unusual_rook.unwrap_or(play.to()).push_name(&mut uci);
    if let Some(kind) = play.promotion() {
        uci.push(kind_letter(kind).to_ascii_lowercase());
    }
    uci
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&uci(*self))
    }
}

/// What stands before a move in a game score: `12.` or `12...`.
pub(crate) fn move_number(fullmove: u32, mover: Color) -> NumberedSan {
    let mut number = NumberedSan::new();
    number.push_str(itoa::Buffer::new().format(fullmove));
    number.push_str(if mover == Color::White { "." } else { "..." });
    number
}
