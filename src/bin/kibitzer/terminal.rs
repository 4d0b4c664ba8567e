//! What the command writes to a person: answers, notes and progress.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use kibitzer::contest::Case;
use kibitzer::text::counted;

pub const HEADING: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const MARK: Style = AnsiColor::Yellow.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Buffered standard output that drops colour off a terminal. Flush it to see a full disk.
pub fn stdout() -> BufWriter<impl Write> {
    BufWriter::with_capacity(1 << 16, anstream::stdout().lock())
}

/// Writes one JSON object on a line of its own.
pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, Inert,
    ))?;
    writeln!(out)
}

/// JSON itself escapes only the ASCII controls.
struct Inert;

impl serde_json::ser::Formatter for Inert {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, mark)) = text.char_indices().find(|&(_, mark)| steers(mark)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(mark))?;
            text = &text[at + mark.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// One of an input's cases with its reason, set off from the one before it.
pub fn case(out: &mut impl Write, case: &Case) -> io::Result<()> {
    let gap = if case.number > 1 { "\n" } else { "" };
    write!(out, "{gap}{}", case.picture().coloured(true))
}

/// A line on standard error. There is nowhere to report its failure.
pub fn note(message: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn warn(message: impl std::fmt::Display) {
    note(format_args!("{MARK}warning{MARK:#}: {message}"));
}

/// Warns that some files are `what`, unless there are none.
pub fn warn_of_files(what: &str, files: &[PathBuf]) {
    if !files.is_empty() {
        let names = some_of(files.iter().map(|file| path(file)), 10);
        warn(format_args!(
            "{} {what}: {names}",
            counted(files.len(), "file")
        ));
    }
}

/// The first `most` of a list, with a sign of any more.
pub fn some_of(mut names: impl Iterator<Item = String>, most: usize) -> String {
    let mut shown: Vec<String> = names.by_ref().take(most).collect();
    shown.extend(names.next().map(|_| "...".to_owned()));
    shown.join(", ")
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

/// Writes a whole report, for a command whose exit status matters even if no one reads it.
pub fn print(report: &[u8]) -> io::Result<()> {
    let mut out = stdout();
    unless_closed(out.write_all(report).and_then(|()| out.flush()))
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

/// Text from outside, such as a file's name, with nothing left in it that steers a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|mark| steers(mark) && mark != '\n', "\u{fffd}")
}

/// Likewise, and on one line.
pub fn path(path: &Path) -> String {
    path.display().to_string().replace(steers, "\u{fffd}")
}

/// Controls, and the marks that turn the rest of a line around.
fn steers(mark: char) -> bool {
    mark.is_control() || matches!(mark, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
