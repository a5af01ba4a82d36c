//! The board in a browser. The server keeps no state: each request brings its position.

mod address;
mod edit;
mod routes;
mod server;
mod view;

pub(crate) use address::query_of;
pub(crate) use server::serve;
