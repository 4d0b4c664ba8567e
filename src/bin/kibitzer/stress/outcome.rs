//! Saves and shows what `stress` found, and gives the exit status.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use serde_json::json;

use super::Args;
use crate::judge::report::{self, Input};
use crate::judge::{
    BuildError, Difference, Fault, Finding, Interrupted, Judge, Shrinking, Shrunk, Timing,
};
use crate::{files, terminal};
use terminal::GOOD;

/// Prints the fault as JSON if that is asked for, and else the text.
fn print(
    args: &Args,
    fault: impl FnOnce() -> Option<Fault>,
    text: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    match args.json {
        true => terminal::json_line(&mut bytes, &json!({"fault": fault()}))?,
        false => text(&mut bytes)?,
    }
    terminal::print(&bytes)
}

pub fn passed(args: &Args, judge: &Judge, inputs: &str) -> anyhow::Result<ExitCode> {
    let text = |out: &mut Vec<u8>| {
        writeln!(out, "{GOOD}Passed{GOOD:#} {inputs}.")?;
        judge.usage.show(out, judge.rules.game)
    };
    print(args, || None, text)?;
    judge.caution.iter().for_each(terminal::warn);
    Ok(ExitCode::SUCCESS)
}

pub fn unbuilt(args: &Args, error: &BuildError) -> anyhow::Result<ExitCode> {
    print(
        args,
        || Some(Fault::of_build(error)),
        |out| report::unbuilt(out, error),
    )?;
    Ok(ExitCode::FAILURE)
}

pub fn failed(
    args: &Args,
    judge: &Judge,
    shrunk: &Shrunk,
    origin: &str,
    timings: &[Timing],
) -> anyhow::Result<ExitCode> {
    let (rules, finding) = (judge.rules, &shrunk.finding);
    let saved = save(args, finding);
    let [input, answer] =
        ["failing.in", "failing.out"].map(|name| terminal::path(&args.out.join(name)));
    let how = match saved {
        Ok(()) => Input::SavedAs(&input, &answer),
        // The report is then the only copy.
        Err(_) => Input::Whole,
    };
    let text = |out: &mut Vec<u8>| {
        report::summary(out, rules, shrunk, origin)?;
        hints(shrunk).try_for_each(|hint| writeln!(out, "{hint}"))?;
        judge.usage.show(out, rules.game)?;
        report::evidence(out, rules, finding, &how)?;
        report::timings(out, rules, timings)
    };
    print(args, || Some(Fault::of(rules, finding)), text)?;
    saved?;
    anyhow::ensure!(shrunk.shrinking != Shrinking::Interrupted, Interrupted);
    Ok(ExitCode::FAILURE)
}

fn hints(shrunk: &Shrunk) -> impl Iterator<Item = &'static str> {
    let is_case = shrunk.finding.difference == Some(Difference::LetterCase);
    let on_shrinking = match shrunk.shrinking {
        Shrinking::Done | Shrinking::NearTheLimit(_) => None,
        Shrinking::OutOfTime => {
            Some("Shrinking ran out of time; a longer --shrink-time may give a simpler input.")
        }
        Shrinking::OutOfMemory => {
            Some("The input is too large to shrink in the memory available; try a smaller --count.")
        }
        Shrinking::Interrupted => {
            Some("Shrinking was interrupted; --input with failing.in carries on from here.")
        }
    };
    is_case
        .then_some("--compare icpc allows that.")
        .into_iter()
        .chain(on_shrinking)
}

fn save(args: &Args, finding: &Finding) -> anyhow::Result<()> {
    let saved = args.out.join("failing.in");
    files::create_folder_of(&saved)?;
    // The result may be a failure of another sort, and the input may have been hard to come by.
    let real = |path: &Path| path.canonicalize().ok();
    if real(&saved).is_some_and(|saved| args.input.as_deref().and_then(real) == Some(saved)) {
        let (given, copy) = (std::fs::read(&saved)?, args.out.join("failing.old.in"));
        if given != finding.input.as_bytes() {
            files::write_whole(&copy, |out| Ok(out.write_all(&given)?))?;
            let name = terminal::path(&copy);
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
