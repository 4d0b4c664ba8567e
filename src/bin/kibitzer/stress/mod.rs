//! `kibitzer stress`: runs a program on generated input until it fails, then shrinks that input.

mod program;
mod report;

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;
use kibitzer::contest::{self, Game, Options, Recipe};

use crate::draw::counted;
use crate::generate::nth_seed;
use crate::{arguments, files, terminal};
use program::{Ending, Interrupted, Program, Run};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer stress --game jenga -- python3 solution.py")]
pub struct Args {
    /// The game
    #[arg(long, value_parser = arguments::game_parser(), ignore_case = true)]
    game: Game,
    /// The same seed gives the same inputs [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Inputs to try, of which the first is the statement's sample
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = arguments::up_to(1_000_000_000_u64))]
    runs: u64,
    /// Wall time that the program has for each input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = arguments::seconds)]
    time_limit: Duration,
    /// Time to spend on shrinking a failing input
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = arguments::seconds)]
    shrink_time: Duration,
    /// Games, positions or moves in each input, as in `generate`; skips the sample
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// Only this kind of input, as in `generate`; skips the sample
    #[arg(long, value_name = "K")]
    kind: Option<String>,
    /// Compare byte for byte, not word by word
    #[arg(long)]
    exact: bool,
    /// The folder for failing.in and failing.out
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// The program and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// An input on which the program fails, and how.
struct Finding {
    input: String,
    expected: Vec<u8>,
    run: Run,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match search(&args) {
        Err(error) if error.is::<Interrupted>() => {
            terminal::note("interrupted");
            Ok(ExitCode::from(130))
        }
        outcome => outcome,
    }
}

fn search(args: &Args) -> anyhow::Result<ExitCode> {
    const MAX_COUNT: u64 = 100_000;
    anyhow::ensure!(
        args.count.is_none_or(|count| count <= MAX_COUNT),
        "--count is past the limit of 100,000 for stress"
    );
    anyhow::ensure!(
        args.out.is_dir() || !args.out.exists(),
        "{} is not a folder",
        args.out.display()
    );
    let caught = crate::signals::catch();
    let program = Program {
        command: &args.command,
        time_limit: args.time_limit,
        memory_limit: None,
        stop: caught.stop(),
    };
    let seed = arguments::seed_or_fresh(args.seed);
    let bar = terminal::progress(Some(args.runs)).with_message("testing");
    for index in bar.wrap_iter(0..args.runs) {
        let Some(finding) = test(args, &program, nth_input(args, seed, index)?)? else {
            continue;
        };
        bar.finish_and_clear();
        let (finding, is_final) = shrink(args, &program, finding)?;
        std::fs::create_dir_all(&args.out)
            .with_context(|| format!("cannot create {}", args.out.display()))?;
        for (name, content) in [
            ("failing.in", finding.input.as_bytes()),
            ("failing.out", &finding.expected),
        ] {
            files::write_whole(&args.out.join(name), |out| Ok(out.write_all(content)?))?;
        }
        terminal::unless_closed(report::finding(args, &finding, (seed, index + 1), is_final))?;
        return Ok(ExitCode::FAILURE);
    }
    bar.finish_and_clear();
    report::passed(&counted(args.runs as usize, "input"), seed)?;
    Ok(ExitCode::SUCCESS)
}

fn nth_input(args: &Args, seed: u64, index: u64) -> anyhow::Result<String> {
    if index == 0 && args.kind.is_none() && args.count.is_none() && args.runs > 1 {
        return Ok(args.game.sample().to_owned());
    }
    let mut recipe = Recipe::new(args.game, nth_seed(seed, index));
    (recipe.count, recipe.kind) = (args.count, args.kind.clone());
    let mut input = Vec::new();
    contest::generate(&recipe, &mut input)?;
    Ok(String::from_utf8(input)?)
}

fn options(args: &Args) -> Options {
    let mut options = Options::default();
    options.game = Some(args.game);
    options
}

fn test(args: &Args, program: &Program, input: String) -> anyhow::Result<Option<Finding>> {
    let mut expected = Vec::new();
    contest::solve(input.as_bytes(), &mut expected, &options(args), drop)?;
    let run = program.run(input.as_bytes())?;
    let agrees = if args.exact {
        run.stdout == expected
    } else {
        words(&run.stdout).eq(words(&expected))
    };
    Ok(
        (run.ending != Ending::Finished || !agrees).then_some(Finding {
            input,
            expected,
            run,
        }),
    )
}

/// What a judge compares.
fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

/// The simplest input that fails in the same way, and whether the search ran to its end.
fn shrink(args: &Args, program: &Program, mut best: Finding) -> anyhow::Result<(Finding, bool)> {
    let bar = terminal::progress(None).with_message("shrinking");
    let start = Instant::now();
    let mut stop = Ok(true);
    contest::shrink(args.game, &best.input.clone(), |candidate| {
        if start.elapsed() > args.shrink_time {
            stop = Ok(false);
            return ControlFlow::Break(());
        }
        match test(args, program, candidate.to_owned()) {
            Ok(Some(finding)) if finding.run.ending == best.run.ending => {
                best = finding;
                ControlFlow::Continue(true)
            }
            Ok(_) => ControlFlow::Continue(false),
            Err(error) => {
                stop = Err(error);
                ControlFlow::Break(())
            }
        }
    });
    bar.finish_and_clear();
    Ok((best, stop?))
}
