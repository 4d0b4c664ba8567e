//! Accepts connections, and closes those that stall so that they cannot crowd others out.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

/// For a request's whole head, from the start of the connection or the end of the last answer.
const HEAD_TIME: Duration = Duration::from_secs(5);
/// After this a connection takes no new request, and after as long again it is dropped. That is
/// longer than any request may wait and work, and it ends a client that never reads its answer.
const LIFETIME: Duration = Duration::from_secs(30);

pub async fn serve(mut listener: TcpListener, router: Router) -> ! {
    loop {
        // This waits out an error, such as having too many files open.
        let (stream, _) = Listener::accept(&mut listener).await;
        tokio::spawn(converse(stream, router.clone()));
    }
}

async fn converse(stream: TcpStream, router: Router) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    let mut connection = pin!(connection);
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LIFETIME, connection).await;
    }
}
