//! Puts the page behind HTTP on loopback.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};

use crate::page::Answer;
use crate::text::lines;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// As much as the main thread has, on which the command line runs the same search.
const STACK: usize = 8 << 20;

/// Two decks of 16 MiB, with their escapes.
const LARGEST_BODY: usize = 64 << 20;

/// Takes a path and a query.
type Routes = fn(&str, &str) -> Answer;

/// Serves until the process is ended.
pub(super) fn serve(listener: std::net::TcpListener, routes: Routes) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().thread_stack_size(STACK).enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(converse(stream, routes))),
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}

async fn converse(stream: TcpStream, routes: Routes) {
    let mut http = http1::Builder::new();
    // The timer ends a connection that sends nothing.
    http.timer(TokioTimer::new()).keep_alive(false).half_close(true);
    // A broken connection concerns its own client only.
    let _ = http.serve_connection(TokioIo::new(stream), service_fn(|request| respond(request, routes))).await;
}

async fn respond(request: Request<Incoming>, routes: Routes) -> Result<Response<String>, Infallible> {
    let answer = match objection(&request) {
        Some(refusal) => refusal,
        None => answer_apart(request, routes).await,
    };
    let mut response = Response::new(answer.body);
    *response.status_mut() = StatusCode::from_u16(answer.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let headers = [
        (header::CONTENT_TYPE, answer.content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    Ok(response)
}

/// On a thread of its own, so that a heavy request shares the processor with the rest and holds none of them up.
async fn answer_apart(request: Request<Incoming>, routes: Routes) -> Answer {
    let (head, body) = request.into_parts();
    let query = match head.method {
        Method::POST => match Limited::new(body, LARGEST_BODY).collect().await {
            Ok(body) => String::from_utf8_lossy(&body.to_bytes()).into_owned(),
            Err(_) => return Answer::refusal(413, &lines::over_limit("request", LARGEST_BODY).to_string()),
        },
        _ => head.uri.query().unwrap_or_default().to_owned(),
    };
    let answer = tokio::task::spawn_blocking(move || routes(head.uri.path(), &query));
    answer.await.unwrap_or_else(|_| Answer::refusal(500, "The request could not be answered."))
}

/// A foreign `Host` is how a page elsewhere would reach this server, by pointing its own name at loopback.
fn objection(request: &Request<Incoming>) -> Option<Answer> {
    let value_of = |name| request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let host = value_of(header::HOST);
    let name = host.split_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    // The page sends its queries as bodies, since one may hold a whole deck.
    let is_pages = request.method() == Method::POST && request.uri().path().starts_with("/page/");
    let largest = if is_pages { LARGEST_BODY } else { lines::LONGEST };
    let (status, message) = if name != "127.0.0.1" && !name.eq_ignore_ascii_case("localhost") {
        (403, "The Host header must be 127.0.0.1 or localhost.".to_owned())
    } else if head_length(request) > lines::LONGEST {
        (414, lines::too_long("request").to_string())
    } else if value_of(header::CONTENT_LENGTH).parse().is_ok_and(|length: usize| length > largest) {
        (413, lines::over_limit("request", largest).to_string())
    } else if is_pages && value_of(header::ORIGIN).strip_prefix("http://") != Some(host) {
        (403, "A body is taken only from the page itself.".to_owned())
    } else if !is_pages && ![Method::GET, Method::HEAD].contains(request.method()) {
        (405, "Only GET is served.".to_owned())
    } else {
        return None;
    };
    Some(Answer::refusal(status, &message))
}

/// As it was sent, with its spaces and line breaks.
fn head_length(request: &Request<Incoming>) -> usize {
    let headers = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len());
    format!("{} {} HTTP/1.1\r\n\r\n", request.method(), request.uri()).len() + headers.sum::<usize>()
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::{TcpListener, TcpStream};
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn heavy_requests_hold_up_no_other() {
        const HEAVY: usize = 10;
        // Each heavy request lasts until all are at work, and the light one has got through too.
        static ALL_AT_WORK: Barrier = Barrier::new(HEAVY + 1);
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let routes: Routes = |path, _| {
            if path == "/heavy" {
                ALL_AT_WORK.wait();
            }
            Answer::refusal(404, path)
        };
        std::thread::spawn(move || serve(listener, routes));
        let send = |path| {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            stream
        };
        let is_answered = |mut stream: TcpStream| stream.read_exact(&mut [0]).is_ok();

        let heavy = ["/heavy"; HEAVY].map(send);
        assert!(is_answered(send("/light")));
        ALL_AT_WORK.wait();
        assert!(heavy.into_iter().all(is_answered));
    }
}
