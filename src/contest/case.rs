//! An answered case with its certificate.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::labyrinth::{Board, Turn};

/// One case of an input. It serializes as a line of `kibitzer solve --json`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its place in the input, from 1.
    pub number: u64,
    /// The question, the answer and why.
    pub reason: Reason,
}

/// A case as it was read, with what proves its answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Reason {
    /// A Labyrinth game and a turn that wins it, if one does.
    Labyrinth(Board, Option<Turn>),
}

impl Reason {
    /// The judge's answer to this case alone, with no line end.
    pub fn answer(&self) -> String {
        match self {
            Self::Labyrinth(_, turn) => crate::labyrinth::format::answer(turn.is_some())
                .trim_end()
                .to_owned(),
        }
    }

    /// The game that the case belongs to.
    pub fn game(&self) -> super::Game {
        match self {
            Self::Labyrinth(..) => super::Game::Labyrinth,
        }
    }
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("game", self.reason.game().name())?;
        map.serialize_entry("case", &self.number)?;
        match &self.reason {
            Reason::Labyrinth(_, turn) => {
                map.serialize_entry("win", &turn.is_some())?;
                map.serialize_entry("turn", turn)?;
            }
        }
        map.end()
    }
}
