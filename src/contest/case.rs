//! An answered case with its certificate.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::jenga::Replay;
use crate::labyrinth::{Board, Turn};
use crate::picture::{Inks, Picture};
use crate::wythoff::analysis::ExactMove;
use crate::wythoff::{Analysis, Position};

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
    /// A Wythoff position with its values and a winning move, if it has one.
    Wythoff(Position, Analysis),
    /// A Jenga game, played to its end or its collapse.
    Jenga(Box<Replay>),
}

impl Case {
    /// The answer and the reason for it, as `kibitzer solve --explain` draws them.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(|sheet| {
            let Inks { heading, end, .. } = sheet.inks;
            let (number, answer) = (self.number, self.reason.answer());
            writeln!(sheet, "{heading}Case {number}: {answer}{end}");
            match &self.reason {
                Reason::Labyrinth(board, turn) => board.draw_reason(sheet, turn.as_ref()),
                Reason::Wythoff(position, analysis) => analysis.draw_reason(sheet, position),
                Reason::Jenga(replay) => replay.draw_reason(sheet),
            }
        })
    }
}

impl Reason {
    /// The judge's answer to this case alone, with no line end.
    pub fn answer(&self) -> String {
        match self {
            Self::Jenga(replay) => replay.answer(),
            Self::Wythoff(_, analysis) => crate::wythoff::format::answer(analysis.win).to_owned(),
            Self::Labyrinth(_, turn) => crate::labyrinth::format::answer(turn.is_some())
                .trim_end()
                .to_owned(),
        }
    }

    /// The game that the case belongs to.
    pub fn game(&self) -> super::Game {
        match self {
            Self::Labyrinth(..) => super::Game::Labyrinth,
            Self::Wythoff(..) => super::Game::Wythoff,
            Self::Jenga(_) => super::Game::Jenga,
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
            Reason::Wythoff(_, analysis) => {
                map.serialize_entry("win", &analysis.win)?;
                map.serialize_entry("grundy", &analysis.grundy)?;
                map.serialize_entry("nim_sum", &analysis.nim_sum)?;
                analysis.serialize_exact(&mut map)?;
                map.serialize_entry("move", &analysis.moves.first().map(ExactMove::new))?;
            }
            Reason::Jenga(replay) => {
                map.serialize_entry("collapse", &replay.game().collapse())?;
                map.serialize_entry("tower", replay.game().tower())?;
            }
        }
        map.end()
    }
}
