//! The Universal Chess Interface, as far as an evaluation needs it.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::process::Conversation;
use crate::analysis::NamedMove;
use crate::board::{Color, Size};
use crate::coach::evaluation::{Advantage, Evaluation};
use crate::rules::{Position, ProblemKind, Wing, with_core};
use crate::text::quoted;

/// For any answer. A search gets a second more for each `SLOWEST_RATE` nodes.
const PATIENCE: Duration = Duration::from_secs(10);
const SLOWEST_RATE: u64 = 20_000;
/// A search that lasts so much longer than its nodes need at that rate is told to stop.
const GRACE: Duration = Duration::from_secs(2);
/// In half-moves. The end of a longer line is a guess, and no help to a learner.
const LONGEST_LINE: usize = 6;

/// The error ends a sentence that starts with "The engine".
type EngineResult<T> = Result<T, String>;

pub(crate) struct Engine {
    conversation: Conversation,
    knows_chess960: bool,
    plays_chess960: bool,
}

impl Engine {
    pub fn greet(conversation: Conversation) -> EngineResult<Engine> {
        let mut engine = Engine { conversation, knows_chess960: false, plays_chess960: false };
        let mut options = Vec::new();
        let note_option = |words: &[&str]| {
            let wanted =
                |name: &&str| matches!(words, ["option", "name", it, "type", ..] if it.eq_ignore_ascii_case(name));
            options.extend(["UCI_Chess960", "OwnBook"].into_iter().find(wanted).filter(|it| !options.contains(it)));
        };
        engine.ask("uci", "uciok", PATIENCE, note_option).map_err(|fault| format!("{fault} Is it a UCI engine?"))?;
        engine.knows_chess960 = options.contains(&"UCI_Chess960");
        // A move out of a book comes without an evaluation.
        if options.contains(&"OwnBook") {
            engine.conversation.say("setoption name OwnBook value false");
        }
        Ok(engine)
    }

    /// `None` for a position that it cannot play, or does not score.
    pub fn evaluate(&mut self, position: &Position, nodes: u64) -> EngineResult<Option<Evaluation>> {
        let (fen, is_chess960) = fen_of(position);
        if is_chess960 && !self.knows_chess960 {
            return Ok(None);
        }
        if std::mem::replace(&mut self.plays_chess960, is_chess960) != is_chess960 {
            self.conversation.say(&format!("setoption name UCI_Chess960 value {is_chess960}"));
        }
        // With nothing left of earlier searches, it does not matter which engine gets which position.
        self.conversation.say("ucinewgame");
        self.ask("isready", "readyok", PATIENCE, |_| {})?;
        self.conversation.say(&format!("position fen {fen}"));
        let mut found = self.search(&format!("go nodes {nodes}"), nodes)?;
        // Some engines take a limit on nodes for no time at all. Without one, they are stopped as any that overruns.
        if found.as_ref().is_some_and(|(info, _)| info.is_hasty(nodes)) && position.legal_moves().len() > 1 {
            found = self.search("go depth 40", nodes)?;
        }
        let Some((Info { advantage, line, .. }, best)) = found else { return Ok(None) };
        let line = legal_part(position, if line.first() == Some(&best) { &line } else { std::slice::from_ref(&best) });
        if line.is_empty() {
            return Err(format!("chose {}, which is no legal move in {fen}.", quoted(&best)));
        }
        Ok(Some(Evaluation { advantage: advantage.for_side(position.turn()), line }))
    }

    /// Waits a moment for it to end by itself.
    pub fn dismiss(mut self) {
        let _ = self.ask("quit", "", Duration::from_millis(200), |_| {});
    }

    /// The last score, and the best move. An engine that overruns its nodes or its time is told to stop. What it finds
    /// after overrunning its nodes depends on how fast it hears that, and is passed over.
    fn search(&mut self, command: &str, nodes: u64) -> EngineResult<Option<(Info, String)>> {
        let (start, allowed) = (Instant::now(), Duration::from_secs(nodes / SLOWEST_RATE));
        let (mut last, mut is_stopped) = (None::<Info>, false);
        let has_overrun =
            |last: &Option<Info>| last.as_ref().is_some_and(|it| it.is_exact && it.nodes > Some(nodes + nodes / 2));
        self.conversation.say(command);
        loop {
            let heard = self.conversation.hear(start + allowed + if is_stopped { PATIENCE } else { GRACE });
            let is_late = heard == Err(RecvTimeoutError::Timeout) && !is_stopped;
            let line = if is_late {
                String::new()
            } else {
                heard.map_err(|error| silence(error, command, allowed + PATIENCE))?
            };
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["bestmove", rest @ ..] => {
                    let own = last.as_ref().and_then(|info| info.line.first()).filter(|_| has_overrun(&last)).cloned();
                    return Ok(last.zip(own.or(Some(rest.first().copied().unwrap_or_default().to_owned()))));
                }
                _ if has_overrun(&last) => {}
                words => {
                    let info =
                        Info::read(words).filter(|it| it.is_exact || last.as_ref().is_none_or(|it| !it.is_exact));
                    last = info.or(last);
                }
            }
            if (is_late || has_overrun(&last)) && !std::mem::replace(&mut is_stopped, true) {
                self.conversation.say("stop");
            }
        }
    }

    /// Waits for the `answer`, and shows `listen` the words of each line before that.
    fn ask(
        &mut self,
        command: &str,
        answer: &str,
        patience: Duration,
        mut listen: impl FnMut(&[&str]),
    ) -> EngineResult<()> {
        self.conversation.say(command);
        let deadline = Instant::now() + patience;
        loop {
            let line = self.conversation.hear(deadline).map_err(|error| silence(error, command, patience))?;
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                [first, ..] if *first == answer => return Ok(()),
                words => listen(words),
            }
        }
    }
}

fn silence(error: RecvTimeoutError, command: &str, patience: Duration) -> String {
    match error {
        RecvTimeoutError::Timeout => format!("did not answer '{command}' within {} seconds.", patience.as_secs()),
        RecvTimeoutError::Disconnected => format!("ended before it answered '{command}'."),
    }
}

/// Engines crash on boards that no game reaches, and have nothing to say of a game that is over.
pub(crate) fn is_playable(position: &Position) -> bool {
    let is_harmless = |kind| matches!(kind, ProblemKind::BadCastling | ProblemKind::BadEnPassant);
    position.size() == Size::STANDARD
        && with_core!(position, |core| core.has_legal_move() && core.problems().iter().all(|it| is_harmless(it.kind)))
}

/// The FEN, and whether its castling is Chess960's. UCI then names each rook by its file.
fn fen_of(position: &Position) -> (String, bool) {
    let (mut rights, is_chess960) = (String::new(), position.has_chess960_rights());
    for (color, wing) in Color::BOTH.into_iter().flat_map(|color| Wing::BOTH.map(|wing| (color, wing))) {
        if let Some(rook) = with_core!(position, |core| core.castling_rook(color, wing)) {
            rights.push(char::from(if color == Color::White { b'A' } else { b'a' } + rook.file() as u8));
        }
    }
    let fen = position.to_string();
    let fields =
        fen.split(' ').enumerate().map(|(index, field)| if index == 2 && is_chess960 { &rights } else { field });
    (fields.collect::<Vec<_>>().join(" "), is_chess960)
}

fn legal_part(start: &Position, line: &[String]) -> Vec<NamedMove> {
    let mut position = start.clone();
    let name = |word: &String| {
        let play = position.parse_move(word).ok()?;
        let named = position.named(play);
        position.advance(Some(play));
        Some(named)
    };
    line.iter().take(LONGEST_LINE).map_while(name).collect()
}

/// An `info` line that scores the best move.
struct Info {
    /// For the mover.
    advantage: Advantage,
    /// The score is no mere bound.
    is_exact: bool,
    line: Vec<String>,
    depth: Option<u64>,
    nodes: Option<u64>,
}

impl Info {
    /// Whether the search has ended after one ply, with most of its nodes left and no mate to show.
    fn is_hasty(&self, budget: u64) -> bool {
        self.depth == Some(1)
            && self.nodes.is_some_and(|it| it < budget / 2)
            && matches!(self.advantage, Advantage::Centipawns(_))
    }

    fn read(words: &[&str]) -> Option<Info> {
        let words = words.strip_prefix(&["info"])?.split(|&word| word == "string").next()?;
        let after = |key| words.iter().position(|&word| word == key).map_or(&[][..], |at| &words[at + 1..]);
        let advantage = match after("score") {
            _ if after("multipv").first().is_some_and(|&rank| rank != "1") => return None,
            ["cp", lead, ..] => Advantage::Centipawns(lead.parse().ok()?),
            ["mate", moves, ..] => Advantage::Mate(moves.parse().ok().filter(|&moves| moves != 0)?),
            _ => return None,
        };
        let is_exact = !words.contains(&"lowerbound") && !words.contains(&"upperbound");
        let [depth, nodes] = ["depth", "nodes"].map(|key| after(key).first()?.parse().ok());
        Some(Info {
            advantage,
            is_exact,
            line: after("pv").iter().map(|&word| word.to_owned()).collect(),
            depth,
            nodes,
        })
    }
}
