//! Where the page comes from: `enprise gui`, or the static build in the folder that `ENPRISE_STATIC` names.

use crate::folder::Folder;
use crate::server::Server;

pub enum Site {
    Program { server: Option<Server>, address: String },
    Static(Folder),
}

impl Site {
    pub fn start() -> Site {
        if let Some(root) = std::env::var_os("ENPRISE_STATIC") {
            return Site::Static(Folder::serve(root.into()));
        }
        let server = Server::start("");
        Site::Program { address: server.address().to_owned(), server: Some(server) }
    }

    pub fn name(&self) -> &'static str {
        if matches!(self, Site::Static(_)) { "static" } else { "server" }
    }

    pub fn url(&self) -> String {
        match self {
            Site::Program { address, .. } => format!("http://{address}/"),
            Site::Static(folder) => folder.url.clone(),
        }
    }

    pub fn stop(&mut self) {
        match self {
            Site::Program { server, .. } => *server = None,
            Site::Static(folder) => folder.withhold(Some("")),
        }
    }

    /// On the port that it had.
    pub fn restart(&mut self) {
        match self {
            Site::Program { server, address } => {
                *server = Some(Server::start(&format!("--port {}", address.rsplit(':').next().unwrap())));
            }
            Site::Static(folder) => folder.withhold(None),
        }
    }
}
