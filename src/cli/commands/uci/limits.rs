//! When a search ends: the words of `go`, and the share of the clock that one move gets.

use std::time::Duration;

use crate::board::Color;
use crate::rules::{Move, Position};
use crate::search::MAX_DEPTH;
use crate::tactics::Search;

/// The milliseconds of a clock that are kept back for the way to the GUI.
const OVERHEAD: u64 = 50;
/// Over how many moves a clock is spread, at the most.
const MOVES_TO_GO: u64 = 30;

pub(super) struct Limits {
    pub depth: i32,
    pub nodes: u64,
    /// No further depth is begun after this time.
    pub soft_time: Duration,
    pub hard_time: Duration,
    /// The move is given only on `stop`.
    pub is_infinite: bool,
    /// If there are any, the only moves to search.
    pub moves: Vec<Move>,
}

impl Limits {
    /// Reads the words after `go`. Those that are no limit are passed over, and a number below 0 counts as 0.
    pub fn read(words: &[&str], position: &Position) -> Limits {
        let after = |key: &str| words.iter().position(|&word| word == key).map_or(&[][..], |at| &words[at + 1..]);
        let number = |key: &str| Some(after(key).first()?.parse::<i128>().ok()?.clamp(0, 1 << 60) as u64);

        let [time, increment] = if position.turn() == Color::White { ["wtime", "winc"] } else { ["btime", "binc"] };
        let clock = number(time).map(|time| share_of_clock(time, number(increment), number("movestogo")));
        let times = [clock, number("movetime").map(|time| [time; 2])].into_iter().flatten();
        let times = times.reduce(|one, other| [one[0].min(other[0]), one[1].min(other[1])]);
        let depth = number("depth").or(number("mate").map(|moves| 2 * moves + 2));
        let is_infinite = words.contains(&"infinite") || words.contains(&"ponder");
        let is_bare = times.is_none() && depth.is_none() && !is_infinite;
        let nodes = number("nodes").unwrap_or(if is_bare { Search::DEFAULT_NODES } else { u64::MAX });

        let [soft_time, hard_time] = times.map_or([Duration::MAX; 2], |times| times.map(Duration::from_millis));
        Limits {
            depth: depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u64) as i32),
            nodes,
            soft_time,
            hard_time,
            is_infinite,
            moves: after("searchmoves").iter().map_while(|word| position.parse_move(word).ok()).collect(),
        }
    }
}

/// The soft and the hard time. A depth takes about as long as all before it, so the two lie either side of the aim.
fn share_of_clock(time: u64, increment: Option<u64>, moves_to_go: Option<u64>) -> [u64; 2] {
    let usable = time.saturating_sub(OVERHEAD);
    let moves = moves_to_go.filter(|&moves| moves > 0).map_or(MOVES_TO_GO, |moves| moves.min(MOVES_TO_GO));
    let aim = usable / moves + increment.unwrap_or(0) * 3 / 4;
    [aim / 2, 2 * aim].map(|share| share.min(usable / 2))
}
