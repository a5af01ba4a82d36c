//! The page, in a headless browser: `cargo test --test browser -- --ignored`. `docs/testing.md` tells how to choose
//! the browser and the build.
#![cfg(feature = "gui")]

mod driver;
mod endings;
mod folder;
mod hand;
mod page;
#[path = "../support/server.rs"]
mod server;
mod site;

mod addresses;
mod contest;
mod game;
mod lines;
mod outages;
mod playing;
mod practice;
mod screens;
mod setting_up;
mod typing;

const EMPTY: &str = "8/8/8/8/8/8/8/8 w - - 0 1";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PINNED: &str = "4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w - - 0 1";
const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w - - 0 1";
