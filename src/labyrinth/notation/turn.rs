//! A turn: where the card goes in, its open sides, and the walk or only its end.

use std::fmt;
use std::str::FromStr;

use super::parts::{exactly, pair, read_pair};
use crate::labyrinth::Turn;
use crate::labyrinth::notation_error::{NotationError, fault};

const LONGEST_WALK: usize = 10_000;

/// Writes `1,4:NS:1,1-1,2`, or with `{:#}` only the walk's end: `1,4:NS:1,2`.
impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skipped = if out.alternate() {
            self.path.len().saturating_sub(1)
        } else {
            0
        };
        let path: Vec<String> = self.path[skipped..].iter().copied().map(pair).collect();
        write!(
            out,
            "{}:{}:{}",
            pair(self.insert),
            self.card,
            path.join("-")
        )
    }
}

/// Reads both forms. Whatever plays a turn takes a walk of one square as its end.
impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let [insert, card, path] = exactly(text.trim().split(':')).ok_or_else(|| fault(
            "turn",
            "where the card goes in, its open sides and where the walk ends, such as 1,4:NS:3,5",
        ))?;
        if path.split('-').nth(LONGEST_WALK).is_some() {
            return Err(fault("walk", "no more than the limit of 10,000 squares"));
        }
        let path: Option<_> = path.split('-').map(read_pair).collect();
        Ok(Self {
            insert: read_pair(insert).ok_or_else(|| fault("entry", "a square, such as 1,4"))?,
            card: card
                .parse()
                .map_err(|_| fault("card", "its open sides, such as NS"))?,
            path: path.ok_or_else(|| {
                fault(
                    "walk",
                    "a square, or squares joined by dashes, such as 1,1-1,2",
                )
            })?,
        })
    }
}
