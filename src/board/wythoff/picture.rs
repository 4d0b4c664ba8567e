//! The boards as the page draws them. They have thousands of moves, which `json!` would make slow.

use crate::wythoff::Move;
use serde::Serialize;
use serde_json::{Value, json};

use super::super::playable::Verdict;
use super::{Choice, Wythoff, grundy, saved, square};

#[derive(Serialize)]
pub struct Picture {
    size: usize,
    boards: Vec<Board>,
    nim_sum: u64,
    last: Option<Value>,
}

#[derive(Serialize)]
struct Board {
    disc: [usize; 2],
    grundy: u64,
    moves: Vec<Offer>,
}

#[derive(Serialize)]
struct Offer {
    #[serde(rename = "move")]
    text: String,
    to: [usize; 2],
    grundy: u64,
    nim_sum: u64,
    verdict: Verdict,
}

impl From<Choice> for Offer {
    fn from(choice: Choice) -> Self {
        Self {
            text: saved(&choice.played),
            to: square(&choice.played.to),
            grundy: choice.grundy,
            nim_sum: choice.nim_sum,
            verdict: Verdict::of(choice.nim_sum == 0),
        }
    }
}

impl Picture {
    pub fn of(game: &Wythoff) -> Self {
        let boards = game
            .position
            .discs()
            .iter()
            .zip(1..)
            .map(|(disc, board)| Board {
                disc: square(disc),
                grundy: grundy(disc),
                moves: game.choices_on(board).map(Offer::from).collect(),
            });
        let last = game.last.as_ref().map(|Move { board, from, to }| {
            json!({ "board": board, "from": square(from), "to": square(to) })
        });
        Self {
            size: game.size,
            boards: boards.collect(),
            nim_sum: game.sum(),
            last,
        }
    }
}
