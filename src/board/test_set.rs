//! A test set, as a zip for the page to download.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Refusal, Result};
use crate::contest::{Game, JudgeFormat, Recipe, TestSet};

/// Several times the largest set.
const MAX_BYTES: usize = 8 << 20;

#[derive(Deserialize)]
pub struct Request {
    game: String,
    #[serde(default)]
    seed: u64,
    layout: Option<String>,
    format: Option<String>,
}

pub fn zipped(request: Request) -> Result<Value> {
    let game: Game = request.game.parse().map_err(Refusal::bad)?;
    let (layout, seed) = (request.layout.as_deref().unwrap_or("oj"), request.seed);
    let mut format: JudgeFormat = layout.parse()?;
    if let Some(version) = request.format {
        format = format.in_version(&version)?;
    }
    let set = TestSet::plan(&Recipe::new(game, seed), format, None)?;
    // A judge takes the name of a package's zip for the problem's.
    let name = match format.is_package() {
        true => format!("{game}.zip"),
        false => format!("{game}-{layout}-{seed}.zip"),
    };
    Ok(json!({
        "name": name,
        "zip": BASE64_STANDARD.encode(set.zipped(MAX_BYTES)?),
        "notes": set.notes(),
    }))
}
