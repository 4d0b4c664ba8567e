//! From an input of any game to its answers.

use std::io::{self, BufWriter, Read, Write};

use super::detect::detect;
use super::problem::Job;
use super::{Case, Error, Game, Options};
use crate::Stop;
use crate::text::{self, Scanner};

/// Writes the judge's answer to `input`, and tells which game it was.
///
/// Neither stream needs buffering. After an error, `output` holds at most answers to cases
/// before the faulty one. `warn` gets the warnings once the input is read.
pub fn solve(
    input: impl Read + Send,
    mut output: impl Write + Send,
    options: &Options,
    mut warn: impl FnMut(text::Error),
) -> Result<Game, Error> {
    if options.case.is_some() {
        return explain(input, options, warn, |case| {
            writeln!(output, "{}", case.reason.answer())?;
            output.flush()
        });
    }
    let mut input = Stoppable(input, &options.stop);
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
    input: impl Read + Send,
    options: &Options,
    mut warn: impl FnMut(text::Error),
    mut each: impl FnMut(Case) -> io::Result<()>,
) -> Result<Game, Error> {
    let mut input = Stoppable(input, &options.stop);
    let (game, job) = start(&mut input, options, &mut warn)?;
    let Some(wanted) = options.case else {
        game.problem().explain(job, &mut each)?;
        return Ok(game);
    };
    // A later line can show the case to be misread, so it waits for the end.
    let mut found = None;
    let cases = game.problem().explain(job, &mut |case| {
        found = Some(case);
        Ok(())
    })?;
    let missing = || Error::Request(format!("there is no case {wanted}: the input has {cases}"));
    each(found.ok_or_else(missing)?)?;
    Ok(game)
}

fn start<'a>(
    input: &'a mut (dyn Read + Send),
    options: &'a Options,
    warn: &'a mut dyn FnMut(text::Error),
) -> Result<(Game, Job<'a>), Error> {
    let mut scanner = Scanner::new(input);
    scanner.is_strict = options.strict;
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

/// An input that fails once a stop is due, which reaches the general and the fast readers alike.
pub(super) struct Stoppable<'a, R>(pub R, pub &'a Stop);

impl<R: Read> Read for Stoppable<'_, R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self.1.is_due() {
            true => Err(io::Error::other("the job was stopped")),
            false => self.0.read(into),
        }
    }
}
