//! The analysis in words, the most urgent first. The terminal and the page both show these.

use serde::Serialize;

use super::Report;
use super::phrases::{Names, exchange_rows, moves, result};
use crate::analysis::{Analysis, Capture, Escapes, Motif, Study};
use crate::board::{Color, PieceKind, Square, checking_pieces};
use crate::notation::words::{joined, listed};
use crate::rules::{Problem, ProblemKind, Status};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Status,
    Problems,
    Urgent,
    CanCapture,
    Exchanges,
    Forbidden,
    Motifs,
    Checks,
}

/// Lines that belong together. An indented line belongs to the one above it.
#[derive(Serialize)]
pub(crate) struct Section {
    pub topic: Topic,
    pub lines: Vec<String>,
}

/// The sections that have something to say.
pub(crate) fn sections(report: &Report) -> Vec<Section> {
    let study = &report.study;
    let analysis = &Analysis { can_capture: report.can_capture(), ..study.analysis() };
    let writer = Writer { study, analysis, names: Names(study.position().board()) };
    let urgent = [writer.dropped(), writer.mates(), writer.threats(), writer.hanging()];
    let sections = [
        (Topic::Status, writer.status()),
        (Topic::Problems, analysis.problems.iter().filter_map(|problem| writer.problem(problem)).collect()),
        (Topic::Urgent, urgent.into_iter().flatten().collect()),
        (Topic::CanCapture, writer.can_capture()),
        (Topic::Exchanges, writer.exchanges()),
        (Topic::Forbidden, writer.forbidden()),
        (Topic::Motifs, analysis.motifs.iter().map(|motif| writer.motif(motif)).collect()),
        (Topic::Checks, writer.checks()),
    ];
    sections.into_iter().filter(|(_, lines)| !lines.is_empty()).map(|(topic, lines)| Section { topic, lines }).collect()
}

/// Who moves, and who is in check from what.
pub(crate) fn headline(study: &Study) -> String {
    let (board, mover) = (study.position().board(), study.position().turn());
    let checkers_of = |color| {
        let squares: Vec<Square> = checking_pieces(board, color).iter().map(|&(square, _)| square).collect();
        (squares.len(), Names(board).all(&squares))
    };
    let (count, checkers) = checkers_of(mover);
    let check = format!(", in {}check from {checkers}", if count == 2 { "double " } else { "" });
    let rest = match study.status() {
        Status::Safe => match Color::BOTH.map(|color| board.king(color).is_some()) {
            [false, false] => ". No check: there is no king on the board".to_owned(),
            [true, true] => ". Neither king is in check".to_owned(),
            [is_white, _] => {
                format!(". The {} king is not in check", if is_white { Color::White } else { Color::Black })
            }
        },
        Status::Check => check,
        Status::Checkmate => format!("{check}, with no way out: checkmate"),
        Status::Stalemate => ", not in check and with no legal move: stalemate".to_owned(),
        Status::Illegal => format!(
            "{}, but the {} king is in check from {}: the position is illegal",
            if count > 0 { &check } else { "" },
            !mover,
            checkers_of(!mover).1
        ),
    };
    format!("{} to move{rest}.", mover.player())
}

struct Writer<'a, 'p> {
    study: &'a Study<'p>,
    analysis: &'a Analysis,
    names: Names<'a>,
}

impl Writer<'_, '_> {
    fn mover(&self) -> &'static str {
        self.analysis.turn.player()
    }

    fn status(&self) -> Vec<String> {
        let mut lines = vec![headline(self.study)];
        lines.extend(self.analysis.escapes.iter().flat_map(|escapes| self.escapes(escapes)));
        let other = !self.analysis.turn;
        if self.study.could_be_stalemate() {
            lines.push(format!("With {} to move, it would be stalemate.", other.player()));
        }
        lines
    }

    fn escapes(&self, escapes: &Escapes) -> Vec<String> {
        let groups = [("Capture", &escapes.capture), ("Block", &escapes.block), ("Flee", &escapes.flee)];
        let mut lines: Vec<String> = (groups.into_iter().filter(|(_, group)| !group.is_empty()))
            .map(|(name, group)| format!("  {name}: {}", joined(moves(group), ", ")))
            .collect();
        // Squares that the same pieces cover are told together.
        let mut barred: Vec<(Vec<Square>, &[Square])> = Vec::new();
        for step in &escapes.barred {
            match barred.iter_mut().find(|(_, by)| *by == step.by) {
                Some((squares, _)) => squares.push(step.square),
                None => barred.push((vec![step.square], &step.by)),
            }
        }
        let reasons = barred.iter().map(|(squares, by)| {
            let by = by.iter().map(|&square| format!("{} {square}", self.names.kind(square)));
            format!("{} ({})", listed(squares, "or"), joined(by, ", "))
        });
        lines.extend((!barred.is_empty()).then(|| format!("  Not {}", joined(reasons, ", not "))));
        lines
    }

    fn problem(&self, problem: &Problem) -> Option<String> {
        let (squares, is_one) = (listed(&problem.squares, "and"), problem.squares.len() == 1);
        let text = match problem.kind {
            // The headline tells the second, and many boards are meant to have the first.
            ProblemKind::MissingKing | ProblemKind::OppositeCheck => return None,
            ProblemKind::ImpossibleCheck => "no legal move can have given this check".to_owned(),
            ProblemKind::BackRankPawn if is_one => format!("the pawn on {squares} stands on a back rank"),
            ProblemKind::BackRankPawn => format!("the pawns on {squares} stand on a back rank"),
            ProblemKind::ExcessMaterial => {
                let side = self.names.0.piece_at(*problem.squares.first()?)?.color.player();
                format!("{side} has more material than eight pawns and their promotions allow")
            }
            ProblemKind::BadCastling => {
                format!("castling with a rook on {} is not possible, so it is ignored", listed(&problem.squares, "or"))
            }
            ProblemKind::BadEnPassant => format!("no pawn has just passed {squares}, so en passant is ignored"),
        };
        Some(format!("Problem: {text}."))
    }

    fn dropped(&self) -> Option<String> {
        let (dropped, played) = (self.study.dropped()?, self.study.position().last_numbered()?);
        let (reply, victim) = (dropped.reply.san(), self.names.one(dropped.reply.play.victim_square()));
        Some(match dropped.loss {
            None => format!("Dropped: {played} allows mate in one, by {reply}."),
            Some(loss) => format!("Dropped: {played} loses {loss}, as {reply} takes {victim}."),
        })
    }

    fn mates(&self) -> Option<String> {
        let mates: Vec<_> = self.analysis.checks.iter().filter(|check| check.mate).map(|check| &check.play).collect();
        let already_told = usize::from(self.study.dropped().is_some());
        (mates.len() > already_told)
            .then(|| format!("{} can mate in one: {}.", self.mover(), listed(moves(mates), "or")))
    }

    fn threats(&self) -> Option<String> {
        let (threats, other) = (&self.analysis.threats, (!self.analysis.turn).player());
        (!threats.is_empty()).then(|| format!("{other} threatens mate in one: {}.", listed(moves(threats), "or")))
    }

    fn hanging(&self) -> Option<String> {
        // The `can capture` block has named Black's.
        let sides = [self.analysis.turn, !self.analysis.turn];
        let sides = sides.into_iter().filter(|&side| side == Color::White || self.analysis.can_capture.is_none());
        let of_side = |side: Color| {
            let pieces = self.analysis.hanging.iter().filter(|piece| piece.side == side);
            let pieces = listed(pieces.map(|piece| format!("{} on {}", piece.piece, piece.square)), "and");
            (!pieces.is_empty()).then(|| format!("{}'s {pieces}", side.player()))
        };
        let hanging = joined(sides.filter_map(of_side), "; ");
        (!hanging.is_empty()).then(|| format!("Hanging: {hanging}."))
    }

    fn can_capture(&self) -> Vec<String> {
        match self.analysis.can_capture.as_deref() {
            None => Vec::new(),
            Some([]) => vec!["The white piece cannot capture any black pieces.".to_owned()],
            Some(targets) => std::iter::once("The white piece can capture the following black pieces:".to_owned())
                .chain(targets.iter().map(|target| format!("- {} at {}", target.piece, target.square)))
                .collect(),
        }
    }

    fn exchanges(&self) -> Vec<String> {
        let (sound, losing): (Vec<&Capture>, Vec<_>) = self.analysis.captures.iter().partition(|it| it.gain >= 0);
        let mut lines = exchange_rows(&sound);
        if !lines.is_empty() {
            lines.insert(0, "Exchanges".to_owned());
        }
        let of_side = |captures: &[&Capture]| {
            let losses = captures.iter().map(|capture| format!("{} {}", capture.play.san(), result(capture)));
            format!("{}'s {}", captures[0].side.player(), joined(losses, ", "))
        };
        if !losing.is_empty() {
            let sides = losing.chunk_by(|one, other| one.side == other.side).map(of_side);
            lines.push(format!("Bad captures: {}.", joined(sides, "; ")));
        }
        lines
    }

    fn forbidden(&self) -> Vec<String> {
        let analysis = self.analysis;
        // In check, the king's own captures are among its barred steps.
        let untold = analysis.forbidden.iter().filter(|it| analysis.escapes.is_none() || it.piece != PieceKind::King);
        let (ignoring_check, others): (Vec<_>, Vec<_>) =
            untold.partition(|it| it.piece != PieceKind::King && it.by.iter().all(|by| analysis.checkers.contains(by)));
        let mut lines: Vec<String> = others.into_iter().map(|capture| self.names.forbidden(capture)).collect();
        if !ignoring_check.is_empty() && analysis.status != Status::Checkmate {
            let captures = ignoring_check.iter().map(|it| format!("{} {} takes {}", it.piece, it.from, it.to));
            lines.push(format!("Not allowed while in check: {}.", joined(captures, ", ")));
        }
        lines
    }

    fn motif(&self, motif: &Motif) -> String {
        let names = self.names;
        // Where White has one piece, whose is whose needs no saying.
        let owner = |by| if self.analysis.can_capture.is_some() { names.one(by) } else { names.with_color(by) };
        match *motif {
            Motif::Fork { by, ref targets, .. } => format!("Fork: {} attacks {}.", owner(by), names.all(targets)),
            Motif::Pin { by, front, behind, .. } => {
                format!("Pin: {} pins {} to {}.", owner(by), names.one(front), names.one(behind))
            }
            Motif::Skewer { by, front, behind, .. } => {
                format!("Skewer: {} attacks {}, with {} behind it.", owner(by), names.one(front), names.one(behind))
            }
            Motif::Discovery { by, front, behind, .. } => {
                format!("Discovery: if {} moves, {} attacks {}.", owner(front), names.one(by), names.one(behind))
            }
        }
    }

    /// The checks that no other section has shown.
    fn checks(&self) -> Vec<String> {
        let analysis = self.analysis;
        let is_capture = |play| analysis.captures.iter().any(|capture| capture.play == play);
        let untold: Vec<_> =
            analysis.checks.iter().filter(|check| !check.mate && !is_capture(check.play)).map(|it| &it.play).collect();
        if untold.is_empty() || analysis.escapes.is_some() {
            return Vec::new();
        }
        let also = if untold.len() < analysis.checks.len() { " also" } else { "" };
        vec![format!("{} can{also} give check with {}.", self.mover(), listed(moves(untold), "or"))]
    }
}
