//! Is the king in check, by which pieces, what can be captured, and what wins? Answers with their
//! reasons, on any board size, with kings or without.
//!
//! ```
//! use enprise::{Position, Status, analyse};
//!
//! let position: Position = "4r3/8/8/8/1b6/8/8/4K3 w".parse()?;
//! let analysis = analyse(&position);
//!
//! assert_eq!(analysis.status, Status::Check);
//! assert_eq!(analysis.checkers.len(), 2);
//! let escapes = analysis.escapes.unwrap();
//! assert_eq!(escapes.flee.iter().map(|step| step.san()).collect::<Vec<_>>(), ["Kd1", "Kf1", "Kf2"]);
//! # Ok::<(), enprise::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read a FEN, a grid or piece lines; list, name and play moves | [`Position`] |
//! | Read PGN, and tell a draw | [`Game`] and [`read_games`] |
//! | Get escapes, exchanges and motifs as data | [`analyse`], [`why`], [`dropped`] and [`tags`] |
//! | Find what wins or what to play, and judge a move | [`Search`] |
//! | Solve an ending of three or four pieces | [`Search::ending`] |
//! | Review games, and print the result | [`Search::review`], [`Summary`], [`review_html`] and [`worksheet_html`] |
//! | Set exercises, and mark the answers | [`Search::exercise`], [`Lesson`] and [`Attempt`] |
//! | Get a position's answers as sentences, JSON or SVG | [`Report`] |
//! | Ask only who gives check, on a board of any size | [`Board`] and [`checking_pieces`] |
//! | Ask about two queens | [`queens`] |
//!
//! The default features build the programs. A library user turns them off with `default-features = false`, and
//! adds the feature `scan` to read files.

mod analysis;
mod board;
#[cfg(feature = "cli")]
mod cli;
mod coach;
#[cfg(feature = "cli")]
mod draughts;
mod endings;
#[cfg(feature = "scan")]
mod engine;
mod explain;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzz;
mod notation;
mod opponent;
pub mod page;
mod practice;
pub mod queens;
mod render;
mod rules;
#[cfg(feature = "scan")]
pub mod scan;
mod search;
mod session;
mod setup;
mod tactics;
mod text;
mod words;

pub use analysis::{
    Analysis, Barred, Bearer, Capture, Check, Dropped, Escapes, Forbidden, Hanging, Motif, NamedMove, Pinned, Standing,
    Tag, Target, Why, analyse, dropped, tags, why,
};
pub use board::{Board, Color, Piece, PieceKind, PlaceError, Size, Square, checking_pieces};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{main as __main, main_with as __main_with};
pub use coach::{Advice, GameReview, Mistake, MistakeKind, Reason, ReviewOptions, Summary, Tally, Weakness, Word};
pub use endings::{Ending, Wdl};
pub use notation::{Game, GameMove, read_games};
pub use practice::{Attempt, Exercise, Grade, Lesson, Response};
pub use render::paper::{review_html, worksheet_html};
pub use render::{Field, Report};
pub use rules::{Draw, Move, MoveList, Moves, Position, Problem, ProblemKind, Status};
#[doc(hidden)]
pub use search::fitting as __fitting;
pub use setup::Entered;
pub use tactics::{Interrupted, Search, Tactic, Theme};
pub use text::{Error, ErrorKind};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
