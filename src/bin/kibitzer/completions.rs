//! `kibitzer completions`.

use std::io::Write;
use std::process::ExitCode;

use clap::CommandFactory;

use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(kibitzer completions bash)")]
pub struct Args {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut crate::Cli::command(),
        "kibitzer",
        &mut script,
    );
    let mut out = terminal::stdout();
    out.write_all(&script)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
