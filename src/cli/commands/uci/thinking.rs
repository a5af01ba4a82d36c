//! One `go`: an `info` line for each depth, and then `bestmove`.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use super::limits::Limits;
use super::output::Output;
use super::setting::{Options, Setting};
use crate::board::SquareSet;
use crate::opponent::{Bounds, Opponent, Thought};
use crate::rules::{Core, Move, with_core};
use crate::search::{Budget, Interrupt, Iteration, Root, Searcher, moves_to_mate};
use crate::tactics::Search;

/// For the first depth, whatever the limits say, so that the move is never a blind one.
const LEAST_NODES: u64 = 500;

pub(super) struct Task {
    /// `None` after a bad `position`.
    pub setting: Option<Setting>,
    pub options: Options,
    pub limits: Limits,
    pub is_stopped: Arc<AtomicBool>,
}

impl Task {
    pub fn answer(&self, output: &Output<impl Write>) -> io::Result<()> {
        let best = match (&self.setting, self.options.weaker_player()) {
            (Some(Setting { position, .. }), _) if position.legal_moves().is_empty() => {
                let score = if position.is_checked() { "mate 0" } else { "cp 0" };
                output.say(format_args!("info depth 0 score {score}")).map(|()| None)
            }
            (Some(setting), Some(player)) => self.think_as(player, setting, output),
            (Some(Setting { position, earlier }), None) => {
                with_core!(position, |core| self.think(core, earlier, output))
            }
            (None, _) => output.remark("There is no position to search.").map(|()| None),
        }?;
        while self.limits.is_infinite && !self.is_stopped.load(Relaxed) {
            thread::sleep(Duration::from_millis(5));
        }
        output.say(format_args!("bestmove {}", best.map_or("0000".to_owned(), |play| self.options.name_of(play))))
    }

    fn think_as(&self, player: Opponent, setting: &Setting, output: &Output<impl Write>) -> io::Result<Option<Move>> {
        let (limits, start, legal) = (&self.limits, Instant::now(), setting.position.legal_moves());
        let nodes = limits.nodes.max(LEAST_NODES);
        let search = &Search { nodes, interrupt: Some(self.interrupt(start)), ..Search::default() };
        let moves = if limits.moves.is_empty() { &legal[..] } else { &limits.moves };
        let thought = player.think(&setting.position, &setting.earlier, &Bounds { search, depth: limits.depth, moves });
        let Some(Thought { play, score, depth, nodes }) = thought else { return Ok(None) };
        let result = Iteration { depth, best: play, score, line: vec![play], nodes, is_complete: true };
        output.say(self.info(&result, nodes, start.elapsed())).map(|()| Some(play))
    }

    fn interrupt(&self, start: Instant) -> Interrupt {
        let (is_stopped, hard_time) = (self.is_stopped.clone(), self.limits.hard_time);
        Arc::new(move || is_stopped.load(Relaxed) || start.elapsed() >= hard_time)
    }

    fn think<S: SquareSet>(
        &self,
        position: &Core<S>,
        earlier: &[u64],
        output: &Output<impl Write>,
    ) -> io::Result<Option<Move>> {
        let (limits, start) = (&self.limits, Instant::now());
        let mut root = Root::among(position, |play| limits.moves.is_empty() || limits.moves.contains(&play));
        let mut searcher = Searcher::new(Budget::new(None), limits.nodes.min(self.likely_nodes()));
        searcher.set_game(earlier);
        searcher.budget.allow(LEAST_NODES);
        // If even that is spent, the search goes on below where it stopped.
        let _ = searcher.deepen(&mut root, 1);

        searcher.budget.interrupt = Some(self.interrupt(start));
        searcher.budget.allow(limits.nodes.saturating_sub(searcher.budget.used()));
        for depth in 1..=limits.depth {
            let is_spent = searcher.deepen(&mut root, depth).is_err();
            let Some(best) = root.best().filter(|best| is_spent || best.depth == depth) else { break };
            output.say(self.info(best, searcher.budget.used(), start.elapsed()))?;
            if is_spent || start.elapsed() >= limits.soft_time {
                break;
            }
        }
        Ok(root.moves().first().copied())
    }

    /// What the time and the depth allow, roughly. A short search should not wait for a large table to be cleared.
    fn likely_nodes(&self) -> u64 {
        let by_time = u64::try_from(self.limits.hard_time.as_micros()).unwrap_or(u64::MAX);
        by_time.min(200 << self.limits.depth)
    }

    fn info(&self, result: &Iteration, nodes: u64, time: Duration) -> String {
        let score = match (moves_to_mate(result.score), moves_to_mate(-result.score)) {
            (Some(moves), _) => format!("mate {moves}"),
            (_, Some(moves)) => format!("mate -{moves}"),
            _ => format!("cp {}", result.score),
        };
        let line: Vec<String> = result.line.iter().map(|&play| self.options.name_of(play)).collect();
        let (depth, rate) = (result.depth, u128::from(nodes) * 1_000_000 / time.as_micros().max(1));
        format!(
            "info depth {depth} score {score} nodes {nodes} nps {rate} time {} pv {}",
            time.as_millis(),
            line.join(" ")
        )
    }
}
