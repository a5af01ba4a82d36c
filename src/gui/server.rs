//! Accepts connections, and bounds each request.

use std::convert::Infallible;
use std::io::{self, Cursor};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::routes;
use crate::editor::LONGEST_LINE;

/// How long a connection may last, so that idle ones do not pile up.
const PATIENCE: Duration = Duration::from_secs(60);

/// Serves until the process is ended.
pub(crate) fn serve(listener: std::net::TcpListener) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let (listener, router) = (TcpListener::from_std(listener)?, routes::router());
        loop {
            match listener.accept().await {
                // A broken connection concerns its own client only.
                Ok((stream, _)) => drop(tokio::spawn(tokio::time::timeout(PATIENCE, answer(stream, router.clone())))),
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}

/// Measures the request before hyper sees it, since hyper's own refusal does not name the limit.
async fn answer(stream: TcpStream, router: Router) -> io::Result<()> {
    let (mut reader, mut writer) = stream.into_split();
    let mut head = Vec::new();
    let has_ended = |head: &[u8]| [&b"\n\r\n"[..], b"\n\n"].iter().any(|end| memchr::memmem::find(head, end).is_some());
    while !has_ended(&head) {
        let room = LONGEST_LINE - head.len();
        if room == 0 {
            let body = serde_json::json!({ "error": routes::too_large() }).to_string();
            let head = "HTTP/1.1 414 URI Too Long\r\nContent-Type: application/json\r\nConnection: close";
            writer.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).await?;
            writer.shutdown().await?;
            // Closing with the rest unread would reset the connection before the answer is seen.
            return tokio::io::copy(&mut reader, &mut tokio::io::sink()).await.map(drop);
        }
        if (&mut reader).take(room as u64).read_buf(&mut head).await? == 0 {
            return Ok(());
        }
    }
    let stream = TokioIo::new(tokio::io::join(AsyncReadExt::chain(Cursor::new(head), reader), writer));
    let mut http = http1::Builder::new();
    let connection = http.keep_alive(false).half_close(true).serve_connection(stream, TowerToHyperService::new(router));
    connection.await.map_err(io::Error::other)
}
