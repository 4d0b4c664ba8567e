//! `kibitzer generate`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kibitzer::contest::{self, Game, JudgeFormat, Recipe, TestSet};
use kibitzer::text::counted;

use crate::variant::VariantArgs;
use crate::{arguments, files, terminal};

/// A zip is made in memory.
const MAX_ZIP: usize = 1 << 30;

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
    /// Write a test set with answers to this folder, or to a zip if the name ends in .zip
    #[arg(long, value_name = "DIR|FILE.zip")]
    out: Option<PathBuf>,
    /// Inputs in the test set [default: as many as the sample, every kind and the extremes take]
    #[arg(long, value_name = "N", requires = "out", value_parser = arguments::up_to(TestSet::MAX_INPUTS))]
    files: Option<usize>,
    /// How the test set is laid out
    #[arg(long, requires = "out", default_value = "oj", value_parser = format_parser())]
    layout: JudgeFormat,
    /// A package's version: legacy for DOMjudge and problemtools, 2025-09 for BAPCtools [default: legacy]
    #[arg(long, requires = "out", value_name = "VERSION", value_parser = ["legacy", "2025-09"])]
    format: Option<String>,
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
        Some(path) => write_set(&args, &recipe, path)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn write_set(args: &Args, recipe: &Recipe, path: &Path) -> anyhow::Result<()> {
    let format = match &args.format {
        Some(version) => args.layout.in_version(version)?,
        None => args.layout,
    };
    let set = TestSet::plan(recipe, format, args.files)?;
    let ending = path.extension().unwrap_or_default();
    let is_zip = ending.eq_ignore_ascii_case("zip") && !path.is_dir();
    let contents = || set.files().iter().chain([set.record()]);
    let paths: BTreeSet<PathBuf> = match is_zip {
        true => [path.to_owned()].into(),
        false => contents().map(|file| path.join(file.path())).collect(),
    };
    if let Some(taken) = (paths.iter()).find(|path| !args.force && path.symlink_metadata().is_ok())
    {
        anyhow::bail!(
            "{} exists, so nothing was written; --force replaces it",
            taken.display()
        );
    }
    if is_zip {
        let zip = set.zipped(MAX_ZIP)?;
        files::create_folder_of(path)?;
        files::write_whole(path, |out| Ok(out.write_all(&zip)?))?;
    } else {
        for file in terminal::progress(Some(paths.len() as u64)).wrap_iter(contents()) {
            let target = path.join(file.path());
            files::create_folder_of(&target)?;
            files::write_whole(&target, |out| {
                Ok(file.write(out, |input| File::open(path.join(input)))?)
            })?;
        }
    }
    let inputs = counted(set.inputs(), "input");
    let name = terminal::path(path);
    terminal::note(format_args!("wrote {inputs} with answers to {name}"));
    set.notes().iter().for_each(terminal::warn);
    if !is_zip {
        warn_of_strays(&paths);
    }
    if format.is_package() && !is_short_name(path, is_zip) {
        let holder = if is_zip { "zip" } else { "folder" };
        terminal::warn(format_args!(
            "a judge takes the {holder}'s name for the problem's, and allows only a-z and 0-9 in it"
        ));
    }
    Ok(())
}

/// Names the files that a judge would take for part of the set: those beside its own, with the
/// same endings. They may be the user's, so they stay.
fn warn_of_strays(written: &BTreeSet<PathBuf>) {
    let sorts: BTreeSet<_> = (written.iter())
        .filter(|path| path.extension().is_some())
        .map(|path| (path.parent(), path.extension()))
        .collect();
    let folders: BTreeSet<&Path> = sorts.iter().filter_map(|sort| sort.0).collect();
    let strays: BTreeSet<PathBuf> = (folders.into_iter())
        .flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten())
        .map(|entry| entry.path())
        .filter(|path| {
            sorts.contains(&(path.parent(), path.extension())) && !written.contains(path)
        })
        .collect();
    if !strays.is_empty() {
        terminal::warn(format_args!(
            "{} left among the new, which a judge will take for part of the set: {}",
            counted(strays.len(), "older file"),
            terminal::some_of(strays.iter().map(|path| terminal::path(path)), 10)
        ));
    }
}

fn is_short_name(path: &Path, is_zip: bool) -> bool {
    let path = fs::canonicalize(path).unwrap_or_default();
    let name = if is_zip {
        path.file_stem()
    } else {
        path.file_name()
    };
    let mut bytes = name.unwrap_or_default().as_encoded_bytes().iter();
    bytes.all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
