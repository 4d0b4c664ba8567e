//! `kibitzer generate`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
pub use kibitzer::contest::nth_seed;
use kibitzer::contest::{self, Game, JudgeFormat, Recipe, TestSet};

use crate::draw::counted;
use crate::{arguments, files, terminal};

#[derive(clap::Args)]
#[command(after_help = format!("{}Example:\n  kibitzer generate --game wythoff --seed 1 --out tests --files 20", kinds_help()))]
pub struct Args {
    /// The game
    #[arg(long, value_parser = arguments::game_parser(), ignore_case = true)]
    game: Game,
    /// The same seed gives the same bytes [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Games, positions or moves in each input [default: 100 games or positions; moves vary]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// One of the kinds below [default: a mix with balanced answers]
    #[arg(long, value_name = "K")]
    kind: Option<String>,
    /// Write a test set with answers to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Inputs in the test set
    #[arg(long, value_name = "N", requires = "out", default_value_t = 10, value_parser = arguments::up_to(10_000_usize))]
    files: usize,
    /// How the test set is laid out
    #[arg(long, requires = "out", default_value = "oj", value_parser = format_parser())]
    layout: JudgeFormat,
    /// Replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
}

fn format_parser() -> impl TypedValueParser<Value = JudgeFormat> {
    PossibleValuesParser::new([
        PossibleValue::new("oj").help("NAME.in and NAME.out, for online-judge-tools"),
        PossibleValue::new("icpc").help("NAME.in and NAME.ans in data/sample and data/secret"),
    ])
    .map(|name| match name.as_str() {
        "oj" => JudgeFormat::Oj,
        _ => JudgeFormat::Icpc,
    })
}

fn kinds_help() -> String {
    let section = |game: &Game| {
        let lines: String = game
            .kinds()
            .iter()
            .map(|kind| format!("  {:<23}{}\n", kind.name, kind.about))
            .collect();
        format!("Kinds of {game} input:\n{lines}\n")
    };
    Game::ALL.iter().map(section).collect()
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut recipe = Recipe::new(args.game, arguments::seed_or_fresh(args.seed));
    (recipe.count, recipe.kind) = (args.count, args.kind.clone());
    match &args.out {
        None => contest::generate(&recipe, io::stdout().lock())?,
        Some(folder) => write_set(&args, &recipe, folder)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn write_set(args: &Args, recipe: &Recipe, folder: &Path) -> anyhow::Result<()> {
    let set = TestSet::plan(recipe, args.layout, args.files)?;
    let mut paths = set.files().iter().map(|file| folder.join(file.path()));
    if let Some(taken) = paths.find(|path| !args.force && path.symlink_metadata().is_ok()) {
        anyhow::bail!(
            "{} exists, so nothing was written; --force replaces it",
            taken.display()
        );
    }
    let bar = terminal::progress(Some(set.files().len() as u64));
    for file in bar.wrap_iter(set.files().iter()) {
        let path = folder.join(file.path());
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent)
            .with_context(|| format!("cannot create {}", parent.display()))?;
        files::write_whole(&path, |out| {
            Ok(file.write(out, |input| File::open(folder.join(input)))?)
        })?;
    }
    bar.finish_and_clear();
    let name = terminal::printable(&folder.display().to_string());
    terminal::note(format_args!(
        "wrote {} with answers to {name}",
        counted(args.files, "input")
    ));
    Ok(())
}
