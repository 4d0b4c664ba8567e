//! From an input of any game to its answers.

use std::io::{self, BufWriter, Read, Write};

use super::detect::detect;
use super::problem::Job;
use super::{Case, Error, Game, Options};
use crate::text::{self, Scanner};

/// Writes the judge's answer to `input`, and tells which game it was.
///
/// Neither stream needs buffering. After an error, `output` holds at most answers to cases
/// before the faulty one.
pub fn solve(
    mut input: impl Read + Send,
    output: impl Write + Send,
    options: &Options,
    mut warn: impl FnMut(text::Error),
) -> Result<Game, Error> {
    let (game, job) = start(&mut input, options, &mut warn)?;
    let mut output = BufWriter::with_capacity(1 << 16, output);
    if let Err(error) = game.problem().solve(job, &mut output) {
        // Taking the writer apart drops the answers that are still waiting in it.
        drop(output.into_parts());
        return Err(error);
    }
    output.flush()?;
    Ok(game)
}

/// Hands each case of `input` to `each`, with the reason for its answer. An error from `each`
/// stops the reading and comes back as [`Error::Output`].
pub fn explain(
    mut input: impl Read + Send,
    options: &Options,
    mut warn: impl FnMut(text::Error),
    mut each: impl FnMut(Case) -> io::Result<()>,
) -> Result<Game, Error> {
    let (game, job) = start(&mut input, options, &mut warn)?;
    let mut number = 0;
    game.problem().explain(job, &mut |reason| {
        number += 1;
        each(Case { number, reason })
    })?;
    Ok(game)
}

fn start<'a>(
    input: &'a mut (dyn Read + Send),
    options: &'a Options,
    warn: &'a mut dyn FnMut(text::Error),
) -> Result<(Game, Job<'a>), Error> {
    let mut scanner = Scanner::new(input);
    let game = options.game.map_or_else(|| detect(&mut scanner), Ok)?;
    if options.rule.is_some() && game != Game::Wythoff {
        let cause = format!("a rule is only for wythoff, and this input is for {game}");
        return Err(Error::Request(cause));
    }
    Ok((
        game,
        Job {
            scanner,
            options,
            warn,
        },
    ))
}
