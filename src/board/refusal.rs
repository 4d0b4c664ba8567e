//! Why a request gets no answer.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::saved::{Damage, SavedGame};

/// A cause may quote the request, so a longer one loses its middle.
const LONGEST_CAUSE: usize = 300;

/// An HTTP status and the body that goes with it.
#[derive(Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    pub status: u16,
    pub error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u64>,
    /// The first move of a game that cannot be played, from 1.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub move_number: Option<usize>,
    /// That game up to there, if it came in a text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub playable: Option<Box<SavedGame>>,
}

impl Refusal {
    pub fn new(status: u16, cause: impl Display) -> Self {
        let mut letters: Vec<char> = cause
            .to_string()
            .replace(char::is_control, "\u{fffd}")
            .chars()
            .collect();
        if letters.len() > LONGEST_CAUSE {
            letters.splice(LONGEST_CAUSE / 2..letters.len() - LONGEST_CAUSE / 2, ['…']);
        }
        Self {
            status,
            error: letters.into_iter().collect(),
            line: None,
            column: None,
            move_number: None,
            playable: None,
        }
    }

    /// A request that is wrong in itself.
    pub fn bad(cause: impl Display) -> Self {
        Self::new(400, cause)
    }

    /// Says which part of the request is at fault.
    pub(super) fn within(self, part: impl Display) -> Self {
        Self {
            error: format!("{part}: {}", self.error),
            ..self
        }
    }

    pub(super) fn damaged(damage: Damage) -> Self {
        Self {
            move_number: damage.move_number(),
            ..Self::bad(damage)
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(out)
    }
}

/// The library's errors all name a fault in what was asked.
impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::bad(error)
    }
}

/// A count from a request, if it is within its limits.
pub(super) fn limited(
    what: &str,
    count: usize,
    limits: RangeInclusive<usize>,
) -> Result<usize, Refusal> {
    if limits.contains(&count) {
        return Ok(count);
    }
    let (least, most) = limits.into_inner();
    Err(Refusal::bad(format_args!(
        "{what} is {count}, outside the board's limits of {least} to {most}"
    )))
}
