//! Shows what `stress` found.

use std::io::{self, Write};

use kibitzer::contest;

use super::program::{Ending, MAX_OUTPUT};
use super::{Args, Finding, options, words};
use crate::draw::{self, BAD, FAINT, GOOD, HEADING};
use crate::terminal::{self, printable};

/// The most cases that are explained, should shrinking leave several.
const MAX_EXPLAINED: u64 = 3;

pub fn passed(inputs: &str, seed: u64) -> io::Result<()> {
    let mut out = terminal::stdout();
    writeln!(out, "{GOOD}Passed{GOOD:#} {inputs} (seed {seed}).")?;
    out.flush()
}

pub fn finding(
    args: &Args,
    finding: &Finding,
    (seed, run): (u64, u64),
    is_final: bool,
) -> io::Result<()> {
    let out = &mut terminal::stdout();
    let (verdict, detail) = match finding.run.ending {
        Ending::Finished if words(&finding.run.stdout).eq(words(&finding.expected)) => (
            "Wrong answer",
            ": only the spacing or the line ends differ".to_owned(),
        ),
        Ending::Finished => ("Wrong answer", String::new()),
        Ending::Crashed(status) => ("Crash", format!(": {status}")),
        Ending::TimedOut => (
            "Time limit exceeded",
            format!(": stopped after {:?}", args.time_limit),
        ),
        Ending::OutOfMemory => ("Memory limit exceeded", String::new()),
        Ending::Flooded => (
            "Output limit exceeded",
            format!(": stopped after {} MiB", MAX_OUTPUT >> 20),
        ),
        Ending::LeftChildren => (
            "Child processes left running",
            ": they have been stopped".to_owned(),
        ),
    };
    writeln!(
        out,
        "{BAD}{verdict}{BAD:#} on input {run} (seed {seed}){detail}."
    )?;
    if finding.run.ignored_input {
        writeln!(out, "The program never read its standard input.")?;
    }
    if !is_final {
        writeln!(
            out,
            "Shrinking ran out of time; a longer --shrink-time may give a simpler input."
        )?;
    }
    let file = |name| printable(&args.out.join(name).display().to_string());
    section(
        out,
        &format!("Input ({})", file("failing.in")),
        finding.input.as_bytes(),
        45,
    )?;
    section(
        out,
        &format!("Expected ({})", file("failing.out")),
        &finding.expected,
        10,
    )?;
    section(out, "Actual", &finding.run.stdout, 10)?;
    if !finding.run.stderr.is_empty() {
        section(out, "Standard error", &finding.run.stderr, 20)?;
    }
    writeln!(out)?;
    let explained =
        contest::explain(
            finding.input.as_bytes(),
            &options(args),
            drop,
            |case| match case.number {
                ..=MAX_EXPLAINED => draw::case(out, &case),
                _ => Ok(()),
            },
        );
    if let Err(contest::Error::Output(error)) = explained {
        return Err(error);
    }
    out.flush()
}

/// The first lines of some output, indented and cut to a width.
fn section(out: &mut impl Write, title: &str, bytes: &[u8], max_lines: usize) -> io::Result<()> {
    const WIDTH: usize = 160;
    writeln!(out, "\n{HEADING}{title}:{HEADING:#}")?;
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    for line in lines.by_ref().take(max_lines) {
        let shown: String = line.chars().take(WIDTH).collect();
        let more = if shown.len() < line.len() { "…" } else { "" };
        writeln!(
            out,
            "{}{more}",
            format!(
                "  {}",
                printable(
                    &shown
                        .replace('\t', " ")
                        .replace('\u{feff}', "<byte-order mark>")
                )
            )
            .trim_end()
        )?;
    }
    match lines.count() {
        0 if text.is_empty() => writeln!(out, "  {FAINT}(nothing){FAINT:#}"),
        0 => Ok(()),
        more => writeln!(
            out,
            "  {FAINT}and {} more{FAINT:#}",
            draw::counted(more, "line")
        ),
    }
}
