//! Sums of Wythoff's game. A start is `4,39/87,44` and a move `1:4,7`.

mod advice;
mod case;
mod deal;
mod picture;
mod typed;

use std::ops::Range;
use std::sync::LazyLock;

use crate::wythoff::{Disc, Move, Nimber, Position, Rule, Tabulator, WideTable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::playable::{Advice, Entry, Export, Level, Playable, Status, no_such_query, pick};
use super::refusal::limited;
use super::{Refusal, Result, review};
use crate::{SavedGame, Stop};

pub use case::case_of;

const MAX_BOARDS: usize = 20;
const MAX_SIZE: usize = 256;
/// A game is drawn on the first of these that holds its discs.
const SIZES: [usize; 9] = [8, 16, 24, 32, 64, 101, 128, 192, MAX_SIZE];

static VALUES: LazyLock<WideTable> = LazyLock::new(|| {
    Tabulator::default()
        .table(MAX_SIZE, drop)
        .expect("a small table is within every limit")
});

#[derive(Clone)]
pub struct Wythoff {
    position: Position,
    size: usize,
    played: usize,
    last: Option<Move>,
}

/// A legal move and what it leaves.
struct Choice {
    played: Move,
    grundy: u64,
    nim_sum: u64,
}

/// The coordinates, with `usize::MAX` for any that are too large for that.
fn square(disc: &Disc) -> [usize; 2] {
    [&disc.x, &disc.y].map(|each| {
        each.to_u64()
            .and_then(|each| each.try_into().ok())
            .unwrap_or(usize::MAX)
    })
}

fn grundy(disc: &Disc) -> u64 {
    let [x, y] = square(disc);
    VALUES
        .get(x, y)
        .expect("discs start within the table and only move inward")
        .into()
}

fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    let sum = values
        .into_iter()
        .map(Nimber::from)
        .fold(Nimber::from(0), |sum, value| sum + value);
    sum.to_u64()
        .expect("a nim-sum has no more bits than its terms")
}

fn saved(played: &Move) -> String {
    format!("{}:{}", played.board, played.to)
}

fn label(Move { board, from, to }: &Move) -> String {
    format!("{board}: {from} → {to}")
}

/// The start of a position that fits on the board.
fn start_of(position: &Position) -> Result<String> {
    size_of(position)?;
    Ok(position.to_string().replace(' ', "/"))
}

fn size_of(position: &Position) -> Result<usize> {
    limited(
        "the number of boards",
        position.discs().len(),
        1..=MAX_BOARDS,
    )?;
    let largest = position.discs().iter().flat_map(square).max().unwrap_or(0);
    SIZES
        .into_iter()
        .find(|&size| largest < size)
        .ok_or_else(|| {
            Refusal::bad(format_args!(
                "a coordinate is past the board's limit of {}; the command line takes larger ones",
                MAX_SIZE - 1
            ))
        })
}

impl Wythoff {
    fn sum(&self) -> u64 {
        nim_sum(self.position.discs().iter().map(grundy))
    }

    fn choices_on(&self, board: usize) -> impl Iterator<Item = Choice> {
        let from = &self.position.discs()[board - 1];
        let others = nim_sum([self.sum(), grundy(from)]);
        let squares = Rule::WYTHOFF
            .moves(from)
            .expect("a disc within the table has few moves");
        squares.into_iter().map(move |to| {
            let grundy = grundy(&to);
            Choice {
                played: Move {
                    board,
                    from: from.clone(),
                    to,
                },
                grundy,
                nim_sum: nim_sum([others, grundy]),
            }
        })
    }

    fn choices(&self) -> impl Iterator<Item = Choice> {
        (1..=self.position.discs().len()).flat_map(|board| self.choices_on(board))
    }

    /// A winner takes the longest stride and a loser the shortest.
    fn best(&self) -> Option<Choice> {
        let height = |disc: &Disc| square(disc).iter().sum::<usize>() as i64;
        let stride = |played: &Move| height(&played.from) - height(&played.to);
        self.choices()
            .max_by_key(|choice| stride(&choice.played) * if choice.nim_sum == 0 { 1 } else { -1 })
    }
}

impl Playable for Wythoff {
    const CHOICES: &[&str] = &["boards", "size", "opening"];
    const DRAFT: &[&str] = &["discs"];

    fn deal(request: &[u8], seed: u64) -> Result<String> {
        deal::start(request, seed)
    }

    fn open(start: &str) -> Result<Self> {
        limited(
            "the number of boards",
            start.split('/').count(),
            1..=MAX_BOARDS,
        )?;
        let position = Position::new(start.split('/').map(str::parse).collect::<Result<_, _>>()?)?;
        Ok(Self {
            size: size_of(&position)?,
            position,
            played: 0,
            last: None,
        })
    }

    fn edited(position: Value) -> Result<String> {
        #[derive(Deserialize)]
        struct Draft {
            discs: Vec<[u64; 2]>,
        }
        let Draft { discs } = serde_json::from_value(position)?;
        start_of(&Position::new(
            discs.into_iter().map(|[x, y]| Disc::new(x, y)).collect(),
        )?)
    }

    fn play(&mut self, text: &str) -> Result<Entry> {
        let played = typed::read(text, self.position.discs())?;
        self.position = self.position.play(&Rule::WYTHOFF, &played)?;
        let entry = Entry {
            text: saved(&played),
            label: label(&played),
            player: self.played % 2,
            note: None,
        };
        self.played += 1;
        self.last = Some(played);
        Ok(entry)
    }

    fn status(&self) -> Status {
        if self
            .position
            .discs()
            .iter()
            .any(|disc| square(disc) != [0, 0])
        {
            return Status::ToMove(self.played % 2);
        }
        let winner = 1 - self.played % 2;
        let text = format!(
            "Every disc is home, and {} has no move.",
            self.players()[1 - winner].name
        );
        Status::Over {
            winner: Some(winner),
            text,
        }
    }

    fn position(&self, _: &[usize]) -> impl Serialize {
        picture::Picture::of(self)
    }

    fn export(&self, _: &[usize]) -> Export {
        let text = format!("1\n{}\n", self.position.to_string().replace(',', " "));
        Export {
            text,
            command: Some("kibitzer solve --game wythoff"),
            adviser: None,
        }
    }

    fn advise(&self, _: &[usize], _: &Stop) -> Advice {
        advice::of(self).unwrap_or_default()
    }

    fn is_blunder(&self, text: &str, _: &Stop) -> bool {
        let mut after = self.clone();
        self.sum() != 0 && after.play(text).is_ok() && after.sum() != 0
    }

    fn review(saved: &SavedGame, turns: Range<usize>, stop: &Stop) -> Result<Value> {
        review::exact(saved, turns, stop, advice::blame)
    }

    fn choose(&self, level: Level, seed: u64, _: &Stop) -> Option<String> {
        let winning = self
            .best()
            .filter(|choice| choice.nim_sum == 0 && !level.slips(seed));
        Some(saved(
            &winning.or_else(|| pick(self.choices(), seed))?.played,
        ))
    }

    fn query(&self, route: &str, _: &[u8], _: &[usize]) -> Result<Value> {
        if route != "grundy" {
            return Err(no_such_query());
        }
        let rows = (0..self.size).map(|x| VALUES.row(x).take(self.size).collect::<Value>());
        Ok(json!({ "values": rows.collect::<Value>() }))
    }
}
