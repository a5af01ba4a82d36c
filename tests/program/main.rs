//! The two programs, run as users run them.
#![cfg(feature = "cli")]

mod advice;
mod annotation;
mod argument;
mod checkers;
mod chess_check;
mod class;
mod course;
mod deck;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod elision;
mod endings;
#[cfg(target_os = "linux")]
mod engine;
mod exports;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(unix)]
mod game;
mod judgement;
#[cfg(unix)]
mod lesson;
mod letters;
mod limits;
mod outcomes;
mod page_review;
mod pipe;
mod play;
mod practice;
#[cfg(unix)]
mod pty;
mod questions;
#[path = "../support/random.rs"]
mod random;
mod report;
mod review;
mod run;
mod scan_archives;
mod scan_csv;
mod scan_files;
mod scan_filters;
mod scan_pgn;
mod scan_tables;
mod scan_untidy;
#[cfg(feature = "gui")]
mod server;
#[path = "../support/snapshot.rs"]
mod snapshot;
mod stored;
mod strength;
mod svg;
mod tactics;
#[cfg(unix)]
mod terminal;
mod uci;
