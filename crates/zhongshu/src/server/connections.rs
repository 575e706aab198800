//! Accepts connections. Each has a task of its own and a deadline, so a slow one holds up no other.

use std::net::SocketAddr;
use std::pin::Pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Request, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use platform::App;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tower_http::timeout::RequestBodyTimeoutLayer;

/// The first byte that a TLS client sends.
const HANDSHAKE: u8 = 0x16;
const LINGER: Duration = Duration::from_secs(10);

pub async fn accept(
    app: App,
    mut listener: TcpListener,
    router: Router,
    tls: Option<watch::Receiver<TlsAcceptor>>,
) {
    let patience = Duration::from_secs(app.settings().max_connection_idle_seconds.get().into());
    let router: Router = router.layer(RequestBodyTimeoutLayer::new(patience)).with_state(());
    loop {
        // Unlike the listener's own, this one waits out an error such as too many open files.
        let (stream, peer) = Listener::accept(&mut listener).await;
        stream.set_nodelay(true).ok();
        let connection = Connection { app: app.clone(), router: router.clone(), peer, patience };
        match tls.as_ref().map(|current| current.borrow().clone()) {
            Some(acceptor) => app.spawn(connection.serve_tls(stream, acceptor)),
            None => app.spawn(connection.serve(stream)),
        };
    }
}

struct Connection {
    app: App,
    router: Router,
    peer: SocketAddr,
    patience: Duration,
}

impl Connection {
    async fn serve_tls(self, stream: TcpStream, acceptor: TlsAcceptor) {
        let mut first = [0];
        if self.in_time(stream.peek(&mut first)).await.is_none() {
            return;
        }
        if first != [HANDSHAKE] {
            return Self { router: Router::new().fallback(to_https), ..self }.serve(stream).await;
        }
        if let Some(stream) = self.in_time(acceptor.accept(stream)).await {
            self.serve(stream).await;
        }
    }

    async fn in_time<T>(&self, step: impl Future<Output = std::io::Result<T>>) -> Option<T> {
        let outcome = self.app.shutdown().run_until_cancelled(timeout(self.patience, step)).await?.ok()?;
        outcome.inspect_err(|error| tracing::debug!(peer = %self.peer, %error, "no TLS handshake")).ok()
    }

    async fn serve(self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let (peer, routes) = (self.peer, TowerToHyperService::new(self.router));
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let mut http = http1::Builder::new();
        // The wait for the next request's head counts too, so this also closes an idle connection.
        http.timer(TokioTimer::new()).header_read_timeout(self.patience);
        let mut connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        let shutdown = self.app.shutdown();
        if shutdown.run_until_cancelled(&mut connection).await.is_none() {
            Pin::new(&mut connection).graceful_shutdown();
            connection.await.ok();
        } else if let Some(mut stream) = connection.into_parts().map(|parts| parts.io.into_inner()) {
            shutdown.run_until_cancelled(linger(&mut stream)).await;
        }
    }
}

/// Closing on a body that was refused unread would reset the connection. Its sender would lose the refusal, and
/// a proxy would take this node for dead.
async fn linger(stream: &mut (impl AsyncRead + AsyncWrite + Unpin)) {
    let discard = async {
        stream.shutdown().await.ok();
        tokio::io::copy(stream, &mut tokio::io::sink()).await
    };
    timeout(LINGER, discard).await.ok();
}

/// For someone who typed the address without `https://`.
async fn to_https(uri: Uri, headers: HeaderMap) -> Response {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    match host.zip(uri.path_and_query()) {
        Some((host, path)) => Redirect::temporary(&format!("https://{host}{path}")).into_response(),
        None => (StatusCode::BAD_REQUEST, "请使用 https:// 访问").into_response(),
    }
}
