//! `kibitzer solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use kibitzer::contest::{self, Game, Options};

use crate::wythoff::RuleArgs;
use crate::{arguments, faults, files, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer solve samples/labyrinth.txt --explain")]
pub struct Args {
    /// Inputs, each answered on its own; `-` or none for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The game [default: worked out from the content]
    #[arg(long, value_parser = arguments::game_parser(), ignore_case = true)]
    game: Option<Game>,
    /// Draw the reason for each answer
    #[arg(long)]
    explain: bool,
    /// Give each answer with its certificate, one JSON object a line
    #[arg(long, conflicts_with = "explain")]
    json: bool,
    /// Answer only this case of each input, counted from 1
    #[arg(long, value_name = "N", value_parser = arguments::up_to(1_000_000_000_u64))]
    case: Option<u64>,
    /// Make warnings errors: text with a second reading, or a Jenga move that breaks the rules
    #[arg(long)]
    strict: bool,
    /// The most threads to use [default: one a core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    rule: RuleArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut options = Options::default();
    (options.game, options.strict) = (args.game, args.strict);
    options.threads = args.threads.map_or(0, usize::from);
    (options.rule, options.case) = (args.rule.given()?, args.case);
    let paths = if args.files.is_empty() {
        &[PathBuf::from("-")]
    } else {
        &args.files[..]
    };
    for path in paths {
        let files::Input { name, reader } = files::open(Some(path))?;
        let warn = |fault| faults::warn(faults::blame(&name, fault));
        let outcome = if args.explain || args.json {
            let mut out = terminal::stdout();
            let outcome = contest::explain(reader, &options, warn, |case| match args.json {
                true => terminal::json_line(&mut out, &case),
                false if args.case.is_some() => write!(out, "{}", case.picture().coloured(true)),
                false => terminal::case(&mut out, &case),
            });
            match outcome {
                Ok(_) => out.flush().map_err(Into::into),
                Err(error) => {
                    // A later line can show the last case to be the faulty one, so hold it back.
                    drop(out.into_parts());
                    Err(error)
                }
            }
        } else {
            contest::solve(reader, unbuffered_stdout()?, &options, warn).map(drop)
        };
        outcome.map_err(|error| faults::blame_contest(&name, error))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// `io::Stdout` searches every write for line ends, which shows at this speed.
#[cfg(unix)]
fn unbuffered_stdout() -> io::Result<impl Write + Send> {
    use std::os::fd::AsFd;
    Ok(std::fs::File::from(
        io::stdout().as_fd().try_clone_to_owned()?,
    ))
}

#[cfg(not(unix))]
fn unbuffered_stdout() -> io::Result<impl Write + Send> {
    Ok(io::stdout())
}
