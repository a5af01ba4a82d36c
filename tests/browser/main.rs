//! The page, in a headless browser: `cargo test --test browser -- --ignored`. `docs/testing.md` tells how to choose
//! the browser and the build.
#![cfg(feature = "gui")]

mod driver;
mod folder;
mod hand;
mod page;
#[path = "../support/server.rs"]
mod server;
mod site;

mod access;
mod addresses;
mod contest;
mod endings;
mod first_screen;
mod game;
mod hosting;
mod lines;
mod outages;
mod playing;
mod practice;
mod review;
mod screens;
mod setting_up;
mod typing;

const EMPTY: &str = "8/8/8/8/8/8/8/8 w - - 0 1";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PINNED: &str = "4k3/8/2n5/1B2p3/3P4/5N2/8/4K3 w - - 0 1";
/// Ada makes one mistake in each, as White and then as Black.
const GAMES: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 4. d4 Ng6 0-1\n\n\
                     [White \"Cy\"]\n[Black \"Ada\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";
const FORK: &str = "4k3/7p/8/1r6/4N3/8/7P/4K3 w - - 0 1";
