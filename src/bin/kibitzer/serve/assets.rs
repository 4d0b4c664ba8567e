//! The page, embedded in the binary.

use axum::http::{Uri, header};
use axum::response::IntoResponse;
use kibitzer::contest::Game;

use super::api::Refusal;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/static/", $name)))),*]
    };
}

/// Every file of web/static. A test holds this list to the folder.
const FILES: &[(&str, &str)] = embed![
    "icon.svg",
    "index.html",
    "jenga/balance.js",
    "jenga/board.js",
    "jenga/editor.js",
    "jenga/flight.js",
    "jenga/game.js",
    "jenga/pieces.js",
    "jenga/solid.js",
    "jenga/style.css",
    "jenga/types.js",
    "labyrinth/art.js",
    "labyrinth/board.js",
    "labyrinth/cards.js",
    "labyrinth/editor.js",
    "labyrinth/game.js",
    "labyrinth/overlay.js",
    "labyrinth/style.css",
    "labyrinth/tray.js",
    "labyrinth/treasures.js",
    "labyrinth/types.js",
    "main.js",
    "shell/api.js",
    "shell/cases.js",
    "shell/commands.js",
    "shell/dom.js",
    "shell/icons.js",
    "shell/link.js",
    "shell/marks.js",
    "shell/motion.js",
    "shell/new-game.js",
    "shell/paste.js",
    "shell/record.js",
    "shell/session.js",
    "shell/share.js",
    "shell/status.js",
    "shell/store.js",
    "shell/table.js",
    "shell/targets.js",
    "shell/theme.js",
    "shell/types.js",
    "style/base.css",
    "style/board.css",
    "style/dialogs.css",
    "style/layout.css",
    "wythoff/board.js",
    "wythoff/editor.js",
    "wythoff/game.js",
    "wythoff/grid.js",
    "wythoff/pointer.js",
    "wythoff/style.css",
    "wythoff/sum.js",
    "wythoff/types.js",
];

pub async fn file(uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let name = match uri.path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or(path),
    };
    let embedded = FILES
        .iter()
        .find(|(each, _)| *each == name)
        .map(|(_, text)| *text);
    let text = embedded
        .or_else(|| sample(name))
        .ok_or_else(|| Refusal::new(404, "there is no such file"))?;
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
