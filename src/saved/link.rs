//! A game in an address's fragment: `#v=1&game=jenga&start=18&moves=6B-19B;7B-19A`.

use std::collections::BTreeMap;
use std::fmt;

use super::{KEYS, SavedGame, VERSION, check_version, doubt_key};
use crate::text::Doubt;

/// Escapes a value, except for the separators that a fragment may hold as they are.
fn escaped(value: &str) -> String {
    let kept = [("%2C", ","), ("%2F", "/"), ("%3A", ":"), ("%3B", ";")];
    let all: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
    kept.iter()
        .fold(all, |text, (code, mark)| text.replace(code, mark))
}

impl fmt::Display for SavedGame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#v={VERSION}")?;
        let ply = self.ply.map_or_else(String::new, |ply| ply.to_string());
        for (key, value) in [
            ("game", &self.game),
            ("start", &self.start),
            ("seats", &self.seats.join(",")),
            ("ply", &ply),
            ("moves", &self.moves.join(";")),
        ] {
            if !value.is_empty() {
                write!(out, "&{key}={}", escaped(value))?;
            }
        }
        Ok(())
    }
}

impl SavedGame {
    /// Reads a link, or only its fragment.
    pub(super) fn from_link(link: &str) -> Result<(Self, Vec<Doubt>), String> {
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        let (mut fields, mut doubts) = (BTreeMap::new(), Vec::new());
        for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
            let old = fields.insert(key.to_string(), value.to_string());
            if old.is_some_and(|old| old != value) {
                let cause = format!("`{key:.24}` is given twice, and only the last counts");
                doubts.push(Doubt::new(&key, cause));
            }
        }
        let [version, game, start, seats, ply, moves] =
            ["v", "game", "start", "seats", "ply", "moves"].map(|key| fields.remove(key));
        doubts.extend(fields.keys().map(|key| doubt_key(key, &KEYS)));

        let not_a_number = |key| format!("this link's `{key}` is not a number");
        let version = version.map(|text| text.parse().map_err(|_| not_a_number("v")));
        let version = version.transpose()?;
        check_version("link", version)?;
        let ply = ply.map(|text| text.parse().map_err(|_| not_a_number("ply")));
        let Some(start) = start.filter(|start| !start.is_empty()) else {
            let hint = doubts.first().map(|doubt| format!("; {}", doubt.cause));
            let hint = hint.unwrap_or_default();
            return Err(format!("this link is incomplete: it has no `start`{hint}"));
        };
        let moves = moves.unwrap_or_default();
        let moves = moves.split(';').filter(|text| !text.is_empty());
        let seats = seats.iter().flat_map(|seats| seats.split(','));
        let saved = Self {
            version,
            game: game.unwrap_or_default(),
            start,
            moves: moves.map(str::to_owned).collect(),
            ply: ply.transpose()?,
            seats: seats.map(str::to_owned).collect(),
            outcome: None,
        };
        doubts.extend(saved.doubt_seats());
        Ok((saved, doubts))
    }
}
