//! A test set, as a zip for the page to download.

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Refusal, Result};
use crate::contest::{Game, Recipe, TestSet};

/// Several times the largest set.
const MAX_BYTES: usize = 8 << 20;

#[derive(Deserialize)]
pub struct Request {
    game: String,
    #[serde(default)]
    seed: u64,
    layout: Option<String>,
}

pub fn zipped(Request { game, seed, layout }: Request) -> Result<Value> {
    let game: Game = game.parse().map_err(Refusal::bad)?;
    let layout = layout.as_deref().unwrap_or("oj");
    let set = TestSet::plan(&Recipe::new(game, seed), layout.parse()?, None)?;
    // A package takes its name from its folder.
    let zip = archive(game.name(), set.in_memory(MAX_BYTES)?)
        .map_err(|error| Refusal::new(500, error))?;
    Ok(json!({
        "name": format!("{}-{layout}-{seed}.zip", game.name()),
        "zip": BASE64_STANDARD.encode(zip),
        "notes": set.notes(),
    }))
}

fn archive(folder: &str, files: Vec<(String, Vec<u8>)>) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(format!("{folder}/{path}"), SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
