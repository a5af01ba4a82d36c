//! `enprise gui`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use super::server;
use crate::cli::Exit;
use crate::cli::args::GuiArgs;
use crate::cli::console::{self, Console};
use crate::cli::prompt::one_shot;
use crate::notation::Letters;
use crate::page::{self, address};
use crate::text::{Error, ErrorKind, Result};

/// A browser stores by port, so on any other the page has another deck.
const USUAL_PORT: u16 = 6464;

pub(in crate::cli) fn run(args: &GuiArgs, console: &mut Console) -> io::Result<Exit> {
    let (listener, url) = match prepare(args, console.style.letters) {
        Ok(prepared) => prepared,
        Err(error) => return console.fail(&error),
    };
    writeln!(console, "{url}")?;
    if args.port.is_none() && listener.local_addr()?.port() != USUAL_PORT {
        console.complain(format_args!(
            "Port {USUAL_PORT} is in use. On this other one, the page does not have your deck."
        ))?;
    }
    console.complain("Ctrl-C stops the server.")?;
    if !args.no_open {
        // Some openers return only when the browser closes.
        std::thread::spawn(move || {
            if open::that(url).is_err() {
                let _ = console::complain("No browser could be started. Open the address above by hand.");
            }
        });
    }
    let Err(error) = server::serve(listener, page::answer);
    console.complain(Error::from(error).within("The server stopped")).map(|()| Exit::Rejected)
}

fn prepare(args: &GuiArgs, letters: Letters) -> Result<(TcpListener, String)> {
    let sheet = one_shot::read(&args.position, args.setup.settings(), letters)?;
    let port = args.port.unwrap_or(USUAL_PORT);
    let refusal = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => Error::new(
            ErrorKind::Io(error.kind()),
            format!("Port {port} is in use. Leave out --port to get a free one."),
        ),
        _ => Error::from(error).within(format!("Cannot listen on port {port}")),
    };
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener =
        bind(port).or_else(|error| if args.port.is_none() { bind(0) } else { Err(error) }).map_err(refusal)?;
    let address = listener.local_addr().map_err(refusal)?;
    Ok((listener, format!("http://{address}/{}", address::search_for(sheet))))
}
