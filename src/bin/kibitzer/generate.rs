//! `kibitzer generate`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use kibitzer::contest::{self, Game, Options, Recipe};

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
    #[arg(long, value_name = "N", requires = "out", default_value_t = 10, value_parser = arguments::up_to(10_000_u64))]
    files: u64,
    /// How the test set is laid out
    #[arg(long, requires = "out", default_value = "oj")]
    layout: Layout,
    /// Replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out, for online-judge-tools
    Oj,
    /// NAME.in and NAME.ans in data/sample and data/secret
    Icpc,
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

/// The seed of the `index`th input of a series. Series from nearby seeds share no input.
pub fn nth_seed(seed: u64, index: u64) -> u64 {
    seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15))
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

struct Test {
    recipe: Recipe,
    input: PathBuf,
    answer: PathBuf,
}

fn write_set(args: &Args, recipe: &Recipe, folder: &Path) -> anyhow::Result<()> {
    check(recipe)?;
    let tests: Vec<Test> = (0..args.files)
        .map(|index| plan_test(args, recipe, folder, index))
        .collect();
    let mut paths = tests.iter().flat_map(|test| [&test.input, &test.answer]);
    if let Some(taken) = paths.find(|path| !args.force && path.symlink_metadata().is_ok()) {
        anyhow::bail!(
            "{} exists, so nothing was written; --force replaces it",
            taken.display()
        );
    }
    let folders = match args.layout {
        Layout::Oj => vec![folder.to_owned()],
        Layout::Icpc => vec![folder.join("data/sample"), folder.join("data/secret")],
    };
    for folder in folders {
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let mut options = Options::default();
    options.game = Some(args.game);
    let bar = terminal::progress(Some(args.files));
    for test in bar.wrap_iter(tests.iter()) {
        files::write_whole(&test.input, |out| Ok(contest::generate(&test.recipe, out)?))?;
        files::write_whole(&test.answer, |out| {
            Ok(contest::solve(File::open(&test.input)?, out, &options, drop).map(drop)?)
        })?;
    }
    bar.finish_and_clear();
    let name = terminal::printable(&folder.display().to_string());
    terminal::note(format_args!(
        "wrote {} with answers to {name}",
        counted(tests.len(), "input")
    ));
    Ok(())
}

/// Fails if a recipe cannot be met. A writer with no room stops the generator at its first bytes.
fn check(recipe: &Recipe) -> Result<(), contest::Error> {
    match contest::generate(recipe, &mut [][..]) {
        Err(contest::Error::Output(_)) => Ok(()),
        other => other,
    }
}

/// Without `--kind`, every second file has one kind to itself, so that a failure names its cause.
fn plan_test(args: &Args, recipe: &Recipe, folder: &Path, index: u64) -> Test {
    let mut recipe = recipe.clone();
    recipe.seed = nth_seed(recipe.seed, index);
    let kinds: Vec<_> = args
        .game
        .kinds()
        .into_iter()
        .filter(|kind| kind.valid)
        .collect();
    if recipe.kind.is_none() && index % 2 == 1 {
        recipe.kind = Some(kinds[index as usize / 2 % kinds.len()].name.to_owned());
        if check(&recipe).is_err() {
            recipe.kind = None;
        }
    }
    let digits = args.files.to_string().len().max(2);
    let name = format!(
        "{:0digits$}-{}",
        index + 1,
        recipe.kind.as_deref().unwrap_or("mixed")
    );
    let (folder, extension) = match args.layout {
        Layout::Oj => (folder.to_owned(), "out"),
        Layout::Icpc if index == 0 && args.files > 1 => {
            // People read a sample, so keep it short.
            recipe.count = recipe.count.or(recipe.kind.is_none().then_some(4));
            (folder.join("data/sample"), "ans")
        }
        Layout::Icpc => (folder.join("data/secret"), "ans"),
    };
    Test {
        recipe,
        input: folder.join(format!("{name}.in")),
        answer: folder.join(format!("{name}.{extension}")),
    }
}
