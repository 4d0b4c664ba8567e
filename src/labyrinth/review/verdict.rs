//! What a review finds.

use std::cmp::Reverse;
use std::fmt;

use serde::{Serialize, Serializer};

use super::chance::Chance;
use crate::labyrinth::Turn;

/// Every turn of a game, judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// Each seat's chance of winning before the first turn.
    pub start: Vec<Chance>,
    /// The turns, in order.
    pub turns: Vec<ReviewedTurn>,
    /// How each seat played.
    pub seats: Vec<Summary>,
}

/// One turn, judged by what its player could see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReviewedTurn {
    /// How many of the game's moves come before it. At a real table, goals and finds are moves too.
    pub ply: usize,
    /// Who played it, from 0.
    pub seat: usize,
    /// What they played. Its JSON is its text, under the key `move`.
    #[serde(rename = "move", serialize_with = "as_text")]
    pub played: Turn,
    /// The best turn found, which is `played` if none is better. It is `None` if the turn cannot
    /// be judged, since the player's goal is not known.
    #[serde(serialize_with = "as_text")]
    pub best: Option<Turn>,
    /// How much of their chance the player gave up against `best`, if there is one.
    pub loss: Option<Chance>,
    /// How bad that is, if it is worth a mark.
    pub grade: Option<Grade>,
    /// Each seat's chance of winning after the turn, given every goal that the game knows.
    pub chances: Vec<Chance>,
    /// In one sentence: what was better and why, or why the turn is not judged.
    pub reason: String,
}

fn as_text<'a, S: Serializer>(
    turn: impl Into<Option<&'a Turn>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let text = turn.into().map(|turn| format!("{turn:#}"));
    text.serialize(serializer)
}

/// How bad a turn is. Its text and its JSON are its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// It gave up at least 4 points of chance.
    Inaccuracy,
    /// At least 8.
    Mistake,
    /// At least 15.
    Blunder,
}

impl Grade {
    pub(super) fn of(loss: Chance) -> Option<Self> {
        match loss.0 {
            ..400 => None,
            400..800 => Some(Self::Inaccuracy),
            800..1500 => Some(Self::Mistake),
            _ => Some(Self::Blunder),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// How one seat played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// How many turns it had.
    pub turns: usize,
    /// How many of them could be judged.
    pub judged: usize,
    /// The mean loss of those, if there are any.
    pub mean_loss: Option<Chance>,
    /// How many are graded [`Grade::Inaccuracy`].
    pub inaccuracies: usize,
    /// How many are graded [`Grade::Mistake`].
    pub mistakes: usize,
    /// How many are graded [`Grade::Blunder`].
    pub blunders: usize,
}

impl Summary {
    /// Sums up those of `turns` that `seat` played.
    pub fn new(turns: &[ReviewedTurn], seat: usize) -> Self {
        let own = || turns.iter().filter(|turn| turn.seat == seat);
        let losses = || own().filter_map(|turn| turn.loss);
        let count = |grade| own().filter(|turn| turn.grade == Some(grade)).count();
        let (judged, total) = (losses().count(), losses().map(|loss| usize::from(loss.0)));
        let mean_loss = (total.sum::<usize>() + judged / 2).checked_div(judged);
        Self {
            turns: own().count(),
            judged,
            mean_loss: mean_loss.map(|mean| Chance(mean as u16)),
            inaccuracies: count(Grade::Inaccuracy),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
        }
    }
}

impl Review {
    /// The places in `turns` of up to `most` graded turns that cost most, in the order of play.
    pub fn costliest(&self, most: usize) -> Vec<usize> {
        let is_graded = |&index: &usize| self.turns[index].grade.is_some();
        let mut graded = Vec::from_iter((0..self.turns.len()).filter(is_graded));
        graded.sort_by_key(|&index| Reverse(self.turns[index].loss));
        graded.truncate(most);
        graded.sort_unstable();
        graded
    }
}
