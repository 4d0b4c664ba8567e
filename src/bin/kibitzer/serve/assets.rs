//! The page, embedded in the binary.

use axum::http::{Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, File, include_dir};
use kibitzer::contest::Game;

use super::reply::{Sent, refusal};
use crate::notices;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/static");

pub async fn file(uri: Uri) -> Result<impl IntoResponse, Sent> {
    let name = match uri.path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or(path),
    };
    let embedded = PAGE.get_file(name).and_then(File::contents_utf8);
    let text = embedded
        .or_else(|| sample(name))
        .or((name == "notices.txt").then_some(notices::TEXT))
        .ok_or_else(|| refusal(404, "there is no such file"))?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], text))
}

fn sample(name: &str) -> Option<&'static str> {
    let game: Game = name
        .strip_prefix("samples/")?
        .strip_suffix(".txt")?
        .parse()
        .ok()?;
    Some(game.sample())
}
