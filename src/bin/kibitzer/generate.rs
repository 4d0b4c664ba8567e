//! `kibitzer generate`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kibitzer::contest::{self, Game, JudgeFormat, Recipe, TestSet};
use kibitzer::text::counted;

use crate::variant::VariantArgs;
use crate::{arguments, files, terminal};

#[derive(clap::Args)]
#[command(after_help = format!("{}Example:\n  kibitzer generate --game wythoff --seed 1 --out tests", kinds_help()))]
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
    /// Inputs in the test set [default: as many as the sample, every kind and the extremes take]
    #[arg(long, value_name = "N", requires = "out", value_parser = arguments::up_to(TestSet::MAX_INPUTS))]
    files: Option<usize>,
    /// How the test set is laid out
    #[arg(long, requires = "out", default_value = "oj", value_parser = format_parser())]
    layout: JudgeFormat,
    /// Replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    variant: VariantArgs,
}

fn format_parser() -> impl TypedValueParser<Value = JudgeFormat> {
    PossibleValuesParser::new([
        PossibleValue::new("oj").help("NAME.in and NAME.out, for online-judge-tools"),
        PossibleValue::new("icpc").help("NAME.in and NAME.ans in data/sample and data/secret"),
        PossibleValue::new("package")
            .help("a whole ICPC problem package, with statement and solutions"),
    ])
    .try_map(|name| name.parse())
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
    let variant = args.variant.variant(args.game)?;
    let mut recipe = Recipe::new(args.game, arguments::seed_or_fresh(args.seed));
    (recipe.count, recipe.kind, recipe.variant) = (args.count, args.kind.clone(), variant);
    match &args.out {
        None => contest::generate(&recipe, io::stdout().lock())?,
        Some(folder) => write_set(&args, &recipe, folder)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn write_set(args: &Args, recipe: &Recipe, folder: &Path) -> anyhow::Result<()> {
    let set = TestSet::plan(recipe, args.layout, args.files)?;
    let paths: BTreeSet<PathBuf> = (set.files().iter())
        .map(|file| folder.join(file.path()))
        .collect();
    if let Some(taken) = (paths.iter()).find(|path| !args.force && path.symlink_metadata().is_ok())
    {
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
        counted(set.inputs(), "input")
    ));
    set.notes().iter().for_each(terminal::warn);
    warn_of_strays(&paths);
    if args.layout == JudgeFormat::Package && !is_short_name(folder) {
        terminal::warn(
            "a judge takes the folder's name for the problem's, and allows only a-z and 0-9 in it",
        );
    }
    Ok(())
}

/// Names the files that a judge would take for part of the set: those beside its own, with the
/// same endings. They may be the user's, so they stay.
fn warn_of_strays(written: &BTreeSet<PathBuf>) {
    const SHOWN: usize = 10;
    let sorts: BTreeSet<_> = (written.iter())
        .map(|path| (path.parent(), path.extension()))
        .collect();
    let folders: BTreeSet<&Path> = sorts.iter().filter_map(|sort| sort.0).collect();
    let strays: BTreeSet<String> = (folders.into_iter())
        .flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten())
        .map(|entry| entry.path())
        .filter(|path| {
            sorts.contains(&(path.parent(), path.extension())) && !written.contains(path)
        })
        .map(|path| terminal::printable(&path.display().to_string()))
        .collect();
    if !strays.is_empty() {
        let shown: Vec<&str> = strays.iter().take(SHOWN).map(String::as_str).collect();
        terminal::warn(format_args!(
            "{} left among the new, which a judge will take for part of the set: {}{}",
            counted(strays.len(), "older file"),
            shown.join(", "),
            if strays.len() > SHOWN { ", ..." } else { "" }
        ));
    }
}

fn is_short_name(folder: &Path) -> bool {
    let folder = fs::canonicalize(folder).unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    (name.iter()).all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
