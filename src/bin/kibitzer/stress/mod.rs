//! `kibitzer stress`: runs a program on generated input until it fails, then shrinks that input.

mod args;
mod compare;
mod fault;
mod given;
mod inputs;
mod judge;
mod listing;
mod program;
mod report;
mod usage;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use kibitzer::contest::{Game, Options, Recipe};
use kibitzer::memory;
use kibitzer::text::counted;

use crate::{arguments, files, signals, terminal};
pub use args::Args;
use given::Given;
use inputs::Inputs;
use judge::{Finding, Judge, Shrinking};
use program::{Ending, Interrupted, Program};
use report::Failure;
use usage::{MIB, Usage};

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    args.check()?;
    let read = |path| {
        let mut options = Options::default();
        // The variant is checked once the game is known, but reading needs its rule.
        let rule = args
            .variant
            .variant(Game::Wythoff)
            .ok()
            .and_then(|variant| variant.rule);
        (options.game, options.rule) = (args.game, rule);
        Given::read(path, &options)
    };
    let given = args.input.as_deref().map(read).transpose()?;
    let game: Game = (given.as_ref().map(Given::game).or(args.game))
        .expect("the parser asks for a game or an input");
    let caught = signals::catch();
    let mut judge = Judge {
        program: Program {
            command: &args.command,
            time_limit: args.time_limit,
            memory_limit: args.memory_limit.map(|limit| limit * MIB),
            stop: caught.stop(),
        },
        game,
        variant: args.variant.variant(game)?,
        comparison: args.comparison(),
        usage: Usage::default(),
        layout_warning: None,
    };
    match stress(&args, &mut judge, given.as_ref()) {
        // Whatever was under way has failed because of the signal.
        Err(_) if caught.stop().is_due() => {
            terminal::note("interrupted");
            Ok(ExitCode::from(130))
        }
        outcome => outcome,
    }
}

fn stress(args: &Args, judge: &mut Judge, given: Option<&Given>) -> anyhow::Result<ExitCode> {
    let (finding, tried) = search(args, judge, given)?;
    let Some(finding) = finding else {
        report::passed(judge, &tried)?;
        judge.layout_warning.iter().for_each(terminal::warn);
        return Ok(ExitCode::SUCCESS);
    };

    let mut timings = Vec::new();
    let (finding, shrinking) = match memory::check(room_to_shrink(&finding.input)) {
        Err(_) => (finding, Shrinking::OutOfMemory),
        Ok(()) => {
            if finding.run.ending == Ending::TimedOut {
                timings = judge.timings(&finding.input)?;
            }
            judge.shrink(finding, args.shrink_time)?
        }
    };
    save(args, &finding)?;
    let failure = Failure {
        finding,
        origin: tried,
        shrinking,
        timings,
        folder: &args.out,
    };
    terminal::unless_closed(report::failure(judge, &failure))?;
    anyhow::ensure!(shrinking != Shrinking::Interrupted, Interrupted);
    Ok(ExitCode::FAILURE)
}

/// About the most memory that timing and shrinking take. They keep several copies of the text and
/// of the cases, in which a number of any size takes 24 bytes.
fn room_to_shrink(input: &str) -> u64 {
    let is_number = |word: &&str| word.as_bytes()[0].is_ascii_digit();
    let numbers = input.split_ascii_whitespace().filter(is_number).count();
    6 * input.len() as u64 + 96 * numbers as u64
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
    let seed = arguments::seed_or_fresh(args.seed);
    let mut recipe = Recipe::new(judge.game, seed);
    (recipe.count, recipe.kind) = (args.count, args.kind.clone());
    (recipe.variant, recipe.stop) = (judge.variant.clone(), judge.program.stop.clone());
    let mut inputs = Inputs::new(recipe);
    let sample = judge.variant.sample(judge.game).map(str::to_owned);
    let mut sample = sample.filter(|_| given.is_none() && args.is_mix() && args.runs() > 1);
    let bar = terminal::progress(Some(args.runs())).with_message("testing");
    for index in bar.wrap_iter(u64::from(given.is_some())..args.runs()) {
        let input = sample.take().map_or_else(|| inputs.make(index), Ok)?;
        if let Some(finding) = judge.test(input)? {
            return Ok((Some(finding), format!("input {} (seed {seed})", index + 1)));
        }
    }
    let all = counted(args.runs() as usize, "input");
    Ok((None, format!("{all} (seed {seed})")))
}

fn save(args: &Args, finding: &Finding) -> anyhow::Result<()> {
    std::fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot create {}", args.out.display()))?;
    // The result may be a failure of another sort, and the input may have been hard to come by.
    let saved = args.out.join("failing.in");
    let real = |path: &Path| path.canonicalize().ok();
    if real(&saved).is_some_and(|saved| args.input.as_deref().and_then(real) == Some(saved)) {
        let (given, copy) = (std::fs::read(&saved)?, args.out.join("failing.old.in"));
        if given != finding.input.as_bytes() {
            files::write_whole(&copy, |out| Ok(out.write_all(&given)?))?;
            let name = terminal::printable(&copy.display().to_string());
            terminal::note(format_args!("The input as it was is kept in {name}."));
        }
    }
    for (name, content) in [
        ("failing.in", finding.input.as_bytes()),
        ("failing.out", &finding.expected),
    ] {
        files::write_whole(&args.out.join(name), |out| Ok(out.write_all(content)?))?;
    }
    Ok(())
}
