//! A position's outcome, and its JSON.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Disc, Move, Natural, Nimber};

/// A position's outcome, with the reason.
///
/// In JSON, `grundy_exact`, `nim_sum_exact` and a move's `from_exact` and `to_exact` repeat as
/// strings any numbers that a reader with 64-bit floats might round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Whether the player to move wins.
    pub win: bool,
    /// Each board's Grundy value in normal play. A lone board and a misère search do not need it,
    /// so there it is left out if it is out of reach or takes a large table.
    pub grundy: Option<Vec<Nimber>>,
    /// The nim-sum of those values.
    pub nim_sum: Option<Nimber>,
    /// Winning moves, by board and then by the square moved to.
    pub moves: Vec<Move>,
}

impl Analysis {
    pub(super) fn new(win: bool, grundy: Option<Vec<Nimber>>, moves: Vec<Move>) -> Self {
        let nim_sum = grundy.as_ref().map(|values| values.iter().sum());
        Self {
            win,
            grundy,
            nim_sum,
            moves,
        }
    }

    /// Adds `grundy_exact` and `nim_sum_exact` to a JSON object, each where it is needed.
    pub(crate) fn serialize_exact<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        if let Some(digits) = exact(self.grundy.iter().flatten().map(|value| &value.0)) {
            object.serialize_entry("grundy_exact", &digits)?;
        }
        if let Some(digits) = exact(self.nim_sum.iter().map(|value| &value.0)) {
            object.serialize_entry("nim_sum_exact", &digits[0])?;
        }
        Ok(())
    }
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut object = out.serialize_map(None)?;
        object.serialize_entry("win", &self.win)?;
        if let Some(grundy) = &self.grundy {
            object.serialize_entry("grundy", grundy)?;
        }
        if let Some(nim_sum) = &self.nim_sum {
            object.serialize_entry("nim_sum", nim_sum)?;
        }
        self.serialize_exact(&mut object)?;
        object.serialize_entry(
            "moves",
            &Vec::from_iter(self.moves.iter().map(ExactMove::new)),
        )?;
        object.end()
    }
}

/// A move's JSON, with its squares also as strings where that is needed.
#[derive(Serialize)]
pub(crate) struct ExactMove<'a> {
    board: usize,
    from: &'a Disc,
    to: &'a Disc,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_exact: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_exact: Option<Vec<String>>,
}

impl<'a> ExactMove<'a> {
    pub(crate) fn new(Move { board, from, to }: &'a Move) -> Self {
        let [from_exact, to_exact] = [from, to].map(|disc| exact([&disc.x, &disc.y].into_iter()));
        Self {
            board: *board,
            from,
            to,
            from_exact,
            to_exact,
        }
    }
}

/// The digits of some numbers, if any of them is 2^53 or more. JavaScript and jq read JSON's
/// numbers as 64-bit floats, which from there on cannot tell one from the next.
fn exact<'a>(numbers: impl Iterator<Item = &'a Natural> + Clone) -> Option<Vec<String>> {
    let is_rounded = numbers
        .clone()
        .any(|number| number.to_u64().is_none_or(|small| small >= 1 << 53));
    is_rounded.then(|| numbers.map(Natural::to_string).collect())
}
