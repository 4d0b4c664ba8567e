//! `kibitzer validate`.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use annotate_snippets::Level;
use anyhow::Context;
use kibitzer::contest::{self, Game};
use kibitzer::text::counted;

use crate::variant::VariantArgs;
use crate::{arguments, faults, files, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer validate tests/*.in --game jenga")]
pub struct Args {
    /// The inputs; `-` or none for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The game whose statement the inputs must follow [default: worked out from each]
    #[arg(long, value_parser = arguments::game_parser(), ignore_case = true)]
    game: Option<Game>,
    /// Exit with 42 for valid and 43 for invalid, as an ICPC input validator does
    #[arg(long)]
    icpc: bool,
    #[command(flatten)]
    variant: VariantArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let Some(game) = args.game {
        // A wrong flag is told once, and not for each file.
        args.variant.variant(game)?;
    }
    let mut paths: Vec<Option<&Path>> = args.files.iter().map(|path| Some(&**path)).collect();
    if paths.is_empty() {
        paths.push(None);
    }
    let (mut invalid, mut failure) = (0, None);
    for &path in &paths {
        match check(&args, path) {
            Ok(is_valid) => invalid += usize::from(!is_valid),
            Err(error) => failure = Some(faults::report(&error)),
        }
    }
    if paths.len() > 1 && invalid > 0 {
        terminal::note(format_args!("invalid: {invalid} of {} inputs", paths.len()));
    }
    let [valid_status, invalid_status] = if args.icpc { [42, 43] } else { [0, 1] };
    let status = if invalid == 0 {
        valid_status
    } else {
        invalid_status
    };
    Ok(failure.unwrap_or(ExitCode::from(status)))
}

/// Prints one input's faults and verdict, and tells whether it is valid.
fn check(args: &Args, path: Option<&Path>) -> anyhow::Result<bool> {
    /// Far more than it takes to know a game.
    const OPENING: u64 = 1 << 20;
    let files::Input { name, mut reader } = files::open(path)?;
    let unreadable = || format!("cannot read {name}");
    let mut opening = Vec::new();
    let game = match args.game {
        Some(game) => game,
        None => {
            let read = reader.by_ref().take(OPENING).read_to_end(&mut opening);
            read.with_context(unreadable)?;
            Game::detect(&opening[..]).map_err(|fault| faults::blame(&name, fault))?
        }
    };
    let variant = args.variant.variant(game).with_context(|| name.clone())?;
    let faults = contest::validate_variant(game, &variant, opening.chain(reader))
        .with_context(unreadable)?;
    let count = faults.len();
    for fault in faults {
        faults::show_fault(Level::ERROR, &faults::blame(&name, fault));
    }
    let verdict = match count {
        0 => format!("valid {game} input"),
        _ => format!("invalid {game} input, {} shown", counted(count, "fault")),
    };
    // The status is the answer, so it stands even if nobody reads this line.
    let mut out = terminal::stdout();
    let written =
        writeln!(out, "{}: {verdict}", terminal::printable(&name)).and_then(|()| out.flush());
    terminal::unless_closed(written)?;
    Ok(count == 0)
}
