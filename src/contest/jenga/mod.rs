//! Jenga as a contest problem.

mod kinds;
mod play;
mod simpler;

use std::io::{self, Write};

use super::problem::{Job, Output, Problem};
use super::validate::{Checker, Field, Line};
use super::{Error, Kind, Reason};
use crate::jenga::format::GRAMMAR;
use crate::jenga::{Block, Game, Move, Replay};
use crate::random::Random;
use crate::text::Grammar;

pub(super) struct Jenga;

impl Problem for Jenga {
    fn name(&self) -> &'static str {
        "jenga"
    }

    fn sample(&self) -> &'static str {
        include_str!("../../../samples/jenga.txt")
    }

    fn grammar(&self) -> Grammar {
        GRAMMAR
    }

    fn solve(&self, job: Job, out: Output) -> Result<(), Error> {
        Ok(writeln!(out, "{}", replay(job)?.answer())?)
    }

    fn explain(
        &self,
        job: Job,
        each: &mut dyn FnMut(Reason) -> io::Result<()>,
    ) -> Result<(), Error> {
        Ok(each(Reason::Jenga(Box::new(replay(job)?)))?)
    }

    fn validate(&self, checker: &mut Checker) -> Option<()> {
        // After a move that cannot be read or made, the tower is unknown and only layout is checked.
        let mut game = Some(Game::default());
        for number in 1..=checker.count("moves")? {
            let line = checker.line(format_args!("move {number}"))?;
            let read = check_move(checker, &line);
            game =
                game.filter(Game::is_standing)
                    .zip(read)
                    .and_then(|(mut game, (next, fields))| {
                        let verdict = game.judge(next);
                        if let Some(fault) = verdict
                            .clone()
                            .map_or_else(Some, |foul| foul.map(Into::into))
                        {
                            let field = fields[usize::from(fault.is_about_placing())].clone();
                            checker.fault(&line, field, fault.to_string());
                        }
                        verdict.ok()?;
                        game.force(next);
                        Some(game)
                    });
        }
        Some(())
    }

    fn kinds(&self) -> Vec<Kind> {
        kinds::ALL.iter().map(kinds::Family::kind).collect()
    }

    fn generate(
        &self,
        kind: Option<usize>,
        count: Option<u64>,
        random: &mut Random,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        kinds::generate(kind, count, random, out)
    }

    fn simpler(&self, input: &str) -> Box<dyn Iterator<Item = String>> {
        Box::new(simpler::inputs(input))
    }
}

fn replay(job: Job) -> Result<Replay, Error> {
    let replay = Replay::from_scanner(job.scanner, Game::default(), job.options.strict)?;
    replay.warnings().iter().cloned().for_each(job.warn);
    Ok(replay)
}

fn check_move(checker: &mut Checker, line: &Line) -> Option<(Move, Vec<Field>)> {
    let fields = checker.fields(line, 2, "the block to take and the place to put it")?;
    let [from, to] = [0, 1].map(|half| check_block(checker, line, fields[half].clone()));
    Some((
        Move {
            from: from?,
            to: to?,
        },
        fields,
    ))
}

fn check_block(checker: &mut Checker, line: &Line, field: Field) -> Option<Block> {
    let &[_, .., letter @ b'A'..=b'C'] = line.text[field.clone()].as_bytes() else {
        checker.fault(
            line,
            field,
            "a place must be a level and then A, B or C, such as 17A",
        );
        return None;
    };
    let level = checker.integer(line, field.start..field.end - 1, 1..=u64::MAX, "a level")?;
    Block::new(level, letter - b'A')
}
