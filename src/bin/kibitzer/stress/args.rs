//! The command line of `stress`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args as _;

use crate::judge::{JudgeArgs, ProblemArgs};
use crate::{arguments, terminal};

const EXAMPLES: &str = "\
Examples:
  kibitzer stress --game jenga -- solution.cpp
  kibitzer stress --input mine.txt --compare oj -- ./solution";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("game", |game| game.required_unless_present("input")))]
pub struct Args {
    /// Start from this input, and shrink it if the program fails; `-` for standard input
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// The same seed gives the same inputs [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Inputs to try, of which the first is the statement's sample or the --input [default: 200, or 1 with --input]
    #[arg(long, value_name = "N", value_parser = arguments::up_to(1_000_000_000_u64))]
    runs: Option<u64>,
    /// Time to spend on shrinking a failing input
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = arguments::seconds)]
    pub shrink_time: Duration,
    /// Games, positions or moves in each input, as in `generate`; skips the sample
    #[arg(long, value_name = "N")]
    pub count: Option<u64>,
    /// Only this kind of input, as in `generate`; skips the sample
    #[arg(long, value_name = "K")]
    pub kind: Option<String>,
    /// The folder for failing.in and failing.out
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub out: PathBuf,
    /// Print one JSON object, whose `fault` is null if the program passes
    #[arg(long)]
    pub json: bool,
    /// A source file in C, C++, Rust, Java or Python, or a program; then its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub problem: ProblemArgs,
    #[command(flatten)]
    pub judging: JudgeArgs,
}

impl Args {
    /// Refuses what the parser cannot see to be wrong.
    pub fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.count.is_none_or(|count| count <= 100_000),
            "--count is past the limit of 100,000 for stress"
        );
        anyhow::ensure!(
            self.input.is_none() || self.runs() > 1 || self.is_mix(),
            "--count and --kind shape generated input; to try some after --input, give --runs"
        );
        anyhow::ensure!(
            self.out.is_dir() || !self.out.exists(),
            "{} is not a folder",
            self.out.display()
        );
        Ok(())
    }

    /// A limit that is typed at the end of the line would let a failing program pass.
    pub fn warn_of_late_flags(&self) {
        let judging = JudgeArgs::augment_args(clap::Command::new("stress"));
        for flag in judging.get_arguments().filter_map(clap::Arg::get_long) {
            let flag = format!("--{flag}");
            let is_it = |word: &OsString| word.to_string_lossy().split('=').next() == Some(&flag);
            if self.command.iter().any(is_it) {
                terminal::warn(format_args!(
                    "{flag} goes to your program; to judge by it, put it before --"
                ));
            }
        }
    }

    pub fn runs(&self) -> u64 {
        self.runs
            .unwrap_or(if self.input.is_some() { 1 } else { 200 })
    }

    /// Whether the generated inputs are left to `stress`.
    pub fn is_mix(&self) -> bool {
        self.kind.is_none() && self.count.is_none()
    }
}
