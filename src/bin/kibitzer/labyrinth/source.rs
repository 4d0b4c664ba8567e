//! Where `plan`, `advise` and `review` get their positions.

use std::io::Read;
use std::path::Path;

use annotate_snippets::Level;
use anyhow::Context;
use kibitzer::labyrinth::{Position, Positions, Square};
use kibitzer::text;

use crate::{faults, files};

type Reader = Box<dyn Read + Send>;

// A doc comment here would replace the summary of each command that takes these flags.
#[derive(clap::Args)]
pub struct Moment {
    /// Where the last card went in, so that the next push does not undo it
    #[arg(long, value_name = "R,C", value_parser = square)]
    last_push: Option<Square>,
    /// Take a link or a saved game after this many of its moves
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
}

fn square(text: &str) -> Result<Square, &'static str> {
    let read = || {
        let (row, column) = text.trim_matches(['(', ')', '[', ']']).split_once(',')?;
        Some(Square::new(
            row.trim().parse().ok()?,
            column.trim().parse().ok()?,
        ))
    };
    read().ok_or("expected a row and a column, such as 4,1")
}

impl Moment {
    /// Calls `answer` with each position and its number from 1. Returns how many there were.
    pub fn for_each(
        &self,
        file: Option<&Path>,
        mut answer: impl FnMut(u64, Position) -> anyhow::Result<()>,
    ) -> anyhow::Result<u64> {
        for_each(file, self.ply, Iterator::next, |case, position| {
            answer(case, self.with_last_push(position)?)
        })
    }

    fn with_last_push(&self, position: Position) -> anyhow::Result<Position> {
        let Some(insert) = self.last_push else {
            return Ok(position);
        };
        if let Some(own) = position.last_push().filter(|own| own.entry() != insert) {
            anyhow::bail!(
                "its last card went in at {}, and --last-push says {insert}",
                own.entry()
            );
        }
        position.after(insert).context("--last-push")
    }
}

/// Calls `answer` with all that `next` reads, numbered from 1. Returns how many there were.
pub fn for_each<Case>(
    file: Option<&Path>,
    ply: Option<usize>,
    next: fn(&mut Positions<Reader>) -> Option<Result<Case, text::Error>>,
    mut answer: impl FnMut(u64, Case) -> anyhow::Result<()>,
) -> anyhow::Result<u64> {
    let input = files::open(file)?;
    let blame = |fault| faults::blame(&input.name, fault);
    let mut positions = Positions::new(input.reader).map_err(blame)?.ply(ply);
    let (mut number, mut warned) = (0, 0);
    loop {
        let case = next(&mut positions);
        // A warning may explain why the position is refused, so it comes first.
        for warning in &positions.warnings()[warned..] {
            faults::show_fault(Level::WARNING, &blame(warning.clone()));
            warned += 1;
        }
        let Some(case) = case else {
            return Ok(number);
        };
        number += 1;
        answer(number, case.map_err(blame)?)
            .with_context(|| format!("{}: case {number}", input.name))?;
    }
}
