//! What an advised move does, read off the boards before and after it.

use super::advice::Advice;
use super::reason::Reason;
use crate::analysis::{Capture, Motif, NamedMove, Study};
use crate::board::{Board, Color, PieceKind, Square, SquareSet};
use crate::rules::{Core, Move, with_core};
use crate::search::passed_pawns;
use crate::tactics::DrawBy;
use crate::tactics::idea::Unit;

/// A [`Reason`] with the pieces that it is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    OnlyMove,
    StepsOutOfCheck,
    BlocksCheck,
    StopsMate(NamedMove),
    Escapes(PieceKind),
    /// The piece that moves now guards this one, which was hanging.
    Guards(Unit),
    /// This piece no longer hangs, for another cause.
    Saves(Unit),
    Trades {
        piece: PieceKind,
        victim: PieceKind,
    },
    TakesBack(Unit),
    Takes(Unit),
    Promotes(PieceKind),
    Castles,
    Develops(PieceKind),
    Checks,
    ThreatensMate(NamedMove),
    Attacks(Unit),
    /// A pawn attacks this pawn.
    Challenges(Unit),
    Pins {
        front: Unit,
        behind: Unit,
    },
    OffersTrade(PieceKind),
    PushesPassedPawn,
    TakesCentre(PieceKind),
    FightsFor(Square),
    TakesFile {
        is_open: bool,
    },
    Frees(Unit),
    Activates(PieceKind),
    CentralisesKing,
    Confines,
    Approaches,
}

impl Purpose {
    fn reason(self) -> Reason {
        match self {
            Purpose::OnlyMove => Reason::OnlyMove,
            Purpose::BlocksCheck | Purpose::StopsMate(_) | Purpose::Guards(_) | Purpose::Saves(_) => Reason::Defends,
            Purpose::StepsOutOfCheck | Purpose::Escapes(_) => Reason::Escapes,
            Purpose::Trades { .. } => Reason::Trades,
            Purpose::TakesBack(_) | Purpose::Takes(_) => Reason::Captures,
            Purpose::Promotes(_) => Reason::Promotes,
            Purpose::Castles => Reason::Castles,
            Purpose::Develops(_) => Reason::Develops,
            Purpose::Checks => Reason::Checks,
            Purpose::ThreatensMate(_) => Reason::ThreatensMate,
            Purpose::Attacks(_) | Purpose::Challenges(_) => Reason::Attacks,
            Purpose::Pins { .. } => Reason::Pins,
            Purpose::OffersTrade(_) => Reason::OffersTrade,
            Purpose::PushesPassedPawn => Reason::PassedPawn,
            Purpose::TakesCentre(_) | Purpose::FightsFor(_) => Reason::Centre,
            Purpose::TakesFile { .. } => Reason::OpenFile,
            Purpose::Frees(_) | Purpose::Activates(_) | Purpose::CentralisesKing => Reason::Activates,
            Purpose::Confines | Purpose::Approaches => Reason::Confines,
        }
    }
}

impl Advice {
    /// What the move does, the most telling first. Each is true on the board, and there may be none.
    pub fn reasons(&self) -> Vec<Reason> {
        let draw = self.saves.map(|draw| match draw {
            DrawBy::Perpetual => Reason::Perpetual,
            DrawBy::Stalemate => Reason::Stalemate,
            DrawBy::DeadDraw => Reason::DeadDraw,
            DrawBy::Repetition => Reason::Repetition,
            DrawBy::FiftyMoves => Reason::FiftyMoves,
        });
        let mut reasons: Vec<_> = draw.into_iter().chain(self.tactic.as_ref().map(|_| Reason::Tactic)).collect();
        for reason in self.purposes().into_iter().map(Purpose::reason) {
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
        reasons
    }

    /// At most two. A tactic or a saving draw needs none.
    pub(crate) fn purposes(&self) -> Vec<Purpose> {
        if self.tactic.is_some() || self.saves.is_some() {
            return Vec::new();
        }
        if self.start.legal_moves().len() == 1 {
            return vec![Purpose::OnlyMove];
        }
        let mut end = self.start.clone();
        end.advance(Some(self.play.play));
        let step = Step {
            side: self.side,
            play: self.play.play,
            taker: self.line.get(1).map(|reply| reply.play).filter(|reply| reply.victim_square() == self.play.to()),
            before: Study::new(&self.start),
            after: Study::new(&end),
        };
        let urgent = [step.capture(), step.play.promotion().map(Purpose::Promotes), step.defence()];
        let mut purposes: Vec<_> = urgent.into_iter().chain([step.development(), step.threat()]).flatten().collect();
        // Where a piece stands is no reason for a capture, or for a move that is forced on it.
        if purposes.iter().all(|it| matches!(it.reason(), Reason::Develops | Reason::Attacks | Reason::Checks)) {
            let is_alone = purposes.is_empty();
            purposes.extend(with_core!(self.start, |core| step.placement(core, is_alone)));
        }
        purposes.truncate(2);
        purposes
    }
}

/// One move, between its two boards.
struct Step<'a> {
    side: Color,
    play: Move,
    /// The expected reply, if it takes the piece that moved.
    taker: Option<Move>,
    before: Study<'a>,
    after: Study<'a>,
}

impl Step<'_> {
    fn capture(&self) -> Option<Purpose> {
        let (piece, victim) =
            (self.play.piece(), Unit { kind: self.play.victim()?, square: self.play.victim_square() });
        let takes_back =
            self.before.position().last_move().is_some_and(|it| it.is_capture() && it.to() == victim.square);
        Some(match self.taker {
            _ if takes_back => Purpose::TakesBack(victim),
            Some(_) if piece.value() == victim.kind.value() => Purpose::Trades { piece, victim: victim.kind },
            _ => Purpose::Takes(victim),
        })
    }

    fn defence(&self) -> Option<Purpose> {
        if self.before.position().is_check() {
            let way =
                if self.play.piece() == PieceKind::King { Purpose::StepsOutOfCheck } else { Purpose::BlocksCheck };
            return Some(way).filter(|_| !self.play.is_capture());
        }
        // A check only puts a threat off.
        if self.after.position().is_check() {
            return None;
        }
        if let Some(&mate) = self.before.threats().first() {
            return self.after.checks().iter().all(|check| !check.mate).then_some(Purpose::StopsMate(mate));
        }
        let still_hanging = self.after.hanging();
        let hangs = |square| still_hanging.iter().any(|piece| piece.square == square);
        // Only the greatest loss counts: to save a pawn is no reason while a rook hangs.
        let piece = self.before.hanging().into_iter().find(|piece| piece.side == self.side)?;
        let unit = Unit { kind: piece.piece, square: piece.square };
        match piece.square {
            _ if self.play.is_capture() => None,
            square if square == self.play.from() => {
                (self.taker.is_none() && !hangs(self.play.to())).then_some(Purpose::Escapes(unit.kind))
            }
            square if hangs(square) || self.unit_after(square).is_none() => None,
            square if self.bears_on(square) => Some(Purpose::Guards(unit)),
            _ => Some(Purpose::Saves(unit)),
        }
    }

    fn development(&self) -> Option<Purpose> {
        let (board, from, piece) = (self.before.position().board(), self.play.from(), self.play.piece());
        let (home, from_edge) =
            (board.size().rank_of(self.side, 0), from.file().min(board.size().width() - 1 - from.file()));
        let begins_here = matches!((piece, from_edge), (PieceKind::Knight, 1) | (PieceKind::Bishop, 2));
        let develops = begins_here && from.rank() == home && !self.play.is_capture() && !is_ending(board);
        if self.play.is_castling() { Some(Purpose::Castles) } else { develops.then_some(Purpose::Develops(piece)) }
    }

    fn threat(&self) -> Option<Purpose> {
        let (piece, to) = (self.play.piece(), self.play.to());
        if self.after.position().is_check() {
            return Some(Purpose::Checks);
        }
        let captures = self.after.captures();
        let is_even_trade = |it: &Capture| it.play.to() == to && it.piece == piece && it.gain == 0;
        if piece != PieceKind::Pawn && !self.play.is_capture() && captures.iter().any(is_even_trade) {
            return Some(Purpose::OffersTrade(piece));
        }
        let own = || captures.iter().filter(|capture| capture.play.from() == to);
        let victim = |capture: &Capture| Unit { kind: capture.victim, square: capture.play.play.victim_square() };
        let challenge = own().find(|it| (it.piece, it.victim) == (PieceKind::Pawn, PieceKind::Pawn));
        let challenge = challenge.filter(|_| !self.play.is_capture()).map(|it| Purpose::Challenges(victim(it)));
        // A piece that is about to be taken threatens nothing.
        if self.taker.is_some() {
            return challenge;
        }
        let was_hanging = self.before.hanging();
        let is_new = |it: &&Capture| it.gain > 0 && was_hanging.iter().all(|piece| piece.square != victim(it).square);
        let attack = own().filter(is_new).max_by_key(|it| it.gain).map(|it| Purpose::Attacks(victim(it)));
        self.after.threats().first().map(|&mate| Purpose::ThreatensMate(mate)).or(attack).or(self.pin()).or(challenge)
    }

    /// A new pin of a piece to the king or the queen.
    fn pin(&self) -> Option<Purpose> {
        let was_pinned =
            |it| self.before.motifs().any(|motif| matches!(*motif, Motif::Pin { front, .. } if front == it));
        self.after.motifs().find_map(|motif| {
            let Motif::Pin { by, front, behind, .. } = *motif else { return None };
            let (front, behind) = (self.unit_after(front)?, self.unit_after(behind)?);
            let matters = front.kind != PieceKind::Pawn && matches!(behind.kind, PieceKind::King | PieceKind::Queen);
            (by == self.play.to() && matters && !was_pinned(front.square)).then_some(Purpose::Pins { front, behind })
        })
    }

    /// What is better about the new square. The weakest reasons count only for a move that `is_alone` without them.
    fn placement<S: SquareSet>(&self, before: &Core<S>, is_alone: bool) -> Option<Purpose> {
        let (after, kind) = (before.after(self.play), self.play.piece());
        let (from, to, board) = (self.play.from(), self.play.to(), before.pieces().board());
        let pawns = |color| after.pieces().like(PieceKind::Pawn.of(color));
        let reach = |position: &Core<S>, square, kind: PieceKind| {
            position.pieces().attacks(square, kind.of(self.side)) & !position.pieces().side(self.side)
        };
        let is_central = |square| off_centre(board, square) == 0 && !is_ending(board);
        let bare_king = board.king(!self.side).filter(|_| before.pieces().side(!self.side).len() == 1);
        match (kind, bare_king) {
            (PieceKind::Pawn, _) if passed_pawns(before.pieces(), self.side).has(from) => {
                Some(Purpose::PushesPassedPawn)
            }
            _ if self.taker.is_some() && kind != PieceKind::Pawn => None,
            (PieceKind::King, Some(_)) if !pawns(self.side).is_empty() => None,
            (PieceKind::King, Some(king)) => (to.distance(king) < from.distance(king)).then_some(Purpose::Approaches),
            (_, Some(king)) => {
                (room(&after, king, self.side) < room(before, king, self.side)).then_some(Purpose::Confines)
            }
            (PieceKind::King, _) => (is_ending(board) && off_centre(board, to) < off_centre(board, from))
                .then_some(Purpose::CentralisesKing),
            (PieceKind::Pawn | PieceKind::Knight, _) if is_central(to) && !is_central(from) && self.taker.is_none() => {
                Some(Purpose::TakesCentre(kind))
            }
            (PieceKind::Rook, _) if from.file() != to.file() && !pawns(self.side).meets(S::file(to.file())) => {
                let is_open = !pawns(!self.side).meets(S::file(to.file()));
                (!is_ending(board) || is_alone && pawns(self.side).len() > 3).then_some(Purpose::TakesFile { is_open })
            }
            _ if !is_alone => None,
            (PieceKind::Pawn, _) => {
                let at_home =
                    before.pieces().like(PieceKind::Bishop.of(self.side)) & S::rank(board.size().rank_of(self.side, 0));
                let is_freed = |&it: &Square| {
                    reach(before, it, PieceKind::Bishop).is_empty() && reach(&after, it, PieceKind::Bishop).has(from)
                };
                let freed = at_home
                    .iter()
                    .find(is_freed)
                    .map(|square| Purpose::Frees(Unit { kind: PieceKind::Bishop, square }));
                freed.or(reach(&after, to, kind).iter().find(|&it| is_central(it)).map(Purpose::FightsFor))
            }
            _ => (reach(&after, to, kind).len() >= reach(before, from, kind).len() + 3)
                .then_some(Purpose::Activates(kind)),
        }
    }

    /// Whether the piece that moved attacks or guards a square.
    fn bears_on(&self, square: Square) -> bool {
        with_core!(self.after.position(), |core| core.pieces().attackers(square, self.side).has(self.play.to()))
    }

    fn unit_after(&self, square: Square) -> Option<Unit> {
        self.after.position().board().piece_at(square).map(|piece| Unit { kind: piece.kind, square })
    }
}

/// With no more than a rook and two minor pieces a side, the kings can come out.
fn is_ending(board: &Board) -> bool {
    let officers = board.pieces().filter(|(_, piece)| !matches!(piece.kind, PieceKind::Pawn | PieceKind::King));
    officers.map(|(_, piece)| piece.kind.value()).sum::<i32>() <= 22
}

/// In files and ranks from the nearest central square.
fn off_centre(board: &Board, square: Square) -> u16 {
    let off = |place: u16, length: u16| (2 * place + 1).abs_diff(length) / 2;
    off(square.file(), board.size().width()) + off(square.rank(), board.size().height())
}

/// How many squares a bare king could walk to, if the other side stood still.
fn room<S: SquareSet>(position: &Core<S>, king: Square, by: Color) -> usize {
    let pieces = position.pieces();
    let without_king = pieces.occupied() & !S::of(king);
    let (mut reached, mut frontier) = (S::of(king), S::of(king));
    while let Some(square) = frontier.pop() {
        for next in (pieces.attacks(square, PieceKind::King.of(!by)) & !reached).iter() {
            if pieces.attackers_among(without_king, next, by).is_empty() {
                (reached, frontier) = (reached | S::of(next), frontier | S::of(next));
            }
        }
    }
    reached.len()
}
