//! `kibitzer check`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use kibitzer::contest::{self, CheckError, Checked, Difference, Game, Options};
use kibitzer::text::counted;

use crate::terminal::{BAD, GOOD};
use crate::wythoff::RuleArgs;
use crate::{arguments, faults, files, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ./solution < input.txt | kibitzer check input.txt -")]
pub struct Args {
    /// The contest input; `-` for standard input
    input: PathBuf,
    /// Your answers to it; `-` for standard input
    answers: PathBuf,
    /// The game [default: worked out from the input]
    #[arg(long, value_parser = arguments::game_parser(), ignore_case = true)]
    game: Option<Game>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Make warnings about the input errors
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    rule: RuleArgs,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    anyhow::ensure!(
        args.input.as_os_str() != "-" || args.answers.as_os_str() != "-",
        "the input and the answers cannot both be standard input"
    );
    let mut options = Options::default();
    (options.game, options.strict) = (args.game, args.strict);
    options.rule = args.rule.given()?;
    let (input_name, input) = read(&args.input, Checked::MAX_INPUT)?;
    let (answers_name, answers) = read(&args.answers, Checked::MAX_ANSWERS)?;
    let warn = |name, fault| faults::warn(faults::blame(name, fault));
    let checked = contest::check(&input, &answers, &options, |fault| warn(&input_name, fault))
        .map_err(|error| match error {
            CheckError::Input(_)
                if Game::detect(&input[..]).is_err()
                    && contest::solve(&answers[..], io::sink(), &options, drop).is_ok() =>
            {
                anyhow::anyhow!("{answers_name} is the input, and {input_name} is none: the input comes first, then the answers")
            }
            CheckError::Input(error) => faults::blame_contest(&input_name, error),
            CheckError::Answers(fault) => faults::blame(&answers_name, fault).into(),
            other => other.into(),
        })?;
    for fault in &checked.warnings {
        warn(&answers_name, fault.clone());
    }
    let mut out = terminal::stdout();
    let written = match args.json {
        true => terminal::json_line(&mut out, &checked),
        false => show(&mut out, &checked),
    };
    terminal::unless_closed(written.and_then(|()| out.flush()))?;
    Ok(u8::from(!checked.wrong.is_empty()).into())
}

/// A file's name and bytes, up to one past the limit, for the library to refuse.
fn read(path: &Path, limit: usize) -> anyhow::Result<(String, Vec<u8>)> {
    let files::Input { name, reader } = files::open(Some(path))?;
    let mut bytes = Vec::new();
    let read = reader.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}

fn show(out: &mut impl Write, checked: &Checked) -> io::Result<()> {
    let cases = counted(checked.cases as usize, "case");
    if checked.wrong.is_empty() {
        return writeln!(out, "{GOOD}All right{GOOD:#}: {cases} checked.");
    }
    let mut tally = [(0, "wrong"), (0, "missing"), (0, "surplus")];
    for Difference {
        case,
        expected,
        got,
        ..
    } in &checked.wrong
    {
        let (kind, text) = match (expected, got.as_deref().map(terminal::printable)) {
            (Some(right), Some(said)) => {
                (0, format!("you said \"{said}\", and \"{right}\" is right"))
            }
            (Some(right), None) => (
                1,
                format!("the answer is missing, and \"{right}\" is right"),
            ),
            (None, said) => {
                let said = said.unwrap_or_default();
                (
                    2,
                    format!("\"{said}\" is a surplus answer, as the input has {cases}"),
                )
            }
        };
        tally[kind].0 += 1;
        writeln!(out, "{BAD}Case {case}{BAD:#}: {text}")?;
    }
    let found: Vec<String> = tally
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, kind)| counted(*count, &format!("{kind} answer")))
        .collect();
    writeln!(out, "{cases} checked: {}.", found.join(", "))?;
    if let Some(case) = &checked.reason {
        writeln!(out, "\nThe reason for the first:")?;
        write!(out, "{}", case.picture().coloured(true))?;
    }
    Ok(())
}
