//! `kibitzer stress`: runs a program on generated input until it fails, then shrinks that input.

mod args;
mod inputs;
mod outcome;

use std::path::Path;
use std::process::ExitCode;

use kibitzer::Stop;
use kibitzer::contest::Recipe;
use kibitzer::text::counted;

use crate::judge::{self, BuildError, Finding, Given, Judge, Languages, Program, Rules};
use crate::{arguments, child, faults, signals, terminal};
pub use args::Args;
use inputs::Inputs;

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    args.check()?;
    args.warn_of_late_flags();
    let languages = args.judging.languages()?;
    let told = args.problem.told(args.input.as_deref())?;
    let read = |path| Given::read(path, &told.options(), faults::warn);
    let given = args.input.as_deref().map(read).transpose()?;
    let game = (given.as_ref().map(Given::game).or(told.game))
        .expect("the parser asks for a game or an input");
    let caught = signals::catch();
    let rules = (args.judging).rules(told.problem(game)?, told.time_limit, caught.stop());
    match stress(&args, &rules, &languages, given.as_ref()) {
        // Whatever was under way has failed because of the signal.
        Err(_) if caught.stop().is_due() => {
            terminal::note("interrupted");
            Ok(ExitCode::from(130))
        }
        outcome => outcome,
    }
}

fn stress(
    args: &Args,
    rules: &Rules,
    languages: &Languages,
    given: Option<&Given>,
) -> anyhow::Result<ExitCode> {
    let mut judge = match program(args, languages, &rules.stop) {
        Ok(program) => Judge::new(rules, program),
        Err(BuildError::Unable(error)) => return Err(error),
        Err(refusal) => return outcome::unbuilt(args, &refusal),
    };
    let (finding, tried) = search(args, &mut judge, given)?;
    let Some(finding) = finding else {
        return outcome::passed(args, &judge, &tried);
    };
    let bar = terminal::progress(None).with_message("shrinking");
    let timings = judge.timings(&finding)?;
    let shrunk = judge.shrink(finding, args.shrink_time)?;
    drop(bar);
    outcome::failed(args, &judge, &shrunk, &tried, &timings)
}

/// Whatever the system can run is run as it is, even if it is named like a source file.
fn program(args: &Args, languages: &Languages, stop: &Stop) -> Result<Program, BuildError> {
    let file = Path::new(&args.command[0]);
    let is_command_line = !file.exists() && file.to_string_lossy().contains(' ');
    let is_source = |_: &_| !is_command_line && !child::is_program(file);
    let Some(language) = languages.of(file).filter(is_source) else {
        return Ok(Program::new(args.command.clone()));
    };
    let _bar = terminal::progress(None).with_message("building");
    let mut program = judge::build(file, language, stop)?;
    program.command.extend_from_slice(&args.command[1..]);
    Ok(program)
}

/// The first failure and a name for its input, or else a name for all the inputs.
fn search(
    args: &Args,
    judge: &mut Judge,
    given: Option<&Given>,
) -> anyhow::Result<(Option<Finding>, String)> {
    if let Some(given) = given {
        let finding = given.test(judge)?;
        if finding.is_some() || args.runs() == 1 {
            return Ok((finding, terminal::printable(&given.name)));
        }
    }
    let (rules, seed) = (judge.rules, arguments::seed_or_fresh(args.seed));
    let mut recipe = Recipe::new(rules.game, seed);
    (recipe.count, recipe.kind) = (args.count, args.kind.clone());
    (recipe.variant, recipe.stop) = (rules.variant.clone(), rules.stop.clone());
    let mut inputs = Inputs::new(recipe);
    let sample = rules.variant.sample(rules.game).map(str::to_owned);
    let mut sample = sample.filter(|_| given.is_none() && args.is_mix() && args.runs() > 1);
    let bar = terminal::progress(Some(args.runs())).with_message("testing");
    for index in bar.wrap_iter(u64::from(given.is_some())..args.runs()) {
        let input = sample.take().map_or_else(|| inputs.make(index), Ok)?;
        if let Some(finding) = judge.test(&input)? {
            return Ok((Some(finding), format!("input {} (seed {seed})", index + 1)));
        }
    }
    let all = counted(args.runs() as usize, "input");
    Ok((None, format!("{all} (seed {seed})")))
}
