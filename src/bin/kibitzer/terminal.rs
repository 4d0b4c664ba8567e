//! What the command writes to a person: answers, progress, warnings and errors.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use kibitzer::contest::Game;

use crate::draw::{BAD, MARK};
use crate::files::Blamed;

/// Buffered standard output that drops colour off a terminal. Flush it to see a full disk.
pub fn stdout() -> BufWriter<impl Write> {
    BufWriter::with_capacity(1 << 16, anstream::stdout().lock())
}

/// Writes one JSON object on a line of its own.
pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A line on standard error. There is nowhere to report its failure.
pub fn note(message: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn warn(message: impl std::fmt::Display) {
    note(format_args!("{MARK}warning{MARK:#}: {message}"));
}

/// A bar of `length` steps, or a spinner for `None`. It shows only on a terminal.
pub fn progress(length: Option<u64>) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match length {
        Some(length) => (
            ProgressBar::new(length),
            "{msg} [{wide_bar}] {percent}% {elapsed}",
        ),
        None => (ProgressBar::new_spinner(), "{spinner} {msg} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    let bar = bar
        .with_style(style.progress_chars("=> "))
        .with_finish(indicatif::ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

/// The user's seed, or a fresh one that is reported so that the run can be repeated.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    use std::hash::{BuildHasher, RandomState};
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(std::process::id()) >> 16;
        note(format_args!("seed: {seed}"));
        seed
    })
}

/// Treats a closed pipe as success, for a command whose exit status still matters.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Parses a `--game`, and lists the games in help and completions.
pub fn game_parser() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.iter().map(|game| game.name())).try_map(|name| name.parse())
}

/// Parses a count from 1 to `limit`.
pub fn up_to<T>(limit: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + PartialOrd + From<u8> + std::str::FromStr + std::fmt::Display,
{
    move |text| {
        let count = text
            .parse()
            .ok()
            .filter(|count| (T::from(1)..=limit).contains(count));
        count.ok_or_else(|| format!("expected a whole number from 1 to the limit of {limit}"))
    }
}

/// Parses a `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 1e6 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds, above 0 and up to the limit of 1,000,000".to_owned()),
    }
}

/// Prints a failure and gives the exit status. A closed pipe is no failure.
pub fn report(error: &anyhow::Error) -> ExitCode {
    let mut causes = error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<Blamed>() {
        Some(blamed) => show_fault(Level::ERROR, blamed),
        None => note(format_args!(
            "{BAD}error{BAD:#}: {}",
            printable(&format!("{error:#}"))
        )),
    }
    ExitCode::from(2)
}

/// Prints help, the version or a usage error, and gives the exit status.
pub fn show_usage(usage: &clap::Error) -> anyhow::Result<ExitCode> {
    if !usage.use_stderr() {
        usage.print()?;
        return Ok(ExitCode::SUCCESS);
    }
    // The message quotes the argument at fault, which may hold anything and be of any length.
    let shortened = |line: &str| match line
        .char_indices()
        .nth(120)
        .zip(line.char_indices().nth_back(120))
    {
        Some(((head, _), (tail, _))) if head < tail => {
            format!("{}…{}", &line[..head], &line[tail..])
        }
        _ => line.to_owned(),
    };
    let lines: Vec<String> = printable(&usage.render().to_string())
        .lines()
        .map(shortened)
        .collect();
    note(
        lines
            .join("\n")
            .replacen("error", &format!("{BAD}error{BAD:#}"), 1),
    );
    Ok(ExitCode::from(2))
}

/// Prints an error or a warning with the offending line marked.
pub fn show_fault(level: Level<'static>, blamed: &Blamed) {
    let mut group = Group::with_title(level.primary_title(printable(&blamed.to_string())));
    if let Some((line, fault)) = blamed.fault.excerpt() {
        let snippet = Snippet::source(line).line_start(blamed.fault.line() as usize);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(fault)));
    }
    note(Renderer::styled().term_width(200).render(&[group]));
}

/// Text from outside, such as a file's name, with nothing left in it that steers a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}
