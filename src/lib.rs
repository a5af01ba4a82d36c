//! Is the king in check, by which pieces, and what can be captured? Exact answers with their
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
//! | Read a FEN, a grid or piece lines | [`Position`], with [`str::parse`] |
//! | Get escapes, exchanges and motifs as data | [`analyse`] |
//! | Ask only who gives check, on a board of any size | [`Board`] and [`checking_pieces`] |
//! | Ask about two queens | [`queens`] |
//!
//! The default features build the programs. A library user turns them off with `default-features = false`.

// The core also serves the programs, and a build without them leaves that part unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod analysis;
mod board;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod draughts;
mod editor;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "gui")]
mod gui;
mod notation;
pub mod queens;
#[cfg(feature = "cli")]
mod report;
mod rules;
#[cfg(feature = "cli")]
mod scan;

pub use analysis::{Analysis, Barred, Capture, Check, Escapes, Forbidden, Hanging, Motif, NamedMove, Target, analyse};
pub use board::{Board, Color, Piece, PieceKind, PlaceError, Size, Square, checking_pieces};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use notation::Error;
pub use rules::{Position, Problem, ProblemKind, Status};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
