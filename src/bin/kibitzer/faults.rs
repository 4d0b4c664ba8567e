//! Errors and warnings as a person sees them, and the exit status that goes with each.

use std::io;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::terminal::{BAD, note, printable};

/// A fault in a named input. [`report`] marks its line.
#[derive(Debug, thiserror::Error)]
#[error(
    "{name}:{}:{}: {}{}",
    fault.line(),
    fault.column(),
    fault.cause(),
    if fault.asks_for_format() { " with --game" } else { "" }
)]
pub struct Blamed {
    pub name: String,
    pub fault: kibitzer::text::Error,
}

/// Names the input that a reader's error is in.
pub fn blame(name: &str, fault: kibitzer::text::Error) -> Blamed {
    Blamed {
        name: name.to_owned(),
        fault,
    }
}

/// Likewise, for the contest errors that are about the input.
pub fn blame_contest(name: &str, error: kibitzer::contest::Error) -> anyhow::Error {
    match error {
        kibitzer::contest::Error::Input(fault) => blame(name, fault).into(),
        other => other.into(),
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

pub fn warn(blamed: Blamed) {
    show_fault(Level::WARNING, &blamed);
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
