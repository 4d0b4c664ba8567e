//! Shows what `stress` found.

use std::io::{self, Write};
use std::path::Path;

use kibitzer::contest::Game;
use kibitzer::text::counted;

use super::compare::{Difference, first_unequal_bytes};
use super::fault::Fault;
use super::judge::{Finding, Judge, Shrinking, Timing};
use super::listing::section;
use super::program::{Ending, MAX_OUTPUT};
use super::usage::{MIB, mebibytes, seconds};
use crate::terminal::{self, BAD, GOOD, HEADING, printable};

pub struct Failure<'a> {
    pub finding: Finding,
    /// The input that failed first.
    pub origin: String,
    pub shrinking: Shrinking,
    pub timings: Vec<Timing>,
    pub folder: &'a Path,
}

pub fn passed(judge: &Judge, inputs: &str) -> io::Result<()> {
    let out = &mut terminal::stdout();
    writeln!(out, "{GOOD}Passed{GOOD:#} {inputs}.")?;
    judge.usage.show(out, judge.game)?;
    out.flush()
}

pub fn failure(judge: &Judge, failure: &Failure) -> io::Result<()> {
    let (out, finding) = (&mut terminal::stdout(), &failure.finding);
    summary(out, judge, failure)?;

    let fault = Fault::find(judge, finding);
    let file = |name| printable(&failure.folder.join(name).display().to_string());
    let title = format!("Input ({})", file("failing.in"));
    let shown = fault.input_lines(judge.game, finding);
    section(out, &title, finding.input.as_bytes(), &shown)?;
    let answers = [0..10, fault.index..fault.index + 1];
    let title = format!("Expected ({})", file("failing.out"));
    section(out, &title, &finding.expected, &answers)?;
    section(out, "Actual", &finding.run.stdout, &answers)?;
    if !finding.run.stderr.is_empty() {
        // Some languages name the error first, and some last.
        let lines = finding.run.stderr.split(|&byte| byte == b'\n').count();
        let ends = [0..10, lines.saturating_sub(11)..lines];
        section(out, "Standard error", &finding.run.stderr, &ends)?;
    }

    if let Some(case) = &fault.reason {
        // A later case is drawn with a gap of its own.
        if case.number == 1 {
            writeln!(out)?;
        }
        terminal::case(out, case)?;
    }
    timings(out, judge, &failure.timings)?;
    out.flush()
}

fn summary(out: &mut impl Write, judge: &Judge, failure: &Failure) -> io::Result<()> {
    let (finding, origin) = (&failure.finding, &failure.origin);
    let (verdict, detail) = verdict(judge, finding);
    writeln!(out, "{BAD}{verdict}{BAD:#} on {origin}{detail}.")?;
    if let Some(Difference::Layout | Difference::LetterCase) = finding.difference {
        let place = first_unequal_bytes(&finding.expected, &finding.run.stdout);
        writeln!(out, "The outputs part {place}.")?;
    }
    if finding.run.ignored_input {
        writeln!(out, "The program never read its standard input.")?;
    }
    match failure.shrinking {
        Shrinking::Done => {}
        Shrinking::OutOfTime => writeln!(
            out,
            "Shrinking ran out of time; a longer --shrink-time may give a simpler input."
        )?,
        Shrinking::OutOfMemory => writeln!(
            out,
            "The input is too large to shrink in the memory available; try a smaller --count."
        )?,
        Shrinking::Interrupted => writeln!(
            out,
            "Shrinking was interrupted; --input with failing.in carries on from here."
        )?,
    }
    judge.usage.show(out, judge.game)
}

fn verdict(judge: &Judge, finding: &Finding) -> (&'static str, String) {
    let program = &judge.program;
    match finding.run.ending {
        Ending::Finished => {
            let detail = match finding.difference {
                Some(Difference::Layout) => ": only the spacing or the line ends differ",
                Some(Difference::LetterCase) => {
                    ": only the letter case of the words differs, which --compare icpc allows"
                }
                _ => "",
            };
            ("Wrong answer", detail.to_owned())
        }
        Ending::Crashed(status) => ("Crash", format!(": {status}")),
        Ending::TimedOut => (
            "Time limit exceeded",
            format!(": stopped after {:?}", program.time_limit),
        ),
        Ending::OutOfMemory => (
            "Memory limit exceeded",
            format!(
                ": {} is past the limit of {} MiB",
                mebibytes(finding.run.peak_memory.unwrap_or_default()),
                program.memory_limit.unwrap_or_default() / MIB
            ),
        ),
        Ending::Flooded => (
            "Output limit exceeded",
            format!(": stopped after {} MiB", MAX_OUTPUT >> 20),
        ),
        Ending::LeftChildren => (
            "Child processes left running",
            ": they have been stopped".to_owned(),
        ),
    }
}

fn timings(out: &mut impl Write, judge: &Judge, timings: &[Timing]) -> io::Result<()> {
    if timings.is_empty() {
        return Ok(());
    }
    let noun = match judge.game {
        Game::Jenga => "move",
        Game::Wythoff => "position",
        _ => "game",
    };
    writeln!(
        out,
        "\n{HEADING}Time by size, on the start of the input before shrinking:{HEADING:#}"
    )?;
    for &(size, time) in timings {
        let too_long = || format!("over {}", seconds(judge.program.time_limit));
        let time = time.map_or_else(too_long, seconds);
        writeln!(out, "  {:<18}{time:>14}", counted(size, noun))?;
    }
    Ok(())
}
