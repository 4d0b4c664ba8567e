//! `kibitzer serve`: the analysis board, on this machine only.

mod assets;
mod connections;
mod guard;
mod hosts;
mod reply;
mod workers;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;

use anyhow::anyhow;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::uri::Authority;
use axum::routing::{get, post};
use axum::{Router, middleware};

use crate::terminal;
use hosts::Hosts;
use reply::{Sent, refusal};
use workers::Workers;

const PORT: u16 = 8642;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer serve --port 0 --no-open")]
pub struct Args {
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = PORT)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    /// Also answer under this name, such as a proxy's; may be repeated
    #[arg(long, value_name = "NAME", value_parser = hosts::parse_allowed)]
    allow_host: Vec<Authority>,
}

impl Args {
    /// The usual one if it can, since a browser keeps recent games for each port apart.
    #[cfg(windows)]
    pub fn on_a_free_port() -> Self {
        Self {
            port: TcpListener::bind((Ipv4Addr::LOCALHOST, PORT)).map_or(0, |_| PORT),
            no_open: false,
            allow_host: Vec::new(),
        }
    }
}

pub fn run(
    Args {
        port,
        no_open,
        allow_host,
    }: Args,
) -> anyhow::Result<ExitCode> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::AddrInUse => format!("port {port} is already in use"),
            _ => format!("cannot listen on port {port}: {error}"),
        };
        anyhow!("{cause}; choose another with --port, or any free one with --port 0")
    })?;
    listener.set_nonblocking(true)?;
    let url = format!("http://{}/", listener.local_addr()?);

    let mut out = terminal::stdout();
    writeln!(out, "{url}")?;
    out.flush()?;
    drop(out);
    terminal::note("The analysis board is at that address. Ctrl-C stops it.");
    if !no_open && let Err(error) = open::that_detached(&url) {
        terminal::warn(format_args!(
            "cannot open a browser ({error}); open the address yourself"
        ));
    }

    // One thread moves the bytes. All thinking happens on the workers.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        connections::serve(listener, router(Hosts(allow_host.into()))).await
    })
}

fn router(hosts: Hosts) -> Router {
    Router::new()
        .route("/api/{*route}", post(call))
        .route("/", get(assets::file))
        .route("/{*file}", get(assets::file))
        .method_not_allowed_fallback(async || {
            refusal(405, "the API takes POST, and the page's files take GET")
        })
        .layer(middleware::from_fn_with_state(hosts, guard::guard))
        .with_state(Workers::new())
}

async fn call(
    State(workers): State<Workers>,
    route: Result<Path<String>, axum::extract::rejection::PathRejection>,
    body: Body,
) -> Result<Sent, Sent> {
    let Path(route) = route.map_err(|_| refusal(404, "there is no such route"))?;
    let body = guard::read_body(body).await?;
    workers.answer(route, body).await.map(Sent)
}
