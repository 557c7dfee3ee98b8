//! `sprague serve`: the page and its API, for this machine alone.

mod api;

use std::io::{ErrorKind, Write};
use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::routing::{get, post};
use clap::Args;
use tokio::net::TcpListener;

use crate::failure::{Failure, Result};

const LONGEST_REQUEST: usize = 1 << 20;
/// A browser leaves this port out of a host's name.
const HTTP_PORT: u16 = 80;

const SCRIPT: &str = "text/javascript; charset=utf-8";
/// Each file's path, content type and text.
const FILES: [(&str, &str, &str); 7] = [
    ("/", "text/html; charset=utf-8", include_str!("../../page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("../../page/style.css")),
    ("/app.js", SCRIPT, include_str!("../../page/app.js")),
    ("/common.js", SCRIPT, include_str!("../../page/common.js")),
    ("/match.js", SCRIPT, include_str!("../../page/match.js")),
    ("/picture.js", SCRIPT, include_str!("../../page/picture.js")),
    ("/strip.js", SCRIPT, include_str!("../../page/strip.js")),
];

/// Serve a page on this machine for drawing, solving and playing
#[derive(Args)]
pub struct Serve {
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, default_value = "8737")]
    port: u16,
}

/// Another site can make a browser send requests here, but not with these names.
async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_ours = |host: &str| {
        let name = match host.strip_suffix(&format!(":{port}")) {
            Some(name) => name,
            None if port == HTTP_PORT => host,
            None => return false,
        };
        name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")
    };
    let headers = request.headers();
    let value = |name| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    let is_own_page = |origin: &str| origin.strip_prefix("http://").is_some_and(is_ours);
    if !value(header::HOST).is_some_and(is_ours) || !value(header::ORIGIN).is_none_or(is_own_page) {
        return api::refusal(
            StatusCode::FORBIDDEN,
            "this server answers only its own page, at 127.0.0.1 or localhost",
        );
    }
    let mut response = next.run(request).await;
    let policy = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

fn routes(port: u16) -> Router {
    let mut routes = Router::new();
    for (path, kind, text) in FILES {
        routes = routes.route(path, get(([(header::CONTENT_TYPE, kind)], text)));
    }
    routes
        .route("/api/games", get(api::games))
        .route("/api/solve", post(api::solve))
        .route("/api/view", post(api::view))
        .layer(DefaultBodyLimit::max(LONGEST_REQUEST))
        .layer(from_fn_with_state(port, guard))
        .with_state(Arc::new(api::Searches::default()))
}

async fn listen(port: u16) -> Result<TcpListener> {
    let cause = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
        Ok(listener) => return Ok(listener),
        Err(error) if error.kind() == ErrorKind::AddrInUse => "is in use".into(),
        Err(error) => format!("cannot be opened ({error})"),
    };
    Err(Failure::usage(format!("port {port} {cause}; choose another with --port")))
}

impl Serve {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = listen(self.port).await?;
            let address = listener.local_addr()?;
            writeln!(output, "Sprague is at http://{address}/ (Ctrl-C stops it)")?;
            output.flush()?;
            Ok(axum::serve(listener, routes(address.port())).await?)
        })
    }
}
