//! A bot as the command line gives it: `[NAME=]BOT`.

use std::ffi::OsString;

use kibitzer::labyrinth::bots;

use crate::child::{PYTHON, words};

const MAX_NAME: usize = 64;

#[derive(Clone)]
pub struct Entrant {
    /// What the results and the records call it.
    pub name: String,
    pub player: Player,
}

#[derive(Clone)]
pub enum Player {
    BuiltIn(String),
    Program(Vec<OsString>),
}

pub fn read(text: &str) -> Result<Entrant, String> {
    // An `=` after `cmd:` belongs to the command line.
    let named = text.split_once('=');
    let Some((name, bot)) = named.filter(|(name, _)| !name.contains("cmd:")) else {
        let name = text.to_owned();
        return read_player(text).map(|player| Entrant { name, player });
    };
    let player = read_player(bot)?;
    if name.trim().is_empty() || name.chars().count() > MAX_NAME || name.contains(char::is_control)
    {
        return Err(format!(
            "expected a name before the =, from 1 printable character to the limit of {MAX_NAME}"
        ));
    }
    let name = name.to_owned();
    Ok(Entrant { name, player })
}

fn read_player(text: &str) -> Result<Player, String> {
    match text.strip_prefix("cmd:").map(words::split) {
        None if bots::ALL_NAMES.contains(&text) => Ok(Player::BuiltIn(text.to_owned())),
        None => Err(format!(
            "expected {}, or a program in quotes, such as \"cmd:{PYTHON} bot.py\"",
            bots::ALL_NAMES.join(", ")
        )),
        Some(None) => Err("the command line has an unclosed quote, or ends in \\".into()),
        Some(Some(words)) if words.is_empty() => Err("expected a command after cmd:".into()),
        Some(Some(words)) => Ok(Player::Program(
            words.into_iter().map(OsString::from).collect(),
        )),
    }
}
