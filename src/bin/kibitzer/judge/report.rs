//! Shows a finding to a person. It names no flag, since the reader may be the program's author.

use std::io::{self, Write};

use kibitzer::contest::Game;
use kibitzer::text::counted;

use super::compare::first_unequal_bytes;
use super::listing::section;
use super::place::Place;
use super::shrinking::Timing;
use super::usage::{MIB, mebibytes, seconds};
use super::{BuildError, Difference, Ending, Finding, Rules, Shrinking, Shrunk};
use crate::child;
use crate::terminal::{self, BAD, HEADING, printable};

/// How the input is shown.
pub enum Input<'a> {
    /// Cut down to what matters, with the names of the files that hold it and its answer.
    SavedAs(&'a str, &'a str),
    /// Exactly, so that it can be copied.
    Whole,
    /// Cut down, with no file.
    Part,
}

/// The verdict on `origin`, and what is known of its cause.
pub fn summary(
    out: &mut impl Write,
    rules: &Rules,
    shrunk: &Shrunk,
    origin: &str,
) -> io::Result<()> {
    let finding = &shrunk.finding;
    let (verdict, detail) = (finding.verdict().name(), detail(rules, finding));
    writeln!(out, "{BAD}{verdict}{BAD:#} on {origin}{detail}.")?;
    clues(finding)
        .iter()
        .try_for_each(|clue| writeln!(out, "{clue}"))?;
    if let Shrinking::NearTheLimit(time) = shrunk.shrinking {
        writeln!(
            out,
            "Given longer, it ended after {}. That is too near the limit for the input to be shrunk.",
            seconds(time)
        )?;
    }
    Ok(())
}

/// What follows the verdict's name.
pub fn detail(rules: &Rules, finding: &Finding) -> String {
    let detail = match (finding.run.ending, finding.difference) {
        (_, Some(Difference::Layout)) => "only the spacing or the line ends differ".to_owned(),
        (_, Some(Difference::LetterCase)) => "only the letter case of the words differs".to_owned(),
        (Ending::Finished, _) => return String::new(),
        (Ending::Crashed(status), _) => child::describe(status),
        (Ending::TimedOut, _) => format!("not done after {:?}", rules.limits.time),
        (Ending::OutOfMemory, _) => format!(
            "{} is past the limit of {} MiB",
            mebibytes(finding.run.peak_memory.unwrap_or_default()),
            rules.limits.memory.unwrap_or_default() / MIB
        ),
        (Ending::Flooded, _) => format!("stopped after over {} MiB", rules.limits.output >> 20),
        (Ending::LeftChildren, _) => "they have been stopped".to_owned(),
    };
    format!(": {detail}")
}

/// Sentences on the likely cause.
pub fn clues(finding: &Finding) -> Vec<String> {
    let (run, mut clues) = (&finding.run, Vec::new());
    if let Some(Difference::Layout | Difference::LetterCase) = finding.difference {
        let place = first_unequal_bytes(&finding.expected, &run.stdout);
        clues.push(format!("The outputs part {place}."));
    }
    if run.overflowed {
        clues.push(
            "It looks like a stack overflow: a recursion that is too deep or never ends."
                .to_owned(),
        );
    } else if run.ignored_input && run.ending == Ending::Finished {
        let clue = "The program never read its standard input. Some read a file instead, unless \
                    they are built with -DONLINE_JUDGE.";
        clues.push(clue.to_owned());
    } else if finding.fails_only_at_exit() {
        clues.push("The output is right, but a program must also end with status 0.".to_owned());
    } else if run.ignored_input && run.stdout.is_empty() {
        clues.push("It got no further than the start: it had not yet read its input.".to_owned());
    }
    clues
}

/// The input, both outputs, standard error and the reason.
pub fn evidence(
    out: &mut impl Write,
    rules: &Rules,
    finding: &Finding,
    how: &Input,
) -> io::Result<()> {
    let place = Place::find(rules, finding);
    let (input_title, expected_title) = match how {
        Input::SavedAs(input, answer) => {
            (format!("Input ({input})"), format!("Expected ({answer})"))
        }
        _ => ("Input".to_owned(), "Expected".to_owned()),
    };
    let input = |mut out: &mut dyn Write| match how {
        Input::Whole => write!(out, "\n{HEADING}Input:{HEADING:#}\n{}", finding.input),
        _ => {
            let shown = place.input_lines(rules.game, finding);
            section(&mut out, &input_title, finding.input.as_bytes(), &shown)
        }
    };
    let outputs = |mut out: &mut dyn Write| {
        let answers = [0..10, place.index..place.index + 1];
        section(&mut out, &expected_title, &finding.expected, &answers)?;
        section(&mut out, "Actual", &finding.run.stdout, &answers)?;
        errors(&mut out, "Standard error", &finding.run.stderr)
    };
    let reason = |mut out: &mut dyn Write| {
        place.reason.iter().try_for_each(|case| {
            // A later case is drawn with a gap of its own.
            write!(out, "{}", if case.number == 1 { "\n" } else { "" })?;
            terminal::case(&mut out, case)
        })
    };
    // A maze's text is long, and says less than its picture.
    match rules.game {
        Game::Labyrinth => reason(out)
            .and_then(|()| outputs(out))
            .and_then(|()| input(out)),
        _ => input(out)
            .and_then(|()| outputs(out))
            .and_then(|()| reason(out)),
    }
}

fn errors(out: &mut impl Write, title: &str, text: &[u8]) -> io::Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    // Some languages name the error first, and some last.
    let lines = text.split(|&byte| byte == b'\n').count();
    section(out, title, text, &[0..10, lines.saturating_sub(11)..lines])
}

pub fn unbuilt(out: &mut impl Write, error: &BuildError) -> io::Result<()> {
    let cause = printable(&format!("{error:#}"));
    match error {
        BuildError::Unable(_) => writeln!(out, "{BAD}Not run{BAD:#}: {cause}."),
        BuildError::Refused { errors: text, .. } => {
            writeln!(out, "{BAD}Compile error{BAD:#}: {cause}.")?;
            errors(out, "The compiler says", text)
        }
    }
}

pub fn timings(out: &mut impl Write, rules: &Rules, timings: &[Timing]) -> io::Result<()> {
    if timings.is_empty() {
        return Ok(());
    }
    let noun = match rules.game {
        Game::Jenga => "move",
        Game::Wythoff => "position",
        _ => "game",
    };
    writeln!(
        out,
        "\n{HEADING}Time by size, on the start of the input before shrinking:{HEADING:#}"
    )?;
    for &(size, time) in timings {
        let too_long = || format!("over {}", seconds(rules.limits.time));
        let time = time.map_or_else(too_long, seconds);
        writeln!(out, "  {:<18}{time:>14}", counted(size, noun))?;
    }
    Ok(())
}
